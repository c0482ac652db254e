// Readers of untrusted arguments. Each takes the argument's name, for its error message.
import { adviceOnHexText, encodeText, parseHex } from './bytes.js';
import { MillerloopError, typeError } from './errors.js';
import { isRecord, isUint8Array } from './kinds.js';

/** The longest list of points, scalars or pairs that one call takes. */
export const MAX_LIST_LENGTH = 2 ** 22;

/**
 * Reads `Bytes`, of exactly `length` bytes if that is given. The result may share the caller's
 * memory, so do not change or keep it. It is never a `Buffer`, whose `slice` does not copy.
 */
export function readBytes(value: unknown, name: string, length?: number): Uint8Array {
  let bytes: Uint8Array;
  if (typeof value === 'string') bytes = parseHex(value, name);
  else if (isUint8Array(value)) bytes = plainView(value);
  else throw typeError(name, 'a Uint8Array or a hex string', value);
  if (length !== undefined && bytes.length !== length) {
    throw new MillerloopError(
      'INVALID_LENGTH',
      `${name} must be ${length} bytes long, but is ${bytes.length}${adviceOnHexText(bytes)}`,
    );
  }
  return bytes;
}

function plainView(bytes: Uint8Array): Uint8Array {
  if (bytes.constructor === Uint8Array) return bytes;
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Reads a message or plaintext. A string is refused, as it could be meant as text or as hex. */
export function readMessage(value: unknown, name: string): Uint8Array {
  if (isUint8Array(value)) return plainView(value);
  if (typeof value !== 'string') throw typeError(name, 'a Uint8Array', value);
  throw new MillerloopError(
    'INVALID_TYPE',
    `${name} must be a Uint8Array, but is a string: use utf8ToBytes for text or hexToBytes for hex`,
  );
}

/** Reads a DST, a context or an identity: bytes, or text taken as UTF-8. */
export function readText(value: unknown, name: string): Uint8Array {
  if (typeof value === 'string') return encodeText(value, name);
  if (isUint8Array(value)) return plainView(value);
  throw typeError(name, 'a string or a Uint8Array', value);
}

/** Refuses a list of more than `limit` items. */
export function checkLimit(length: number, name: string, limit = MAX_LIST_LENGTH): void {
  if (length <= limit) return;
  throw new MillerloopError('LIMIT_EXCEEDED', `${name} has ${length} items; the limit is ${limit}`);
}

/** Reads an array of at most `limit` items. Holes become `undefined`, so `map` cannot skip them. */
export function readArray(value: unknown, name: string, limit = MAX_LIST_LENGTH): unknown[] {
  if (!Array.isArray(value)) throw typeError(name, 'an array', value);
  checkLimit(value.length, name, limit);
  return Array.from(value);
}

/** Refuses two lists of different lengths. */
export function checkSameLength(a: number, aName: string, b: number, bName: string): void {
  if (a === b) return;
  throw new MillerloopError(
    'LENGTH_MISMATCH',
    `${aName} and ${bName} must be equally long, but have ${a} and ${b} items`,
  );
}

/** Reads an integer in `min` … `max`. */
export function readInteger(
  value: unknown,
  name: string,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value !== 'number') throw typeError(name, 'a number', value);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new MillerloopError(
    'INVALID_ARGUMENT',
    `${name} must be an integer from ${min} to ${max}, but is ${value}`,
  );
}

/** Reads an optional boolean. */
export function readBoolean(value: unknown, name: string, fallback: boolean): boolean {
  if (value === undefined) return fallback;
  if (typeof value !== 'boolean') throw typeError(name, 'a boolean', value);
  return value;
}

/** Reads one of `choices`. Without a `fallback`, the argument is required. */
export function readChoice<T extends string | number>(
  value: unknown,
  name: string,
  choices: readonly T[],
  fallback?: T,
): T {
  if (value === undefined && fallback !== undefined) return fallback;
  if (choices.includes(value as T)) return value as T;
  const listed = choices.map((choice) => JSON.stringify(choice)).join(', ');
  throw new MillerloopError('INVALID_ARGUMENT', `${name} must be one of ${listed}`);
}

/** Reads an object whose fields are still to be checked. */
export function readObject(value: unknown, name: string): Readonly<Record<string, unknown>> {
  if (isRecord(value)) return value;
  throw typeError(name, 'an object', value);
}

/** Reads optional settings. A key outside `known` is refused, so a misspelling is not ignored. */
export function readOptions<K extends string>(
  value: unknown,
  known: readonly K[],
  name = 'options',
): { readonly [key in K]?: unknown } {
  if (value === undefined) return {};
  const options = readObject(value, name);
  const stray = Object.keys(options).find((key) => !known.includes(key as K));
  if (stray === undefined) return options as { [key in K]?: unknown };
  throw new MillerloopError(
    'INVALID_ARGUMENT',
    `${name} has no setting "${stray}"; it takes ${known.join(', ')}`,
  );
}
