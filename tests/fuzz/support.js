// A mutation fuzzer on fast-check. A failure prints its seed and the shortest edits that cause it.
import fc from 'fast-check';
import { EFFORT, SEED } from '../support/effort.js';

/** Checks `property` on `runs` inputs, times the effort. */
export function fuzz(runs, arbitrary, property) {
  const isAsync = property[Symbol.toStringTag] === 'AsyncFunction';
  const settings = { seed: SEED, numRuns: Math.ceil(runs * EFFORT), includeErrorInReport: true };
  return fc.assert((isAsync ? fc.asyncProperty : fc.property)(arbitrary, property), settings);
}

const NEVER_THE_INPUTS_FAULT = ['INTERNAL', 'OUT_OF_MEMORY'];

/** Swallows a proper refusal of the input, and throws anything else. */
export function acceptRefusal(error) {
  const isProper =
    error?.name === 'MillerloopError' && !NEVER_THE_INPUTS_FAULT.includes(error.code);
  if (!isProper) throw error;
}

/** The result of `read`, or `undefined` if it properly refuses its input. */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    return acceptRefusal(error);
  }
}

/** The result of another library's `read`, or `undefined` if it throws. */
export function unlessThrown(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const hex = (bytes) => bytes && Buffer.from(bytes).toString('hex');
export const bigEndian = (value, size) =>
  Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex');
export const littleEndian = (value, size) => bigEndian(value, size).reverse();
export const toBigInt = (bytes) => BigInt(`0x0${hex(bytes)}`);

/** Numbers at the edges of both fields, in both byte orders. */
export function edgeElements({ p, r, fpBytes, frBytes }) {
  const near = (modulus, size) =>
    [0n, 1n, modulus / 2n, modulus - 1n, modulus, modulus + 1n, 256n ** BigInt(size) - 1n].flatMap(
      (value) => [bigEndian(value, size), littleEndian(value, size)],
    );
  return [...near(p, fpBytes), ...near(r, frBytes)];
}

const COUNTS = [0, 1, 2, 3, 4, 8, 32, 33, 48, 128, 2 ** 16, 2 ** 22 + 1, 2 ** 31, 2 ** 32 - 1];

const overwritten = (bytes, at, part) => {
  const copy = Buffer.from(bytes);
  copy.set(part.subarray(0, bytes.length - at), at);
  return copy;
};
const spliced = (bytes, at, count, part) =>
  Buffer.concat([bytes.subarray(0, at), part, bytes.subarray(at + count)]);

/** Each edit takes the bytes, a place in them, an arbitrary number, and a word of the dictionary. */
const EDITS = {
  flip: (bytes, at, n) => overwritten(bytes, at, Buffer.of(bytes[at] ^ (1 << (n % 8)))),
  flags: (bytes, at, n) => overwritten(bytes, at, Buffer.of((bytes[at] & 0x1f) | (n << 5))),
  set: (bytes, at, n) => overwritten(bytes, at, Buffer.of(n)),
  count: (bytes, at, n) => overwritten(bytes, at, littleEndian(COUNTS[n % COUNTS.length], 4)),
  word: (bytes, at, _, word) => overwritten(bytes, at, word),
  zero: (bytes, at, _, word) => overwritten(bytes, at, Buffer.alloc(2 * word.length)),
  copy: (bytes, at, n, word) =>
    overwritten(
      bytes,
      at,
      bytes.subarray((n * word.length) % bytes.length).subarray(0, word.length),
    ),
  insert: (bytes, at, _, word) => spliced(bytes, at, 0, word),
  remove: (bytes, at, n) => spliced(bytes, at, 1 + (n % 64), Buffer.of()),
  cut: (bytes, at) => bytes.subarray(0, at),
};
// A changed length is mostly refused at once, so edits that keep it are the more frequent.
const KINDS = Object.keys(EDITS).flatMap((kind, i) => Array(i < 7 ? 3 : 1).fill(kind));

/**
 * Damaged copies of valid `seeds`, and now and then an intact one. Half of the edits fall on
 * `places`, which should be where fields start. `words` are written over and between the bytes.
 */
export function mutationsOf(seeds, { words, places }) {
  const edit = fc.record({
    kind: fc.constantFrom(...KINDS),
    place: fc.oneof(fc.constantFrom(...places), fc.noBias(fc.nat())),
    number: fc.nat(255),
    word: fc.constantFrom(...words),
  });
  const edits = fc.oneof(
    { weight: 1, arbitrary: fc.constant([]) },
    { weight: 19, arbitrary: fc.array(edit, { minLength: 1, maxLength: 3 }) },
  );
  const apply = (bytes, { kind, place, number, word }) =>
    bytes.length === 0 ? word : EDITS[kind](bytes, place % bytes.length, number, word);
  return fc
    .tuple(fc.constantFrom(...seeds), edits)
    .map(([seed, list]) => new Uint8Array(list.reduce(apply, Buffer.from(seed))));
}

/** `count` places that are `step` apart. */
export const every = (step, count, start = 0) =>
  Array.from({ length: count }, (_, i) => start + i * step);

/**
 * Copies of a JSON value in which one part, at any depth, is dropped or replaced. A function among
 * `values` makes the new part from the old.
 */
export function replacementsIn(json, values) {
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, item]) => [
      [key],
      ...pathsIn(item).map((path) => [key, ...path]),
    ]);
  const paths = pathsIn(json);
  const partAt = (value, path) => path.reduce((part, key) => part[key], value);
  const replacement = fc.oneof(
    fc.constantFrom(undefined, null, [], {}, '', -1, 0, 1, 0.5, NaN, 2 ** 53, -1n),
    { weight: 2, arbitrary: fc.constantFrom(...values) },
    fc.constantFrom(...paths.map((path) => partAt(json, path))),
    fc.anything({ maxDepth: 2, withBigInt: true, withTypedArray: true, withNullPrototype: true }),
  );
  return fc.tuple(fc.constantFrom(...paths), replacement).map(([path, value]) => {
    const copy = structuredClone(json);
    partAt(copy, path.slice(0, -1))[path.at(-1)] =
      typeof value === 'function' ? value(partAt(json, path)) : value;
    return copy;
  });
}
