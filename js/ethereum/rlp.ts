// As much of RLP as it takes to wrap a transaction without re-encoding what was signed.
import { concatBytes } from '../core/bytes.js';

const STRING = 0x80;
const LIST = 0xc0;
const MAX_SHORT_LENGTH = 55;

function header(kind: number, length: number): Uint8Array {
  if (length <= MAX_SHORT_LENGTH) return Uint8Array.of(kind + length);
  const digits = [];
  for (let rest = length; rest > 0; rest = Math.floor(rest / 256)) digits.unshift(rest % 256);
  return Uint8Array.of(kind + MAX_SHORT_LENGTH + digits.length, ...digits);
}

export function encodeString(bytes: Uint8Array): Uint8Array {
  if (bytes.length === 1 && bytes[0] < STRING) return bytes;
  return concatBytes([header(STRING, bytes.length), bytes]);
}

/** A list of items that are already encoded. */
export function encodeList(items: readonly Uint8Array[]): Uint8Array {
  const length = items.reduce((total, item) => total + item.length, 0);
  return concatBytes([header(LIST, length), ...items]);
}

/** Where the content of the item at `at` starts and ends. The end may lie past the bytes. */
function bounds(bytes: Uint8Array, at: number): [start: number, end: number] {
  if (bytes[at] < STRING) return [at, at + 1];
  const size = bytes[at] - (bytes[at] < LIST ? STRING : LIST);
  if (size <= MAX_SHORT_LENGTH) return [at + 1, at + 1 + size];
  const start = at + 1 + size - MAX_SHORT_LENGTH;
  return [start, start + bytes.subarray(at + 1, start).reduce((high, low) => high * 256 + low, 0)];
}

/** The items of a list, still encoded, or `undefined` unless `bytes` is exactly one list. */
export function splitList(bytes: Uint8Array): Uint8Array[] | undefined {
  if (bytes.length === 0 || bytes[0] < LIST) return undefined;
  const [start, end] = bounds(bytes, 0);
  if (end !== bytes.length) return undefined;
  const items = [];
  let at = start;
  while (at < end) items.push(bytes.subarray(at, (at = bounds(bytes, at)[1])));
  return at === end ? items : undefined;
}
