import { describe, expect, it } from 'vitest';
import { CURVES, edgeScalars } from '../support/curves.js';
import { expectError } from '../support/errors.js';
import { power } from '../support/model.js';
import { seededRandom } from '../support/random.js';

describe.each(CURVES)('$name Fr', ({ name, entry: { Fr, FrVector, bytesToHex }, internals }) => {
  const r = Fr.ORDER;
  const random = seededRandom(name);
  const values = [...edgeScalars(r), ...Array.from({ length: 12 }, () => random.below(r))];
  const hex = (value) => value.toString(16).padStart(2 * internals.frBytes, '0');

  it('agrees with BigInt', () => {
    for (const a of values) {
      const x = Fr.from(a);
      expect(x.neg().toBigInt()).toBe((r - a) % r);
      expect(bytesToHex(x.toBytes())).toBe(hex(a));
      expect(x.isZero()).toBe(a === 0n);
      for (const b of values) {
        expect(x.add(b).toBigInt()).toBe((a + b) % r);
        expect(x.sub(Fr.from(b)).toBigInt()).toBe((a - b + r) % r);
        expect(x.mul(b).toBigInt()).toBe((a * b) % r);
        expect(x.equals(b)).toBe(a === b);
        if (b) expect((x.div(b).toBigInt() * b) % r).toBe(a);
      }
    }
  });

  it('raises to integer powers', () => {
    for (const base of [0n, 1n, 2n, values.at(-1)]) {
      for (const exponent of [0n, 1n, r - 1n, r, 2n * r - 2n, r * r, values.at(-2)]) {
        expect(Fr.from(base).pow(exponent).toBigInt()).toBe(power(base, exponent, r));
      }
    }
    expect(Fr.from(2).pow(-3).mul(8).toBigInt()).toBe(1n);
    expect(Fr.from(2).pow(Fr.from(10)).toBigInt()).toBe(1024n);
  });

  it('takes scalars mod r, and refuses inexact numbers', () => {
    expect([-1, -r, r + 5n, -3n * r - 2n, -0].map((k) => Fr.from(k).toBigInt())).toEqual([
      r - 1n,
      0n,
      5n,
      r - 2n,
      0n,
    ]);
    for (const bad of [0.5, 2 ** 53, NaN, Infinity]) {
      expectError(() => Fr.from(bad), 'INVALID_ARGUMENT', /scalar/);
    }
    for (const bad of ['1', null, undefined, true, new Uint8Array(32)]) {
      expectError(() => Fr.from(bad), 'INVALID_TYPE', /scalar/);
    }
  });

  it('has no inverse of zero', () => {
    expectError(() => Fr.from(0).inv(), 'DIVISION_BY_ZERO');
    expectError(() => Fr.from(1).div(r), 'DIVISION_BY_ZERO', /other/);
    expectError(() => Fr.from(0).pow(-1), 'DIVISION_BY_ZERO');
  });

  it('decodes only canonical bytes', () => {
    expect(Fr.fromBytes(hex(r - 1n)).toBigInt()).toBe(r - 1n);
    expectError(() => Fr.fromBytes(hex(r)), 'NON_CANONICAL');
    expectError(() => Fr.fromBytes(hex(r + (1n << 128n) - 2n)), 'NON_CANONICAL');
    expectError(() => Fr.fromBytes(hex(1n).slice(2)), 'INVALID_LENGTH');
    expectError(() => FrVector.fromBytes(hex(1n) + hex(r)), 'NON_CANONICAL', /element 1/);
    expectError(() => FrVector.fromBytes(`${hex(1n)}00`), 'INVALID_LENGTH');
  });

  it('reduces wide bytes', () => {
    for (let length = 0; length < 130; length++) {
      const bytes = length % 2 ? random.bytes(length) : new Uint8Array(length).fill(255);
      expect(internals.fr.reduce(bytes).toBigInt()).toBe(BigInt(`0x0${bytesToHex(bytes)}`) % r);
    }
  });

  it('draws distinct random elements from the whole range', () => {
    const drawn = Array.from({ length: 128 }, () => Fr.random().toBigInt());
    expect(new Set(drawn).size).toBe(128);
    expect(new Set(drawn.map((value) => (2n * value) / r))).toEqual(new Set([0n, 1n]));
  });

  it('packs into a vector', () => {
    const vector = FrVector.from(values.map((value, i) => (i % 2 ? value : Fr.from(value))));
    expect([...vector].map((element) => element.toBigInt())).toEqual(values);
    expect(bytesToHex(vector.toBytes())).toBe(values.map(hex).join(''));
    expect(FrVector.fromBytes(vector.toBytes())).toEqual(vector);
    expect(vector.at(-1).toBigInt()).toBe(values.at(-1));
    expect([vector.at(values.length), vector.at(-values.length - 1)]).toEqual([
      undefined,
      undefined,
    ]);
    expectError(() => FrVector.from([1, '2']), 'INVALID_TYPE', /values\[1\]/);
    expectError(() => FrVector.from(new Array(2)), 'INVALID_TYPE', /values\[0\]/);
  });
});
