import type { Bytes } from '../core/bytes.js';
import type { EthereumSetupFile, KzgSetup } from '../proofs/kzg/types.js';

/** The settings of `loadKzg`. */
export interface LoadKzgOptions {
  /** Replaces the mainnet setup. It needs 4,096 powers in G1 and 65 in G2. */
  setup?: EthereumSetupFile | KzgSetup<'bls12-381'>;
  /** Builds the prover's tables now, so that no later call stops to build one. */
  precompute?: boolean;
}

/** The sizes that EIP-4844 and EIP-7594 fix. */
export interface BlobSizes {
  /** 131,072. */
  readonly BYTES_PER_BLOB: number;
  /** 2,048. */
  readonly BYTES_PER_CELL: number;
  /** 48. */
  readonly BYTES_PER_COMMITMENT: number;
  /** 32. */
  readonly BYTES_PER_FIELD_ELEMENT: number;
  /** 48. */
  readonly BYTES_PER_PROOF: number;
  /** 128. */
  readonly CELLS_PER_EXT_BLOB: number;
  /** 4,096. */
  readonly FIELD_ELEMENTS_PER_BLOB: number;
  /** 64. */
  readonly FIELD_ELEMENTS_PER_CELL: number;
}

/**
 * The checks of EIP-4844 and EIP-7594. As those order, a wrong proof is `false` and malformed
 * input throws. An empty batch is `true`. The methods work detached.
 */
export interface BlobKzgVerifier extends BlobSizes {
  /** Whether the committed polynomial is `y` at `z`: the check of the point evaluation precompile. */
  verifyKzgProof(commitment: Bytes, z: Bytes, y: Bytes, proof: Bytes): boolean;
  /** Whether `commitment` is the blob's. */
  verifyBlobKzgProof(blob: Bytes, commitment: Bytes, proof: Bytes): boolean;
  /** Whether each commitment is its blob's, with one pairing check. */
  verifyBlobKzgProofBatch(
    blobs: readonly Bytes[],
    commitments: readonly Bytes[],
    proofs: readonly Bytes[],
  ): boolean;
  /** Whether each cell is at its index in its commitment's blob. The lists have one item a cell. */
  verifyCellKzgProofBatch(
    commitments: readonly Bytes[],
    cellIndices: readonly number[],
    cells: readonly Bytes[],
    proofs: readonly Bytes[],
  ): boolean;
}

/** All of EIP-4844 and EIP-7594, with the names, arguments and results of `c-kzg`. */
export interface BlobKzg extends BlobKzgVerifier {
  /** The commitment to a blob. */
  blobToKzgCommitment(blob: Bytes): Uint8Array;
  /** The proof of the blob's value at `z`, and that value. */
  computeKzgProof(blob: Bytes, z: Bytes): [proof: Uint8Array, y: Uint8Array];
  /** The proof that `commitment` is the blob's. It does not check that this is so. */
  computeBlobKzgProof(blob: Bytes, commitment: Bytes): Uint8Array;
  /** The blob's 128 cells, of which any 64 determine it. */
  computeCells(blob: Bytes): Uint8Array[];
  /** The blob's 128 cells, and a proof for each. */
  computeCellsAndKzgProofs(blob: Bytes): [cells: Uint8Array[], proofs: Uint8Array[]];
  /** All cells and proofs, from 64 or more cells in ascending order of index. */
  recoverCellsAndKzgProofs(
    cellIndices: readonly number[],
    cells: readonly Bytes[],
  ): [cells: Uint8Array[], proofs: Uint8Array[]];
}
