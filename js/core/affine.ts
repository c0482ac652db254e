// Converts between bigint coordinates and the plain form of a point.
import { readObject } from './arguments.js';
import { bigIntToLittleEndian, concatBytes, isAllZero, littleEndianToBigInt } from './bytes.js';
import { MillerloopError, typeError } from './errors.js';
import type { CurveParameters } from './internal.js';

const halves = (bytes: Uint8Array) => [
  bytes.subarray(0, bytes.length / 2),
  bytes.subarray(bytes.length / 2),
];

export function plainToAffine({ fpBytes }: CurveParameters, plain: Uint8Array): object | null {
  function toElement(bytes: Uint8Array): object | bigint {
    if (bytes.length === fpBytes) return littleEndianToBigInt(bytes);
    const [c0, c1] = halves(bytes).map(toElement);
    return { c0, c1 };
  }

  if (isAllZero(plain)) return null;
  const [x, y] = halves(plain).map(toElement);
  return { x, y };
}

/** The result is canonical, but has not been checked against the curve or the subgroup. */
export function affineToPlain(
  { p, fpBytes }: CurveParameters,
  degree: number,
  coordinates: unknown,
): Uint8Array {
  if (coordinates === null) return new Uint8Array(2 * degree * fpBytes);

  function readElement(value: unknown, name: string, count: number): Uint8Array[] {
    if (count > 1) {
      const pair = readObject(value, name);
      return ['c0', 'c1'].flatMap((half) => readElement(pair[half], `${name}.${half}`, count / 2));
    }
    if (typeof value !== 'bigint') throw typeError(name, 'a bigint', value);
    if (value >= 0n && value < p) return [bigIntToLittleEndian(value, fpBytes)];
    throw new MillerloopError('NON_CANONICAL', `${name} must be in the range 0 to p − 1`);
  }

  const point = readObject(coordinates, 'coordinates');
  const plain = concatBytes(['x', 'y'].flatMap((axis) => readElement(point[axis], axis, degree)));
  // The plain form would read (0, 0) as the identity.
  if (isAllZero(plain)) {
    throw new MillerloopError('NOT_ON_CURVE', '(0, 0) is not on the curve; the identity is null');
  }
  return plain;
}
