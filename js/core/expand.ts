import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import type { CHash, Hash } from '@noble/hashes/utils.js';
import { readChoice, readText } from './arguments.js';
import { concatBytes, utf8ToBytes } from './bytes.js';
import { MillerloopError } from './errors.js';
import type { HashName } from './types.js';
import { once } from './value.js';

/** Reads the name of a hash function. The default is SHA-256. */
export function readHashName(value: unknown, name = 'hash'): HashName {
  return readChoice<HashName>(value, name, ['sha256', 'keccak256'], 'sha256');
}

/** Reads a domain separation tag, which RFC 9380 requires to be non-empty. */
export function readDst(value: unknown, name = 'dst'): Uint8Array {
  const dst = readText(value, name);
  if (dst.length === 0) throw new MillerloopError('INVALID_ARGUMENT', `${name} must not be empty`);
  return dst;
}

/** A hash function, and its state after the block of zeros that starts every seed. */
function withPadding<T extends Hash<T>>(hash: CHash<T>) {
  return { hash, padded: hash.create().update(new Uint8Array(hash.blockLen)) };
}

const HASHES = {
  sha256: /* @__PURE__ */ once(() => withPadding(sha256)),
  keccak256: /* @__PURE__ */ once(() => withPadding(keccak_256)),
};

/** Both hashes give this many bytes. */
const DIGEST_LENGTH = 32;

/** `expand_message_xmd` of RFC 9380, section 5.3.1. `length` is at most 255 digests. */
export function expandMessage(
  message: Uint8Array,
  dst: Uint8Array,
  length: number,
  hashName: HashName = 'sha256',
): Uint8Array {
  const { hash, padded } = HASHES[hashName]();
  const tag = dst.length > 255 ? hash(concatBytes([utf8ToBytes('H2C-OVERSIZE-DST-'), dst])) : dst;

  // A digest, a counter and the tag. For the seed, the length takes the end of the digest's place.
  const input = new Uint8Array(DIGEST_LENGTH + tag.length + 2);
  input[DIGEST_LENGTH - 2] = length >> 8;
  input[DIGEST_LENGTH - 1] = length;
  input.set(tag, DIGEST_LENGTH + 1);
  input[input.length - 1] = tag.length;
  const seed = padded
    .clone()
    .update(message)
    .update(input.subarray(DIGEST_LENGTH - 2))
    .digest();

  const output = new Uint8Array(length);
  input.set(seed);
  for (let at = 0; at < length; at += DIGEST_LENGTH) {
    input[DIGEST_LENGTH]++;
    // Making a hash object would cost more than this call, which needs none for a short input.
    const block = hash(input);
    output.set(length - at < DIGEST_LENGTH ? block.subarray(0, length - at) : block, at);
    for (let i = 0; i < DIGEST_LENGTH; i++) input[i] = seed[i] ^ block[i];
    block.fill(0);
  }
  for (const secret of [seed, input]) secret.fill(0);
  return output;
}
