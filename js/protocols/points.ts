import { MillerloopError, isMalformed } from '../core/errors.js';
import type { CurveName, GroupName, Point } from '../core/types.js';

/** Returns `point`, unless it is the identity. */
export function refuseIdentity<C extends CurveName, G extends GroupName>(
  point: Point<C, G>,
  name: string,
): Point<C, G> {
  if (!point.isIdentity()) return point;
  throw new MillerloopError('IDENTITY_POINT', `${name} must not be the point at infinity`);
}

const BAD_VALUE = ['IDENTITY_POINT', 'INVALID_SECRET_KEY', 'INVALID_PUBLIC_KEY', 'INVALID_SHARE'];

/**
 * The result of `read`, or `undefined` if it refuses a value that another party may have sent.
 * A `verify` answers those with `false`, while the caller's own mistakes still throw.
 */
export function unlessInvalid<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const isBadValue = error instanceof MillerloopError && BAD_VALUE.includes(error.code);
    if (isBadValue || isMalformed(error)) return undefined;
    throw error;
  }
}
