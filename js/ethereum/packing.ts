// Data in blobs, as viem packs it: 31 bytes after a zero in each element, then 0x80, then zeros.
import { readArray, readBytes, readMessage } from '../core/arguments.js';
import type { Bytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import { BYTES_PER_BLOB, BYTES_PER_FIELD_ELEMENT, FIELD_ELEMENTS_PER_BLOB } from './sizes.js';

const DATA_PER_ELEMENT = 31;
const DATA_PER_BLOB = 126_976;
const TERMINATOR = 0x80;

/** Packs any data into blobs. Each holds 126,976 bytes, and the end marker takes one. */
export function toBlobs(data: Uint8Array): Uint8Array[] {
  const bytes = readMessage(data, 'data');
  const count = Math.floor(bytes.length / DATA_PER_BLOB) + 1;
  const padded = new Uint8Array(count * DATA_PER_BLOB);
  padded.set(bytes);
  padded[bytes.length] = TERMINATOR;
  return Array.from({ length: count }, (_, index) => {
    const blob = new Uint8Array(BYTES_PER_BLOB);
    for (let element = 0; element < FIELD_ELEMENTS_PER_BLOB; element++) {
      const at = index * DATA_PER_BLOB + element * DATA_PER_ELEMENT;
      blob.set(padded.subarray(at, at + DATA_PER_ELEMENT), element * BYTES_PER_FIELD_ELEMENT + 1);
    }
    return blob;
  });
}

/** The data that `toBlobs` packed. Blobs that it cannot have made are refused. */
export function fromBlobs(blobs: readonly Bytes[]): Uint8Array {
  const list = readArray(blobs, 'blobs').map((blob, index) =>
    readBytes(blob, `blobs[${index}]`, BYTES_PER_BLOB),
  );
  if (list.length === 0) throw new MillerloopError('INVALID_ARGUMENT', 'blobs is empty');
  const padded = new Uint8Array(list.length * DATA_PER_BLOB);
  list.forEach((blob, index) => {
    for (let element = 0; element < FIELD_ELEMENTS_PER_BLOB; element++) {
      const at = element * BYTES_PER_FIELD_ELEMENT;
      if (blob[at] !== 0) {
        const message = `element ${element} of blobs[${index}] does not start with a zero byte`;
        throw new MillerloopError('INVALID_ARGUMENT', `${message}, so toBlobs did not pack it`);
      }
      const data = blob.subarray(at + 1, at + BYTES_PER_FIELD_ELEMENT);
      padded.set(data, index * DATA_PER_BLOB + element * DATA_PER_ELEMENT);
    }
  });
  const end = padded.findLastIndex((byte) => byte !== 0);
  if (padded[end] === TERMINATOR && end >= padded.length - DATA_PER_BLOB)
    return padded.slice(0, end);
  throw new MillerloopError(
    'INVALID_ARGUMENT',
    'The last of blobs has no end marker: a blob is missing, or toBlobs did not pack them',
  );
}
