// Converts between bigint coordinates and the plain form of a point.
import { readObject } from './arguments.js';
import { bigIntToLittleEndian, concatBytes, isAllZero, littleEndianToBigInt } from './bytes.js';
import { MillerloopError, typeError } from './errors.js';
import type { CurveParameters } from './internal.js';

export function plainToAffine({ fpBytes }: CurveParameters, plain: Uint8Array): object | null {
  if (isAllZero(plain)) return null;
  const at = (i: number) => littleEndianToBigInt(plain.subarray(i * fpBytes, (i + 1) * fpBytes));
  if (plain.length === 2 * fpBytes) return { x: at(0), y: at(1) };
  return { x: { c0: at(0), c1: at(1) }, y: { c0: at(2), c1: at(3) } };
}

/** The result is canonical, but has not been checked against the curve or the subgroup. */
export function affineToPlain(
  { p, fpBytes }: CurveParameters,
  degree: number,
  coordinates: unknown,
): Uint8Array {
  if (coordinates === null) return new Uint8Array(2 * degree * fpBytes);

  function readElement(value: unknown, name: string): Uint8Array {
    if (typeof value !== 'bigint') throw typeError(name, 'a bigint', value);
    if (value >= 0n && value < p) return bigIntToLittleEndian(value, fpBytes);
    throw new MillerloopError('NON_CANONICAL', `${name} must be in the range 0 to p − 1`);
  }

  const point = readObject(coordinates, 'coordinates');
  const plain = concatBytes(
    ['x', 'y'].flatMap((axis) => {
      if (degree === 1) return [readElement(point[axis], axis)];
      const pair = readObject(point[axis], axis);
      return [readElement(pair.c0, `${axis}.c0`), readElement(pair.c1, `${axis}.c1`)];
    }),
  );
  // The plain form would read (0, 0) as the identity.
  if (isAllZero(plain)) {
    throw new MillerloopError('NOT_ON_CURVE', '(0, 0) is not on the curve; the identity is null');
  }
  return plain;
}
