import { bls } from 'millerloop';
import { deriveChildKey, deriveKey, deriveMasterKey } from 'millerloop/ethereum';
import { expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { describeVectors, vectorJson } from '../support/vectors.js';
import { toBigInt } from './curves.js';

const seed = seededRandom('derive').bytes(64);

describeVectors('EIP-2333', () => {
  it.each(vectorJson('eip2333/cases.json').cases)('child $child_index', (vector) => {
    const master = deriveMasterKey(vector.seed);
    const child = deriveChildKey(master, Number(vector.child_index));
    expect(toBigInt(master)).toBe(BigInt(vector.master_SK));
    expect(toBigInt(child)).toBe(BigInt(vector.child_SK));
    expect(deriveKey(vector.seed, `m/${vector.child_index}`)).toEqual(child);
    expect(bls.ethereum.keyGen(vector.seed)).toEqual(master);
  });
});

it('follows a path level by level, and leaves its arguments alone', () => {
  const copy = Buffer.from(seed);
  const master = deriveMasterKey(copy);
  const expected = [12381, 3600, 7, 0, 0].reduce((key, i) => deriveChildKey(key, i), master);
  expect(deriveKey(copy, 'm/12381/3600/7/0/0')).toEqual(expected);
  expect(deriveKey(copy, 'm')).toEqual(master);
  expect(new Uint8Array(copy)).toEqual(seed);
});

it.each(['', '12381/0', 'M/0', 'm/', 'm//0', 'm/-1', 'm/1.5', 'm/1e3', 'm/0x1', 'm/4294967296'])(
  'refuses the path "%s"',
  (path) => {
    expectError(() => deriveKey(seed, path), 'INVALID_ARGUMENT', /^path/);
  },
);

it('refuses short seeds, bad indices and the hardening marks of BIP-32', () => {
  expectError(() => deriveMasterKey(seed.subarray(0, 31)), 'INVALID_LENGTH', /seed .* 32 bytes/);
  expectError(() => deriveKey(seed, "m/12381'/0"), 'INVALID_ARGUMENT', /hardened/);
  expectError(() => deriveChildKey(new Uint8Array(32), 0), 'INVALID_SECRET_KEY');
  for (const index of [-1, 0.5, 2 ** 32, NaN]) {
    expectError(() => deriveChildKey(deriveMasterKey(seed), index), 'INVALID_ARGUMENT', /index/);
  }
});
