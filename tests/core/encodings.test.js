import { describe, expect, it } from 'vitest';
import { CURVES, GROUPS } from '../support/curves.js';
import { expectError } from '../support/errors.js';
import { coefficientsOf, coordinateOf, curveModel } from '../support/model.js';
import { seededRandom } from '../support/random.js';

const toHex = (value, size) => value.toString(16).padStart(2 * size, '0');

describe.each(GROUPS)('$label encodings', (subject) => {
  const { name, label, Group, Vector, entry, internals } = subject;
  const { p, fpBytes, pointFormats } = internals;
  const random = seededRandom(label);
  const encodings = pointFormats.flatMap((format) =>
    (format === 'evm' ? [false] : [true, false]).map((compressed) => ({ format, compressed })),
  );
  const point = () => Group.generator().mul(random.below(p));

  /** gnark's layout, with no flags: big-endian, and the highest coefficient first. */
  const layOut = (...coordinates) =>
    entry.hexToBytes(
      coordinates
        .flatMap((c) => coefficientsOf(c).toReversed())
        .map((value) => toHex(value, fpBytes))
        .join(''),
    );
  const flagCompressed = (bytes) => bytes.with(0, bytes[0] | 0x80);

  function sample(isOnCurve) {
    const model = curveModel(subject);
    for (;;) {
      const candidate = model.sample(random);
      if ((candidate.y !== undefined) === isOnCurve) return candidate;
    }
  }

  it.each(encodings)('round-trip in $format, compressed: $compressed', (encoding) => {
    const points = [Group.identity(), point(), point(), point()].flatMap((q) => [q, q.neg()]);
    for (const each of points) {
      const bytes = each.toBytes(encoding);
      expect(Group.fromBytes(bytes, { format: encoding.format })).toEqual(each);
      expect(Group.fromBytes(each.toHex(encoding), encoding)).toEqual(each);
    }
    const joined = Vector.from(points).toBytes(encoding);
    expect(entry.bytesToHex(joined)).toBe(points.map((each) => each.toHex(encoding)).join(''));
    expect([...Vector.fromBytes(joined, encoding)]).toEqual(points);
  });

  it.each(encodings)(
    '$format, compressed: $compressed, accepts only what it writes',
    (encoding) => {
      for (const bytes of [point(), Group.identity()].map((each) => each.toBytes(encoding))) {
        for (const index of [0, bytes.length - 1]) {
          for (let bit = 0; bit < 8; bit++) {
            const changed = bytes.with(index, bytes[index] ^ (1 << bit));
            let again;
            try {
              again = Group.fromBytes(changed, encoding).toBytes(encoding);
            } catch (error) {
              expect(error.code).toMatch(
                /^(INVALID_FLAGS|NON_CANONICAL|NOT_ON_CURVE|NOT_IN_SUBGROUP)$/,
              );
              continue;
            }
            expect(again).toEqual(changed);
          }
        }
      }
    },
  );

  it('refuses a wrong length', () => {
    const bytes = point().toBytes();
    for (const wrong of [bytes.subarray(1), Uint8Array.of(...bytes, 0), '']) {
      expectError(() => Group.fromBytes(wrong), 'INVALID_LENGTH', new RegExp(`${bytes.length} or`));
    }
    expectError(() => Group.fromBytes(bytes, { compressed: false }), 'INVALID_LENGTH');
    expectError(() => Vector.fromBytes(bytes.subarray(1)), 'INVALID_LENGTH');
  });

  it('refuses bad flags', () => {
    const { x, y } = point().toAffine();
    expectError(() => Group.fromBytes(layOut(x)), 'INVALID_FLAGS', /flag/);
    expectError(() => Group.fromBytes(flagCompressed(layOut(x, y))), 'INVALID_FLAGS');
    expectError(() => Group.fromBytes(Group.identity().toBytes().with(-1, 1)), 'INVALID_FLAGS');
  });

  it('refuses a coordinate at or above p', () => {
    const { x, y } = point().toAffine();
    const withLast = (c, value) => coordinateOf(coefficientsOf(c).with(0, value));
    for (const large of [p, p + 1n]) {
      const compressed = flagCompressed(layOut(withLast(x, large)));
      expectError(() => Group.fromBytes(compressed), 'NON_CANONICAL', /modulus/);
      expectError(() => Group.fromBytes(layOut(x, withLast(y, large))), 'NON_CANONICAL');
    }
    for (const outside of [p, -1n]) {
      expectError(() => Group.fromAffine({ x, y: withLast(y, outside) }), 'NON_CANONICAL', /^y/);
    }
  });

  it('refuses a point off the curve', () => {
    const { x } = sample(false);
    const { y } = point().toAffine();
    const zero = coordinateOf(coefficientsOf(x).fill(0n));
    expectError(() => Group.fromBytes(flagCompressed(layOut(x))), 'NOT_ON_CURVE', /curve/);
    expectError(() => Group.fromBytes(layOut(x, y)), 'NOT_ON_CURVE');
    expectError(() => Group.fromAffine({ x, y }), 'NOT_ON_CURVE');
    expectError(() => Group.fromAffine({ x: zero, y: zero }), 'NOT_ON_CURVE');
  });

  // BN254's G1 is its whole curve.
  if (label !== 'bn254 G1') {
    it('refuses a point outside the subgroup', () => {
      const { x, y } = sample(true);
      expectError(() => Group.fromBytes(flagCompressed(layOut(x))), 'NOT_IN_SUBGROUP', /subgroup/);
      expectError(() => Group.fromBytes(layOut(x, y)), 'NOT_IN_SUBGROUP');
      expectError(() => Group.fromAffine({ x, y }), 'NOT_IN_SUBGROUP');
      const list = Uint8Array.of(...point().toBytes(), ...flagCompressed(layOut(x)));
      expectError(() => Vector.fromBytes(list), 'NOT_IN_SUBGROUP', /bytes\[1\]/);
    });
  }

  it('refuses a format that the curve lacks', () => {
    for (const format of ['zcash', 'evm', 'noble', 'ZCASH', 0, null]) {
      if (pointFormats.includes(format)) continue;
      expectError(() => point().toBytes({ format }), 'INVALID_ARGUMENT', /format must be one of/);
    }
    expectError(() => point().toBytes({ compress: false }), 'INVALID_ARGUMENT', /"compress"/);
    expectError(() => point().toBytes(false), 'INVALID_TYPE');
    if (name === 'bn254' || name === 'bls12-381') {
      expectError(() => point().toBytes({ format: 'evm', compressed: true }), 'INVALID_ARGUMENT');
    }
  });
});

describe.each(CURVES)('$name GT encodings', ({ entry: { GT }, internals }) => {
  const { p, fpBytes, gtFormats } = internals;

  it.each(gtFormats)('round-trip in %s', (format) => {
    for (const element of [GT.one(), GT.generator().pow(77)]) {
      expect(GT.fromBytes(element.toHex({ format }), { format })).toEqual(element);
    }
  });

  it('writes arkworks as gnark reversed', () => {
    const element = GT.generator();
    expect(element.toBytes({ format: 'arkworks' })).toEqual(element.toBytes().toReversed());
  });

  it('gives each fault its own error', () => {
    const hex = GT.generator().toHex();
    const constant = (value) => toHex(value, hex.length / 2);
    expectError(() => GT.fromBytes(hex.slice(2)), 'INVALID_LENGTH');
    expectError(() => GT.fromBytes(toHex(p, fpBytes) + hex.slice(2 * fpBytes)), 'NON_CANONICAL');
    expectError(() => GT.fromBytes(constant(p + 1n)), 'NON_CANONICAL');
    for (const outside of [
      constant(0n),
      constant(2n),
      constant(p - 1n),
      `${hex.slice(0, -8)}00000000`,
    ]) {
      expectError(() => GT.fromBytes(outside), 'NOT_IN_SUBGROUP');
    }
    expectError(() => GT.fromBytes(hex, { format: 'evm' }), 'INVALID_ARGUMENT');
  });
});
