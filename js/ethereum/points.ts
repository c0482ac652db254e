// The points of a setup in the forms that blobs need. The build derives mainnet's with this too.
import { concatBytes } from '../core/bytes.js';
import type { Curve } from '../core/internal.js';
import type { Proofs } from '../core/wasm.js';
import { setupError, slicePoints, type Powers } from '../proofs/kzg/powers.js';
import type { C } from './blob.js';
import { FIELD_ELEMENTS_PER_BLOB, FIELD_ELEMENTS_PER_CELL } from './sizes.js';

/** Each gives points in the plain form. It may take seconds, and is called once at most. */
export interface SetupPoints {
  /** τ and τ^64 in G2, and then the first 64 powers in G1. */
  verifier(): Uint8Array;
  /** The Lagrange basis, in the order of a blob's elements. */
  lagrange(): Uint8Array;
  /** The transformed powers that cell proofs are made from. */
  cells(): Uint8Array;
}

/** Refuses a setup that is too small for blobs. */
export function pointsOf({ g1, g2 }: Curve<C>, wasm: Proofs, powers: Powers): SetupPoints {
  const g2Count = powers.g2.length / g2.plainSize;
  if (powers.size < FIELD_ELEMENTS_PER_BLOB || g2Count <= FIELD_ELEMENTS_PER_CELL) {
    throw setupError(
      `Blobs need 4096 powers in G1 and 65 in G2, but the setup has ${powers.size} and ${g2Count}`,
    );
  }
  const monomial = slicePoints(g1, powers.g1, 0, FIELD_ELEMENTS_PER_BLOB);
  const { lagrange } = powers;
  return {
    verifier: () =>
      concatBytes([
        ...[1, FIELD_ELEMENTS_PER_CELL].map((power) =>
          slicePoints(g2, powers.g2, power, power + 1),
        ),
        slicePoints(g1, monomial, 0, FIELD_ELEMENTS_PER_CELL),
      ]),
    lagrange: () =>
      lagrange?.length === monomial.length
        ? wasm.exports.blob_order(lagrange)
        : wasm.exports.blob_lagrange_basis(monomial),
    cells: () => wasm.exports.blob_cell_points(monomial),
  };
}
