import { parseHex } from '../bytes.js';
import { MillerloopError, isMalformed, typeError } from '../errors.js';
import type { Curve } from '../internal.js';
import { parseJson } from '../json.js';
import { isObject } from '../kinds.js';
import { checkEncoding, isContent, readDocument, type Content } from '../text.js';
import type { CurveName } from '../types.js';
import {
  CLASSES,
  MARKER,
  MAX_BIGINT_DIGITS,
  VERSION,
  bigintLimitError,
  fieldPath,
} from './format.js';

/** The `parse` function of a curve entry. Its result has the shape that was written, unchecked. */
export type Parse = <T = unknown>(text: Content) => T;

const malformed = (path: string, cause: string) =>
  new MillerloopError('INVALID_FILE', `${path} ${cause}`);

function readFields<C extends CurveName>(curve: Curve<C>, json: object, path: string): object {
  return Object.fromEntries(
    Object.entries(json).map(([key, field]) => [key, read(curve, field, fieldPath(path, key))]),
  );
}

function readBigInt(digits: string, path: string): bigint {
  if (digits.replace('-', '').length > MAX_BIGINT_DIGITS) throw bigintLimitError(path);
  if (/^-?\d+$/.test(digits)) return BigInt(digits);
  throw malformed(path, 'is marked as a bigint, but is no decimal integer');
}

function readMarked<C extends CurveName>(
  curve: Curve<C>,
  { [MARKER]: version, type, curve: curveName, value }: Readonly<Record<string, unknown>>,
  path: string,
): unknown {
  if (version !== VERSION) {
    const message = `${path} is not of format version ${VERSION}, which this release reads`;
    throw new MillerloopError('UNSUPPORTED', message);
  }
  if (type === 'object' && isObject(value) && !Array.isArray(value)) {
    return readFields(curve, value, path);
  }
  if (typeof value !== 'string') throw malformed(path, 'lacks its field "value"');
  if (type === 'bigint') return readBigInt(value, path);
  if (type === 'Uint8Array') return parseHex(value, path);

  const name = CLASSES.find((each) => each === type);
  if (!name) throw malformed(path, 'has an unknown type');
  if (curveName !== curve.name) {
    const other = typeof curveName === 'string' && /^[\w-]{1,20}$/.test(curveName);
    const found = other ? `${curveName}: use the parse of millerloop/${curveName}` : 'no curve';
    throw new MillerloopError('WRONG_CURVE', `${path} is not for ${curve.name}, but for ${found}`);
  }
  try {
    return curve[name].fromBytes(value);
  } catch (error) {
    if (!isMalformed(error)) throw error;
    throw new MillerloopError(error.code, `${path} is no valid ${name}: ${error.message}`);
  }
}

function read<C extends CurveName>(curve: Curve<C>, json: unknown, path: string): unknown {
  if (!isObject(json)) return json;
  if (Array.isArray(json)) return json.map((item, i) => read(curve, item, `${path}[${i}]`));
  return MARKER in json ? readMarked(curve, json, path) : readFields(curve, json, path);
}

/** Makes a curve's `parse`. */
export function createParse<C extends CurveName>(curve: Curve<C>): Parse {
  return <T>(text: Content) => {
    if (!isContent(text)) throw typeError('text', "a string, or a file's bytes", text);
    const json = parseJson(readDocument(text, 'text'), { name: 'text', code: 'INVALID_FILE' });
    checkEncoding(text, 'text');
    return read(curve, json, 'value') as T;
  };
}
