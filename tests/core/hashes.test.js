// Which hash function a curve takes. tests/core/vectors.test.js checks the points that result.
import { expand_message_xmd } from '@noble/curves/abstract/hash-to-curve.js';
import { sha384 } from '@noble/hashes/sha2.js';
import * as bls12 from 'millerloop/bls12-381';
import * as bls24 from 'millerloop/bls24-509';
import { expect, it } from 'vitest';
import { expandMessage } from '../../js/core/expand.ts';
import { HASHES_192 } from '../../js/core/hashes.ts';
import { expectError } from '../support/errors.js';

const message = Uint8Array.of(1, 2, 3);

it.each([1, 255, 256])('expands with SHA-384 as noble does, under a DST of %i bytes', (size) => {
  const dst = new Uint8Array(size).fill(7);
  for (const length of [1, 48, 49, 704]) {
    expect(expandMessage(message, dst, length, HASHES_192[0])).toEqual(
      expand_message_xmd(message, dst, length, sha384),
    );
  }
});

it('takes SHA-384 by default at 192 bits, and the others by name', () => {
  const [byDefault, ...named] = [undefined, 'sha384', 'sha256', 'keccak256'].map((hash) =>
    bls24.G1.hashToCurve(message, 'tag', { hash }).toHex(),
  );
  expect(named.map((point) => point === byDefault)).toEqual([true, false, false]);
  expect(new Set(named).size).toBe(3);
});

it('has no SHA-384 at 128 bits', () => {
  const hash = () => bls12.G1.hashToCurve(message, 'tag', { hash: 'sha384' });
  expectError(hash, 'INVALID_ARGUMENT', /hash must be one of/);
});
