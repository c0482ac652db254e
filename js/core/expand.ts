import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { readChoice, readText } from './arguments.js';
import { concatBytes, utf8ToBytes } from './bytes.js';
import { MillerloopError } from './errors.js';
import type { HashName } from './types.js';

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

/** `expand_message_xmd` of RFC 9380, section 5.3.1. `length` is at most 255 digests. */
export function expandMessage(
  message: Uint8Array,
  dst: Uint8Array,
  length: number,
  hashName: HashName = 'sha256',
): Uint8Array {
  const hash = hashName === 'sha256' ? sha256 : keccak_256;
  const { outputLen, blockLen } = hash;
  const tag = dst.length > 255 ? hash(concatBytes([utf8ToBytes('H2C-OVERSIZE-DST-'), dst])) : dst;
  const suffix = concatBytes([tag, Uint8Array.of(tag.length)]);
  const seed = hash
    .create()
    .update(new Uint8Array(blockLen))
    .update(message)
    .update(Uint8Array.of(length >> 8, length & 255, 0))
    .update(suffix)
    .digest();

  const output = new Uint8Array(length);
  const input = concatBytes([seed, Uint8Array.of(0), suffix]);
  for (let at = 0; at < length; at += outputLen) {
    input[outputLen]++;
    const block = hash(input);
    output.set(length - at < outputLen ? block.subarray(0, length - at) : block, at);
    for (let i = 0; i < outputLen; i++) input[i] = seed[i] ^ block[i];
    block.fill(0);
  }
  seed.fill(0);
  input.fill(0);
  return output;
}
