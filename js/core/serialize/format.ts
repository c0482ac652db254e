// JSON that round-trips values: docs/formats.md describes it. Each thing that JSON lacks becomes an
// object with the field `$millerloop`, which holds the format's version.
import { MillerloopError } from '../errors.js';

export const MARKER = '$millerloop';
export const VERSION = 1;

/** The classes that are written, each as the hex of its default encoding. */
export const CLASSES = [
  'Fr',
  'G1',
  'G2',
  'GT',
  'CompressedGT',
  'FrVector',
  'G1Vector',
  'G2Vector',
] as const;

/** Decimal conversion takes quadratic time, and some engines cap a bigint. */
export const MAX_BIGINT_DIGITS = 20_000;

export const fieldPath = (path: string, key: string) =>
  /^[a-z_$][\w$]{0,39}$/i.test(key)
    ? `${path}.${key}`
    : `${path}[${JSON.stringify(key.slice(0, 40))}]`;

export const bigintLimitError = (path: string) =>
  new MillerloopError('LIMIT_EXCEEDED', `${path} has more than ${MAX_BIGINT_DIGITS} digits`);
