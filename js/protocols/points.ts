import { MillerloopError } from '../core/errors.js';
import type { CurveName, GroupName, Point } from '../core/types.js';

/** Returns `point`, unless it is the identity. */
export function refuseIdentity<C extends CurveName, G extends GroupName>(
  point: Point<C, G>,
  name: string,
): Point<C, G> {
  if (!point.isIdentity()) return point;
  throw new MillerloopError('IDENTITY_POINT', `${name} must not be the point at infinity`);
}
