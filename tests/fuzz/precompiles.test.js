// Each precompile must give the verdict and the bytes of its EIP, restated here on @noble/curves.
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bn254 as nobleBn254 } from '@noble/curves/bn254.js';
import { bls12381, bn254 } from 'millerloop/evm';
import assert from 'node:assert/strict';
import { describe, expect, it } from 'vitest';
import { bigEndian, every, fuzz, hex, mutationsOf, toBigInt } from './support.js';
import { unlessRefused, unlessThrown } from './support.js';

function split(bytes, size) {
  assert(bytes.length % size === 0);
  return every(size, bytes.length / size).map((at) => bytes.subarray(at, at + size));
}

/** The EIP's operations, for elements of `size` bytes and with Fp2's halves in this order. */
function specification(noble, size, halves) {
  const { Fp, Fp12, Fr } = noble.fields;

  function group({ Point }, degree) {
    const length = 2 * degree * size;
    function readElements(bytes) {
      const numbers = split(bytes, size).map(toBigInt);
      assert(numbers.every((number) => number < Fp.ORDER));
      if (degree === 1) return numbers;
      return every(2, numbers.length / 2).map((i) => ({
        [halves[0]]: numbers[i],
        [halves[1]]: numbers[i + 1],
      }));
    }
    function read(bytes, needsSubgroup = true) {
      if (bytes.every((byte) => byte === 0)) return Point.ZERO;
      const [x, y] = readElements(bytes);
      const field = Point.Fp;
      assert(field.eql(field.sqr(y), field.add(field.pow(x, 3n), Point.CURVE().b)));
      const point = Point.fromAffine({ x, y });
      assert(!needsSubgroup || point.isTorsionFree());
      return point;
    }
    const write = (point) =>
      Buffer.concat(
        Object.values(point.toAffine())
          .flatMap((c) => (degree === 1 ? [c] : halves.map((half) => c[half])))
          .map((number) => bigEndian(number, size)),
      );
    return {
      length,
      read,
      sample: (k) => write(Point.BASE.multiplyUnsafe(Fr.create(k))),
      add(input) {
        assert(input.length === 2 * length);
        const [p, q] = split(input, length).map((bytes) => read(bytes, false));
        return write(p.add(q));
      },
      msm: (input) =>
        write(
          split(input, length + 32)
            .map((term) =>
              read(term.subarray(0, length)).multiplyUnsafe(
                toBigInt(term.subarray(length)) % Fr.ORDER,
              ),
            )
            .reduce((sum, term) => sum.add(term)),
        ),
      map(input) {
        assert(input.length === length / 2);
        const [u] = readElements(input);
        const hasher = degree === 1 ? noble.G1 : noble.G2;
        return write(hasher.mapToCurve(degree === 1 ? u : [u.c0, u.c1]));
      },
    };
  }

  const [g1, g2] = [group(noble.G1, 1), group(noble.G2, 2)];
  function pairingCheck(input) {
    const pairs = split(input, g1.length + g2.length)
      .map((pair) => ({
        g1: g1.read(pair.subarray(0, g1.length)),
        g2: g2.read(pair.subarray(g1.length)),
      }))
      .filter((pair) => !pair.g1.is0() && !pair.g2.is0());
    return bigEndian(Number(Fp12.eql(noble.pairingBatch(pairs), Fp12.ONE)), 32);
  }

  const elements = [0n, 1n, 2n, Fp.ORDER - 2n, Fp.ORDER - 1n, Fp.ORDER].map((n) =>
    bigEndian(n, size),
  );
  const scalars = [0n, 1n, Fr.ORDER - 1n, Fr.ORDER, 2n ** 256n - 1n].map((n) => bigEndian(n, 32));
  const words = [...elements, ...scalars, g1.sample(1n), g2.sample(1n)];
  const join = (...parts) => Buffer.concat(parts);
  return {
    g1,
    g2,
    pairingCheck,
    layout: { words, places: every(32, 24) },
    sums: ({ sample }) => [2n, -2n, 3n, 0n].map((k) => join(sample(2n), sample(k))),
    terms: ({ sample }) => [
      join(sample(2n), scalars[4]),
      join(sample(2n), scalars[2], sample(2n), scalars[1], sample(0n), scalars[4]),
    ],
    pairs: [
      join(g1.sample(6n), g2.sample(1n), g1.sample(-2n), g2.sample(3n)),
      join(g1.sample(0n), g2.sample(5n)),
    ],
  };
}

function agree({ layout }, runs, ours, theirs, seeds) {
  for (const seed of seeds) expect(hex(ours(seed))).toBe(hex(theirs(seed)));
  fuzz(runs, mutationsOf(seeds, layout), (input) => {
    expect(hex(unlessRefused(() => ours(input)))).toBe(hex(unlessThrown(() => theirs(input))));
  });
}

describe('EIP-196 and EIP-197', () => {
  const eip = specification(nobleBn254, 32, ['c1', 'c0']);
  const padded = (operation, length) => (input) => operation(Buffer.concat([input], length));

  it('add', () => agree(eip, 200, bn254.add, padded(eip.g1.add, 128), eip.sums(eip.g1)));
  it('mul', () => agree(eip, 60, bn254.mul, padded(eip.g1.msm, 96), eip.terms(eip.g1)));
  it('pairingCheck', () => agree(eip, 20, bn254.pairingCheck, eip.pairingCheck, eip.pairs));
});

describe('EIP-2537', () => {
  const eip = specification(bls12_381, 64, ['c0', 'c1']);

  describe.each([
    ['G1', eip.g1, bls12381.addG1, bls12381.msmG1, bls12381.mapFpToG1],
    ['G2', eip.g2, bls12381.addG2, bls12381.msmG2, bls12381.mapFp2ToG2],
  ])('%s', (_, group, add, msm, map) => {
    const elements = [0n, 1n].map((k) => group.sample(k).subarray(group.length / 2));
    it('add', () => agree(eip, 200, add, group.add, eip.sums(group)));
    it('msm', () => agree(eip, 30, msm, group.msm, eip.terms(group)));
    it('map', () => {
      agree(eip, 20, map, group.map, elements);
      for (const word of eip.layout.words) {
        const input = Buffer.concat([word, word], group.length / 2);
        expect(hex(unlessRefused(() => map(input)))).toBe(
          hex(unlessThrown(() => group.map(input))),
        );
      }
    });
  });

  it('pairingCheck', () => {
    const nonEmpty = (input) => (input.length > 0 ? eip.pairingCheck(input) : undefined);
    agree(eip, 20, bls12381.pairingCheck, nonEmpty, eip.pairs);
  });
});
