// The arguments that provers and verifiers share: blobs, cells, points and the challenge.
import { sha256 } from '@noble/hashes/sha2.js';
import { checkSameLength, readArray, readBytes, readInteger } from '../core/arguments.js';
import { utf8ToBytes } from '../core/bytes.js';
import type { Curve } from '../core/internal.js';
import { accepted, isRefusal, refusalError } from '../core/refusals.js';
import type { Fr, Point } from '../core/types.js';
import type { Refusal } from '../core/wasm.js';
import {
  BYTES_PER_BLOB,
  BYTES_PER_CELL,
  BYTES_PER_COMMITMENT,
  CELLS_PER_EXT_BLOB,
  FIELD_ELEMENTS_PER_BLOB,
  FIELD_ELEMENTS_PER_CELL,
} from './sizes.js';

/** The curve of blobs. */
export type C = 'bls12-381';

export const readBlob = (value: unknown, name = 'blob') => readBytes(value, name, BYTES_PER_BLOB);

/** Reads the encoding of a commitment or a proof, without decoding it. */
export const readEncoded = (value: unknown, name: string) =>
  readBytes(value, name, BYTES_PER_COMMITMENT);

export function decodePoint(curve: Curve<C>, value: unknown, name: string): Point<C, 'G1'> {
  return curve.g1.decode(readEncoded(value, name), name);
}

/** Reads each item of a list. */
export function readEach<T>(
  values: unknown,
  name: string,
  read: (value: unknown, name: string) => T,
): T[] {
  return readArray(values, name).map((value, index) => read(value, `${name}[${index}]`));
}

/** Reads cells and their indices, each list joined. */
export function readCells(cellIndices: unknown, cells: unknown) {
  const indices = readEach(cellIndices, 'cellIndices', (index, name) =>
    readInteger(index, name, 0, CELLS_PER_EXT_BLOB - 1),
  );
  const list = readEach(cells, 'cells', (cell, name) => readBytes(cell, name, BYTES_PER_CELL));
  checkSameLength(indices.length, 'cellIndices', list.length, 'cells');
  return { indices: Uint8Array.from(indices), list };
}

/** Cuts joined items apart. Each gets memory of its own, as `c-kzg`'s results have. */
export function splitBytes(joined: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: joined.length / size }, (_, i) =>
    joined.slice(i * size, (i + 1) * size),
  );
}

/** The reply to a call on the blob called `name`, or else its refusal, thrown. */
export function blobAccepted<Reply extends object>(reply: Reply | Refusal, name = 'blob'): Reply {
  return accepted(reply, (index) => `element ${index} of ${name}`);
}

/** The same for a call on cells, which are those from `start` on in the caller's list. */
export function cellsAccepted(reply: Uint8Array | Refusal, start = 0): Uint8Array {
  if (!isRefusal(reply)) return reply;
  const cell = start + Math.floor(reply.index / FIELD_ELEMENTS_PER_CELL);
  const element = `element ${reply.index % FIELD_ELEMENTS_PER_CELL} of cells[${cell}]`;
  throw refusalError(reply, reply.code === 'NON_CANONICAL' ? element : 'cells');
}

/** `compute_challenge` of the specification: the point at which a blob's proof opens it. */
export function challenge(curve: Curve<C>, blob: Uint8Array, commitment: Uint8Array): Fr<C> {
  const degree = new Uint8Array(16);
  new DataView(degree.buffer).setUint32(12, FIELD_ELEMENTS_PER_BLOB);
  const hash = sha256.create().update(utf8ToBytes('FSBLOBVERIFY_V1_')).update(degree);
  return curve.fr.reduce(hash.update(blob).update(commitment).digest());
}
