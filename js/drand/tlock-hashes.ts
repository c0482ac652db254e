// The hash functions of tlock's Boneh–Franklin encryption, as drand's kyber library defines them.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '../core/bytes.js';
import { unlessMalformed } from '../core/errors.js';
import { curve } from '../curves/bls12-381.js';
import type { Hashes } from '../protocols/boneh-franklin.js';
import { withSecrets } from '../protocols/secrets.js';

function hash(...parts: Uint8Array[]): Uint8Array {
  return parts.reduce((state, part) => state.update(part), sha256.create()).digest();
}

export const tlockHashes: Hashes<'bls12-381'> = {
  seedMask: (shared) => hash(utf8ToBytes('IBE-H2'), shared),

  scalar: (seed, key) =>
    withSecrets(curve, ({ hold }) => {
      const digest = hold(hash(utf8ToBytes('IBE-H3'), seed, key));
      // Rejection sampling: nine candidates in ten are below r.
      for (let counter = 1; ; counter++) {
        const candidate = hold(hash(Uint8Array.of(counter & 255, counter >> 8), digest));
        candidate[0] >>= 1;
        const scalar = unlessMalformed(() => curve.Fr.fromBytes(candidate));
        if (scalar) return scalar;
      }
    }),

  keyMask: (seed) => hash(utf8ToBytes('IBE-H4'), seed),
};
