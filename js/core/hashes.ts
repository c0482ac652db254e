// The hash functions of `expand_message_xmd`. A curve names its own list, so that a bundle has only those.
import { sha256, sha384 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import type { CHash } from '@noble/hashes/utils.js';
import { readChoice } from './arguments.js';
import type { HashOf } from './types.js';
import { once } from './value.js';

export interface MessageHash {
  readonly name: HashOf;
  /** Its name in a suite id of RFC 9380. */
  readonly suiteName: string;
  readonly hash: CHash;
  /** Its state after the block of zeros that starts every seed. */
  readonly padded: () => ReturnType<CHash['create']>;
}

function describe(name: HashOf, suiteName: string, hash: CHash): MessageHash {
  const padded = once(() => hash.create().update(new Uint8Array(hash.blockLen)));
  return { name, suiteName, hash, padded };
}

export const SHA256 = /* @__PURE__ */ describe('sha256', 'SHA-256', sha256);
const KECCAK256 = /* @__PURE__ */ describe('keccak256', 'KECCAK-256', keccak_256);
const SHA384 = /* @__PURE__ */ describe('sha384', 'SHA-384', sha384);

// The first of a list is the default. The RFC asks it for twice as many bits as the security level.
export const HASHES_128: readonly MessageHash[] = [SHA256, KECCAK256];
export const HASHES_192: readonly MessageHash[] = [SHA384, SHA256, KECCAK256];

/** For code that learns a curve's level only when it runs. */
export const HASHES_BY_LEVEL = { 128: HASHES_128, 192: HASHES_192 };

/** Reads the name of one of a curve's hash functions. */
export function readHash(
  { hashes }: { readonly hashes: readonly MessageHash[] },
  value: unknown,
): MessageHash {
  if (value === undefined) return hashes[0];
  const names = hashes.map(({ name }) => name);
  return hashes[names.indexOf(readChoice(value, 'hash', names))];
}
