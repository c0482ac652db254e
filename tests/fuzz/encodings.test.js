// Decoding must accept only what encoding writes. Damage all but never leads to another element of
// the group, so whatever is accepted must be one of the elements that the inputs were made from.
import { describe, expect, it } from 'vitest';
import { CURVES, GROUPS } from '../support/curves.js';
import { edgeElements, every, fuzz, hex, mutationsOf, toBigInt, unlessRefused } from './support.js';

function layoutOf(curve, step = curve.fpBytes) {
  const places = [...every(step, 12), ...every(step, 12, step - 1)];
  return { words: edgeElements(curve), places };
}

describe.each(GROUPS)('damaged points of $label', ({ name, group, Group, Vector, internals }) => {
  const encodings = internals.pointFormats.flatMap((format) =>
    (format === 'evm' ? [false] : [true, false]).map((compressed) => ({ format, compressed })),
  );
  const seeds = () => [Group.identity(), Group.generator(), Group.hashToCurve(Buffer.of(), 'fuzz')];

  function expectInGroup(point) {
    if (seeds().some((seed) => point.equals(seed) || point.equals(seed.neg()))) return;
    // Only this group has no cofactor, so that every point of its curve belongs to it.
    expect([name, group]).toEqual(['bn254', 'G1']);
    const { x, y } = point.toAffine();
    expect((y * y - x ** 3n - 3n) % internals.p).toBe(0n);
  }

  it.each(encodings)('in $format, compressed: $compressed', (encoding) => {
    const valid = seeds().map((point) => point.toBytes(encoding));
    fuzz(100, mutationsOf(valid, layoutOf(internals)), (bytes) => {
      const point = unlessRefused(() => Group.fromBytes(bytes, encoding));
      if (!point) return void expect(valid.map(hex)).not.toContain(hex(bytes));
      expect(hex(point.toBytes(encoding))).toBe(hex(bytes));
      expectInGroup(point);
    });
  });

  it('in a vector, which is refused exactly if one of its points is', () => {
    const size = Group.generator().toBytes().length;
    fuzz(30, mutationsOf([Vector.from(seeds()).toBytes()], layoutOf(internals)), (bytes) => {
      const singly = unlessRefused(() =>
        every(size, Math.ceil(bytes.length / size)).map((at) =>
          Group.fromBytes(bytes.subarray(at, at + size)),
        ),
      );
      const vector = unlessRefused(() => Vector.fromBytes(bytes));
      expect(vector && [...vector]).toEqual(singly);
    });
  });
});

describe.each(CURVES)('damaged values of $name', ({ entry, internals }) => {
  const { CompressedGT, Fr, GT } = entry;
  const members = () => [GT.one(), GT.generator(), GT.generator().inv()];

  it.each(internals.gtFormats)('GT in %s', (format) => {
    const valid = members().map((element) => element.toBytes({ format }));
    fuzz(100, mutationsOf(valid, layoutOf(internals)), (bytes) => {
      const element = unlessRefused(() => GT.fromBytes(bytes, { format }));
      const isValid = valid.map(hex).includes(hex(bytes));
      expect(element?.toHex({ format })).toBe(isValid ? hex(bytes) : undefined);
    });
  });

  it('compressed GT', () => {
    const valid = members().flatMap((element) =>
      [2, 3].map((factor) => element.compress(factor).toBytes()),
    );
    fuzz(60, mutationsOf(valid, layoutOf(internals)), (bytes) => {
      const element = unlessRefused(() => CompressedGT.fromBytes(bytes));
      const isValid = valid.map(hex).includes(hex(bytes));
      expect(element?.decompress().compress(element.factor).toHex()).toBe(
        isValid ? hex(bytes) : undefined,
      );
    });
  });

  it('Fr', () => {
    const valid = [0, -1].map((value) => Fr.from(value).toBytes());
    fuzz(200, mutationsOf(valid, layoutOf(internals, 8)), (bytes) => {
      const isValid = bytes.length === internals.frBytes && toBigInt(bytes) < internals.r;
      const element = unlessRefused(() => Fr.fromBytes(bytes));
      expect(element?.toBigInt()).toBe(isValid ? toBigInt(bytes) : undefined);
    });
  });
});
