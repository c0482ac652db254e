import { describe, expect, it } from 'vitest';
import { CURVES, edgeScalars } from '../support/curves.js';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';

describe.each(CURVES)('$name', ({ name, entry }) => {
  const { Fr, G1, G2, GT, CompressedGT, pairing, pairingProduct, pairingCheck } = entry;
  const r = Fr.ORDER;
  const random = seededRandom(name);
  const pair = (a, b) => [G1.generator().mul(a), G2.generator().mul(b)];
  const gt = (k) => GT.generator().pow(k);

  describe('pairing', () => {
    it('is bilinear and not degenerate', () => {
      expect(GT.generator().isOne()).toBe(false);
      for (let i = 0; i < 4; i++) {
        const [a, b] = [random.below(r), random.below(r)];
        expect(pairing(...pair(a, b))).toEqual(gt(a * b));
      }
    });

    it('is one on the identity, and the other pairs still count', () => {
      const nothing = [
        pair(0, 3),
        pair(3, 0),
        pair(0, 0),
        [G1.generator(), G2.identity().prepare()],
      ];
      for (const each of nothing) expect(pairing(...each)).toEqual(GT.one());
      expect(pairingProduct([...nothing, pair(2, 5), ...nothing])).toEqual(gt(10));
      expect(pairingCheck([...nothing, pair(1, 1)])).toBe(false);
      expect([pairingProduct([]).isOne(), pairingCheck([])]).toEqual([true, true]);
    });

    it('is the same with a prepared argument', () => {
      const [p, q] = pair(random.below(r), random.below(r));
      for (const fixed of [q.prepare(), q.prepare().precompute(), q.precompute().prepare()]) {
        expect(pairing(p, fixed)).toEqual(pairing(p, q));
        expect(pairing(p, fixed.double())).toEqual(pairing(p.double(), q));
      }
      for (let k = 1; k < 4; k++) expect(pairing(pair(k, 1)[0], G2.generator())).toEqual(gt(k));
    });

    it.each([2, 3, 64, 65])('multiplies %i pairs, prepared or not', (length) => {
      const logarithms = Array.from({ length }, () => [random.below(r), random.below(r)]);
      const pairs = logarithms
        .map(([a, b]) => pair(a, b))
        .map(([p, q], i) => [p, i % 4 ? q : q.prepare()]);
      const total = logarithms.reduce((sum, [a, b]) => sum + a * b, 0n);
      expect(pairingProduct(pairs)).toEqual(gt(total));
      expect(pairingCheck([...pairs, pair(total, -1)])).toBe(true);
      expect(pairingCheck([...pairs, pair(total + 1n, -1)])).toBe(false);
    });

    it('splits into its two halves', () => {
      const product = entry
        .millerLoop([pair(2, 3)])
        .mul(entry.millerLoop([pair(4, 5), pair(1, 1)]));
      expect(entry.finalExponentiation(product)).toEqual(gt(27));
      expect(entry.finalExponentiation(product.mul(entry.millerLoop([])))).toEqual(gt(27));
      expectError(() => entry.finalExponentiation(gt(1)), 'INVALID_TYPE', /f must be/);
      expectError(() => gt(1).mul(product), 'INVALID_TYPE', /MillerLoopResult/);
    });

    it('names a bad pair', () => {
      expectError(() => pairing(...pair(1, 1).toReversed()), 'INVALID_TYPE', /^p must be.*G1.*G2/);
      expectError(() => pairingCheck(pair(1, 1)), 'INVALID_TYPE', /pairs\[0\] must be a pair/);
      expectError(
        () => pairingCheck([pair(1, 1), [G1.generator(), 1]]),
        'INVALID_TYPE',
        /\[1\]\[1\]/,
      );
    });
  });

  describe('GT', () => {
    it('raises to powers as square-and-multiply does', () => {
      const base = gt(random.below(r));
      for (const k of [...edgeScalars(r), random.below(r)]) {
        let expected = GT.one();
        for (const bit of k.toString(2)) {
          expected = expected.mul(expected).mul(bit === '1' ? base : GT.one());
        }
        expect(base.pow(k), `k = ${k}`).toEqual(expected);
      }
    });

    it('divides and inverts', () => {
      expect(gt(7).div(gt(3))).toEqual(gt(4));
      expect(gt(7).inv()).toEqual(gt(-7));
      expect([gt(7).equals(gt(7)), gt(7).equals(gt(-7)), gt(r).isOne()]).toEqual([
        true,
        false,
        true,
      ]);
    });
  });

  describe.each([2, 3])('GT compressed by %i', (factor) => {
    const logarithms = [0n, 1n, -1n, random.below(r)];

    it('survives encoding at that fraction of the size', () => {
      for (const element of logarithms.map(gt)) {
        const bytes = element.compress(factor).toBytes();
        expect(factor * bytes.length).toBe(element.toBytes().length);
        expect(CompressedGT.fromBytes(bytes).factor).toBe(factor);
        expect(CompressedGT.fromBytes(bytes).decompress()).toEqual(element);
      }
    });

    it('multiplies, inverts and compares in that form', () => {
      for (const a of logarithms) {
        const first = gt(a).compress(factor);
        expect(first.inv()).toEqual(gt(-a).compress(factor));
        for (const b of logarithms) {
          const second = gt(b).compress(5 - factor);
          expect(first.mul(second)).toEqual(gt(a + b).compress(factor));
          expect(first.equals(second)).toBe(a === b);
        }
      }
    });

    it('checks what it decodes', () => {
      const bytes = gt(5).compress(factor).toBytes();
      const last = bytes.length - 1;
      expectError(() => CompressedGT.fromBytes(bytes.subarray(1)), 'INVALID_LENGTH');
      expectError(() => CompressedGT.fromBytes(bytes.with(0, bytes[0] | 0x80)), 'INVALID_FLAGS');
      expectError(() => CompressedGT.fromBytes(bytes.with(0, 0x3f)), 'NON_CANONICAL');
      expectError(
        () => CompressedGT.fromBytes(bytes.with(last, bytes[last] ^ 1)),
        'NOT_IN_SUBGROUP',
      );
      expectError(() => gt(5).compress(4), 'INVALID_ARGUMENT', /factor/);
    });
  });
});

it("BW6-761's scalar field is BLS12-377's base field", () => {
  const [, , inner, outer] = CURVES.map(({ entry }) => entry);
  const { x, y } = inner.G1.generator().mul(12345).toAffine();
  const { Fr } = outer;
  expect(Fr.from(y).pow(2)).toEqual(Fr.from(x).pow(3).add(1));
  expect(Fr.ORDER).toBe(y + inner.G1.generator().mul(-12345).toAffine().y);
});
