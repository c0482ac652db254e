// Lists of points as snarkjs stores them, in .zkey and .ptau files.
import { concatBytes, randomBytes } from '../core/bytes.js';
import type { Curve } from '../core/internal.js';
import { accepted } from '../core/refusals.js';
import type { GroupName } from '../core/types.js';
import type { Proofs } from '../core/wasm.js';

/** Points cross into wasm this many at a time, so that its memory stays small. */
const POINTS_PER_CALL = 1 << 16;

/** The subgroup check spends a random 64-bit word on each point. */
const RANDOM_BYTES_PER_POINT = 8;

/** Points as a file stores them: like the plain form, but in Montgomery's. */
export interface StoredPoints {
  readonly name: string;
  readonly group: GroupName;
  readonly bytes: Uint8Array;
  /** The position of the first point in its section, unless the point stands alone. */
  readonly start?: number;
}

/** Converts points to the plain form. They must be on the curve and, unless `trusted`, in the subgroup. */
export function readStoredPoints(
  curve: Curve,
  proofs: Proofs,
  { name, group, bytes, start }: StoredPoints,
  { trusted }: { trusted: boolean },
): Uint8Array {
  const size = (group === 'G1' ? curve.g1 : curve.g2).plainSize;
  const parts = [];
  for (let first = 0; first * size < bytes.length; first += POINTS_PER_CALL) {
    const stored = bytes.subarray(first * size, (first + POINTS_PER_CALL) * size);
    const randomLength = (stored.length / size) * RANDOM_BYTES_PER_POINT;
    const plain = trusted
      ? proofs.exports.stored_points_on_curve(group, stored)
      : proofs.exports.stored_points_in_subgroup(group, stored, randomBytes(randomLength));
    parts.push(
      accepted(plain, (index) =>
        start === undefined ? name : `${name}[${start + first + index}]`,
      ),
    );
  }
  return parts.length === 1 ? parts[0] : concatBytes(parts);
}
