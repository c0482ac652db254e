import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { Fr, G1, kzg, millerLoop, parse, stringify } from 'millerloop';
import * as bn254 from 'millerloop/bn254';
import { describe, expect, it } from 'vitest';
import { CURVES } from '../support/curves.js';
import { EFFORT, SEED } from '../support/effort.js';
import { expectError } from '../support/errors.js';
import { detached, valuesOf } from '../support/values.js';

const marked = (type, value, curve = 'bls12-381') =>
  JSON.stringify({ a: [{ $millerloop: 1, type, curve, value }] });

describe.each(CURVES)('$name', (curve) => {
  it('round-trips every class through a clone', () => {
    const { Fr, G1, G2, GT, CompressedGT, FrVector, G1Vector, G2Vector } = valuesOf(curve);
    const data = { Fr, G1, G2, GT, CompressedGT, FrVector, G1Vector, G2Vector };
    const copy = curve.entry.parse(structuredClone(curve.entry.stringify(data)));
    expect(copy).toStrictEqual(data);
    expect([copy.CompressedGT.value.factor, copy.CompressedGT.same.factor]).toEqual([2, 3]);
  });

  it('gives a scalar as hex', () => {
    const { Fr } = curve.entry;
    expect(Fr.from(0xabc).toHex()).toBe('abc'.padStart(2 * curve.internals.frBytes, '0'));
  });
});

it('keeps format version 1', () => {
  const { Fr, FrVector, G1, G1Vector, G2, G2Vector, GT } = bn254;
  const zeros = (count) => '00'.repeat(count);
  const of = (type, value) =>
    `{"$millerloop":1,"type":"${type}","curve":"bn254","value":"${value}"}`;
  const frozen = [
    [Fr.from(258), of('Fr', `${zeros(30)}0102`)],
    [G1.generator(), of('G1', `80${zeros(30)}01`)],
    [G2.identity(), of('G2', `40${zeros(63)}`)],
    [GT.one(), of('GT', `${zeros(383)}01`)],
    [GT.one().compress(3), of('CompressedGT', zeros(128))],
    [FrVector.from([1, 2]), of('FrVector', `${zeros(31)}01${zeros(31)}02`)],
    [G1Vector.from([G1.generator().neg()]), of('G1Vector', `c0${zeros(30)}01`)],
    [G2Vector.from([]), of('G2Vector', '')],
    [-12n, '{"$millerloop":1,"type":"bigint","value":"-12"}'],
    [Uint8Array.of(0, 255), '{"$millerloop":1,"type":"Uint8Array","value":"00ff"}'],
    [{ $millerloop: 7 }, '{"$millerloop":1,"type":"object","value":{"$millerloop":7}}'],
    [{ a: [1.5, 'b', null, true] }, '{"a":[1.5,"b",null,true]}'],
  ];
  for (const [value, text] of frozen) {
    expect(bn254.stringify(value)).toBe(text);
    expect(bn254.parse(text)).toStrictEqual(value);
  }
});

it('round-trips any plain data', () => {
  const key = fc.oneof(fc.string(), fc.constantFrom('$millerloop', '__proto__', 'type', 'toJSON'));
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { depthSize: 'small' },
      fc.constantFrom(null, true, 1, 'bigint', Fr.from(9), G1.generator()),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
      fc.string({ unit: 'binary' }),
      fc.bigInt(),
      fc.uint8Array(),
      fc.array(tie('data'), { maxLength: 4 }),
      fc.array(fc.tuple(key, tie('data')), { maxLength: 4 }).map(Object.fromEntries),
    ),
  }));
  const roundTrips = (value) => void expect(parse(stringify(value))).toStrictEqual(value);
  fc.assert(fc.property(data, roundTrips), { seed: SEED, numRuns: 500 * EFFORT });
});

it("takes a Buffer, another realm's data and an absent field", () => {
  const data = { a: Buffer.from('hi'), b: runInNewContext('({ c: [1n] })'), d: undefined };
  expect(parse(stringify(data))).toStrictEqual({ a: Uint8Array.of(104, 105), b: { c: [1n] } });
});

it('refuses to write what would not come back, and says where it is', () => {
  const cases = [
    [NaN, /NaN/],
    [undefined, /undefined/],
    [() => 1, /a function/],
    [new Date(0), /a Date/],
    [new Map(), /a Map/],
    [new Float64Array(1), /a Float64Array/],
    [new (class Account {})(), /an instance of a class/],
    [detached(), /transferred/],
    [millerLoop([]), /MillerLoopResult/],
    [kzg.Setup.insecureFromSecret(5, 2), /KZG setup/],
    [structuredClone(Fr.from(1)), /a clone/],
    [new Proxy(Fr.from(1), {}), /a Proxy/],
  ];
  for (const [value, kind] of cases) {
    const error = expectError(() => stringify({ list: [0, value] }), 'INVALID_TYPE', kind);
    expect(error.message).toMatch(/^value\.list\[1\] /);
  }
  const loop = { 'a b': [] };
  loop['a b'].push(loop);
  expectError(() => stringify(loop), 'INVALID_ARGUMENT', /^value\["a b"\]\[0\] contains itself/);
  expectError(() => stringify([bn254.Fr.from(1)]), 'WRONG_CURVE', /millerloop\/bn254/);
});

it('checks what it reads', () => {
  const cases = [
    [marked('Fr', 'ff'.repeat(32)), 'NON_CANONICAL'],
    [marked('G1', `80${'00'.repeat(47)}`), 'NOT_IN_SUBGROUP'],
    [marked('G2', G1.generator().toHex()), 'INVALID_LENGTH'],
    [marked('Fr', '00'.repeat(32), 'bn254'), 'WRONG_CURVE'],
    [marked('Uint8Array', 'xy'), 'INVALID_HEX'],
    [marked('bigint', ''), 'INVALID_FILE'],
    [marked('bigint', 5), 'INVALID_FILE'],
    [marked('constructor', '00'), 'INVALID_FILE'],
    [marked('Fr', '00').replace(':1', ':2'), 'UNSUPPORTED'],
  ];
  for (const [text, code] of cases) expectError(() => parse(text), code, /^value\.a\[0\] /);
});

it('writes nothing that is past the limits of parse', () => {
  const nested = (depth, leaf) => (depth ? [nested(depth - 1, leaf)] : leaf);
  expect(parse(stringify(nested(256, 1)))).toEqual(nested(256, 1));
  let shared = [];
  for (let i = 0; i < 64; i++) shared = [shared, shared];
  const tooLarge = [
    nested(257, 1),
    nested(256, 1n),
    shared,
    Array(2 ** 18).fill(1n),
    new Uint8Array(2 ** 25),
    10n ** 20_000n,
  ];
  for (const value of tooLarge) expectError(() => stringify(value), 'LIMIT_EXCEEDED');
  expect(parse(stringify(1n - 10n ** 20_000n))).toBe(1n - 10n ** 20_000n);
  expectError(() => parse(marked('bigint', '1'.repeat(20_001))), 'LIMIT_EXCEEDED');
});
