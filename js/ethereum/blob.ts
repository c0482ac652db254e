// The arguments that provers and verifiers share: blobs, cells, points and the challenge.
import { sha256 } from '@noble/hashes/sha2.js';
import { checkSameLength, readArray, readBytes, readInteger } from '../core/arguments.js';
import { concatBytes, utf8ToBytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import type { Curve } from '../core/internal.js';
import type { Fr, Point } from '../core/types.js';
import { Failure, type Argument, type Wasm } from '../core/wasm.js';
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

/** `INCONSISTENT` in rust/bindings/src/kzg/blobs.rs. */
const INCONSISTENT = 16;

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

const elementError = (index: number, name: string) =>
  new MillerloopError(
    'NON_CANONICAL',
    `element ${index} of ${name} is not below the group order r`,
  );

/** Calls a wasm function whose first argument is the blob called `name`. */
export function callWithBlob(
  wasm: Wasm,
  operation: string,
  blob: Uint8Array,
  args: readonly Argument[] = [],
  name = 'blob',
): Uint8Array {
  const reply = wasm.attempt(operation, blob, ...args);
  if (reply instanceof Failure) throw elementError(reply.index, name);
  return reply;
}

/** Calls a wasm function whose first argument is cells, from `start` on in the caller's list. */
export function callWithCells(
  wasm: Wasm,
  operation: string,
  cells: readonly Uint8Array[],
  args: readonly Argument[],
  start = 0,
): Uint8Array {
  const reply = wasm.attempt(operation, concatBytes(cells), ...args);
  if (!(reply instanceof Failure)) return reply;
  if (reply.code === INCONSISTENT) {
    throw new MillerloopError(
      'INVALID_ARGUMENT',
      'cells contradict each other: no blob has them all',
    );
  }
  const cell = start + Math.floor(reply.index / FIELD_ELEMENTS_PER_CELL);
  throw elementError(reply.index % FIELD_ELEMENTS_PER_CELL, `cells[${cell}]`);
}

/** `compute_challenge` of the specification: the point at which a blob's proof opens it. */
export function challenge(curve: Curve<C>, blob: Uint8Array, commitment: Uint8Array): Fr<C> {
  const degree = new Uint8Array(16);
  new DataView(degree.buffer).setUint32(12, FIELD_ELEMENTS_PER_BLOB);
  const hash = sha256.create().update(utf8ToBytes('FSBLOBVERIFY_V1_')).update(degree);
  return curve.fr.reduce(hash.update(blob).update(commitment).digest());
}
