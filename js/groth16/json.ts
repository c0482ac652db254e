// Reads and writes the numbers and points in snarkjs's JSON.
import { isAllZero } from '../core/bytes.js';
import { MillerloopError, type ErrorCode } from '../core/errors.js';
import type { Curve, Group } from '../core/internal.js';
import { describeType, isUint8Array } from '../core/kinds.js';
import type { CurveName, GroupName, Point } from '../core/types.js';

/** The names that snarkjs and its relatives give the curves. The first is the one to write. */
const CURVE_NAMES: Readonly<Record<CurveName, readonly string[]>> = {
  bn254: ['bn128', 'bn254', 'altbn128'],
  'bls12-381': ['bls12381'],
  'bls12-377': ['bls12377'],
  'bw6-761': ['bw6761'],
};

/** Far more digits than any coordinate has. Parsing a BigInt takes quadratic time. */
const MAX_DIGITS = 1000;

/** The name that snarkjs gives a curve. */
export function snarkjsName(curve: CurveName): string {
  return CURVE_NAMES[curve][0];
}

/** The curve that a file's `curve` field means. */
export function curveNamed(label: unknown): CurveName | undefined {
  if (typeof label !== 'string') return undefined;
  const simple = label.toLowerCase().replace(/[^a-z0-9]/g, '');
  return (Object.keys(CURVE_NAMES) as CurveName[]).find((name) =>
    CURVE_NAMES[name].includes(simple),
  );
}

/** Whether a file's `protocol` field means Groth16. */
export function isGroth16(label: unknown): boolean {
  return typeof label === 'string' && label.toLowerCase() === 'groth16';
}

/** Windows PowerShell redirects output as UTF-16. */
function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Puts quotes around the numbers in valid JSON, which `JSON.parse` would round. */
function quoteNumbers(text: string): string {
  let inString = false;
  return text.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') inString = !inString;
    if (inString || token === '"') return token;
    // A float such as 1.0 is exact only while it is short.
    return `"${token.replace(/^(\d{1,15})\.0+$/, '$1')}"`;
  });
}

/** Reads one kind of document, and reports its faults under one error code. */
export class JsonReader<C extends CurveName> {
  constructor(
    private readonly curve: Curve<C>,
    private readonly code: ErrorCode,
  ) {}

  fault(message: string): MillerloopError {
    return new MillerloopError(this.code, message);
  }

  /** Parses text or a file's bytes. Anything else is taken as parsed already. */
  parse(value: unknown, name: string): unknown {
    if (typeof value !== 'string' && !isUint8Array(value)) return value;
    const text = (typeof value === 'string' ? value : decodeText(value)).trim();
    let parsed: unknown;
    try {
      parsed = JSON.parse(text);
    } catch (cause) {
      const hint = text.startsWith('zkey')
        ? 'it is a .zkey file, whose key is loadProvingKey(zkey).verificationKey()'
        : /^[^\n{[]*\.json$/i.test(text)
          ? 'pass the content of the file, not its path'
          : (cause as Error).message;
      throw this.fault(`${name} is not JSON: ${hint}`);
    }
    return /[[:,]\s*-?\d/.test(text) ? JSON.parse(quoteNumbers(text)) : parsed;
  }

  object(value: unknown, name: string): Readonly<Record<string, unknown>> {
    if (typeof value === 'object' && value && !Array.isArray(value)) {
      return value as Record<string, unknown>;
    }
    throw this.fault(`${name} must be an object, but is ${describeType(value)}`);
  }

  list(value: unknown, name: string): readonly unknown[] {
    if (Array.isArray(value)) return value;
    throw this.fault(`${name} must be a list, but is ${describeType(value)}`);
  }

  /** Reads an integer in 0 … bound − 1. */
  integer(value: unknown, name: string, bound: bigint): bigint {
    if (typeof value === 'number' && !Number.isSafeInteger(value)) {
      throw new MillerloopError(
        'INVALID_ARGUMENT',
        `${name} is a number but not a safe integer, so it may have been rounded: pass a string or a bigint`,
      );
    }
    const isNumeral =
      typeof value === 'string' && value.length <= MAX_DIGITS && /^(\d+|0x[\da-f]+)$/i.test(value);
    if (!isNumeral && typeof value !== 'number' && typeof value !== 'bigint') {
      throw this.fault(`${name} must be an unsigned integer, in decimal or in hex with 0x`);
    }
    const integer = BigInt(value as string | number | bigint);
    if (integer >= 0n && integer < bound) return integer;
    throw this.fault(`${name} is ${integer < 0n ? 'negative' : 'not below the modulus'}`);
  }

  /** Reads a point into the plain form. The curve and the subgroup are still to be checked. */
  point(group: Group<C>, value: unknown, name: string): Uint8Array {
    const { p, fpBytes } = this.curve;
    const degree = group.plainSize / (2 * fpBytes);
    const coordinates = this.list(value, name);
    if (coordinates.length !== 2 && coordinates.length !== 3) {
      throw this.fault(`${name} must be [x, y, z], but has ${coordinates.length} items`);
    }
    const [x, y, z] = Array.from(coordinates, (coordinate, i) => {
      const at = `${name}[${i}]`;
      if (degree === 1) return [this.integer(coordinate, at, p)];
      const halves = this.list(coordinate, at);
      if (halves.length !== 2) throw this.fault(`${at} must be [c0, c1]`);
      return Array.from(halves, (half, j) => this.integer(half, `${at}[${j}]`, p));
    });
    const is = (element: bigint[], small: bigint) => element[0] === small && !element[1];
    if (z && is(z, 0n) && is(x, 0n) && is(y, 1n)) return new Uint8Array(group.plainSize);
    if (z && !is(z, 1n)) {
      throw this.fault(`${name} must have z = 1, or be the identity [0, 1, 0]`);
    }
    const plain = new Uint8Array(group.plainSize);
    const words = new DataView(plain.buffer);
    [...x, ...y].forEach((number, i) => {
      for (let at = 0; at < fpBytes; at += 8, number >>= 64n) {
        words.setBigUint64(i * fpBytes + at, number, true);
      }
    });
    if (isAllZero(plain)) throw new MillerloopError('NOT_ON_CURVE', `${name} is not on the curve`);
    return plain;
  }
}

/** Writes a point as snarkjs does. `T` is `string[]` over the prime field, and else `string[][]`. */
export function pointToJson<T, C extends CurveName>(
  curve: Curve<C>,
  point: Point<C, GroupName>,
): T {
  const affine = point.toAffine();
  const coordinates = affine ? [affine.x, affine.y, 1n] : [0n, 1n, 0n];
  const isQuadratic = point.group === 'G2' && curve.g2Degree === 2;
  return coordinates.map((coordinate) => {
    if (typeof coordinate !== 'bigint') return [`${coordinate.c0}`, `${coordinate.c1}`];
    return isQuadratic ? [`${coordinate}`, '0'] : `${coordinate}`;
  }) as T;
}
