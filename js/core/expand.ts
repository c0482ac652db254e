import { readText } from './arguments.js';
import { concatBytes, utf8ToBytes } from './bytes.js';
import { MillerloopError } from './errors.js';
import { SHA256, type MessageHash } from './hashes.js';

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
  { hash, padded }: MessageHash = SHA256,
): Uint8Array {
  const digestLength = hash.outputLen;
  const tag = dst.length > 255 ? hash(concatBytes([utf8ToBytes('H2C-OVERSIZE-DST-'), dst])) : dst;

  // A digest, a counter and the tag. For the seed, the length takes the end of the digest's place.
  const input = new Uint8Array(digestLength + tag.length + 2);
  input[digestLength - 2] = length >> 8;
  input[digestLength - 1] = length;
  input.set(tag, digestLength + 1);
  input[input.length - 1] = tag.length;
  const seed = padded()
    .clone()
    .update(message)
    .update(input.subarray(digestLength - 2))
    .digest();

  const output = new Uint8Array(length);
  input.set(seed);
  for (let at = 0; at < length; at += digestLength) {
    input[digestLength]++;
    // Making a hash object would cost more than this call, which needs none for a short input.
    const block = hash(input);
    output.set(length - at < digestLength ? block.subarray(0, length - at) : block, at);
    for (let i = 0; i < digestLength; i++) input[i] = seed[i] ^ block[i];
    block.fill(0);
  }
  for (const secret of [seed, input]) secret.fill(0);
  return output;
}
