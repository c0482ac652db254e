import { afterEach, describe, expect, it, vi } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { curves, flipped, fromBigInt, join, text, toBigInt } from './curves.js';

afterEach(() => vi.restoreAllMocks());

describe.each(curves)('Schnorr proofs on $name', ({ name, entry, keySize }) => {
  const { Fr, schnorr } = entry;
  const secret = seededRandom(`schnorr ${name}`).below(Fr.ORDER);

  describe.each(['G1', 'G2'])('in %s', (group) => {
    const Point = entry[group];
    const base = Point.hashToCurve(text('base'), 'TEST');
    const { publicPoint, proof } = schnorr.prove(base, secret, 'context');

    it('proves a scalar or a secret key, and leaves it intact', () => {
      const element = Fr.from(secret);
      for (const form of [secret, element, element.toBytes()]) {
        const made = schnorr.prove(base, form, 'context');
        expect(made.publicPoint).toEqual(base.mul(secret));
        expect(schnorr.verify(base, publicPoint.toBytes(), text('context'), made.proof)).toBe(true);
      }
      expect(element.toBigInt()).toBe(secret);
    });

    it('binds the context, the base and the point', () => {
      expect(schnorr.verify(base, publicPoint, 'context', proof)).toBe(true);
      expect(schnorr.verify(base, publicPoint, 'context2', proof)).toBe(false);
      expect(schnorr.verify(base.double(), publicPoint.double(), 'context', proof)).toBe(false);

      // Without the point in the challenge, this would prove the logarithm of a shifted point.
      const [c, s] = entry.FrVector.fromBytes(proof.subarray(5));
      const shifted = join(proof.subarray(0, -keySize), s.add(c).toBytes());
      expect(schnorr.verify(base, publicPoint.add(base), 'context', shifted)).toBe(false);
    });

    it('has one encoding of a proof', () => {
      const unreduced = fromBigInt(toBigInt(proof.subarray(-keySize)) + Fr.ORDER, keySize);
      const changed = [
        ...Array.from(proof, (_, i) => flipped(proof, i)),
        join(proof.subarray(0, -keySize), unreduced),
        join(proof, Uint8Array.of(0)),
        proof.subarray(0, -1),
      ];
      expect(changed.filter((p) => schnorr.verify(base, publicPoint, 'context', p))).toEqual([]);
    });

    it('refuses the identity and zero', () => {
      expectError(() => schnorr.prove(Point.identity(), secret, ''), 'IDENTITY_POINT');
      expectError(() => schnorr.prove(base, Fr.ORDER, ''), 'INVALID_SECRET_KEY');
      expectError(() => schnorr.prove(base, secret), 'INVALID_TYPE', /^context/);
      expect(schnorr.verify(base, Point.identity(), 'context', proof)).toBe(false);
      expect(schnorr.verify(Point.identity(), publicPoint, 'context', proof)).toBe(false);
    });

    it('does not repeat a nonce when the random generator is stuck', () => {
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
      const nonces = ['one', 'two'].map((context) => {
        const made = schnorr.prove(base, secret, context).proof;
        const [c, s] = entry.FrVector.fromBytes(made.subarray(5));
        return s.sub(c.mul(secret)).toBigInt();
      });
      expect(nonces[0]).not.toBe(nonces[1]);
    });
  });
});
