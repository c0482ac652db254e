// The `kzg` objects that other libraries take. Their types are restated, so none is a dependency.
import { readChoice, readOptions } from '../core/arguments.js';
import { bytesToHex, concatBytes } from '../core/bytes.js';
import { MillerloopError, isMalformed, typeError } from '../core/errors.js';
import type { BlobKzg } from './types.js';

/** viem's `Kzg`. */
export interface ViemKzg {
  /** The commitment to a blob. */
  blobToKzgCommitment(blob: Uint8Array): Uint8Array;
  /** The proof that `commitment` is the blob's. */
  computeBlobKzgProof(blob: Uint8Array, commitment: Uint8Array): Uint8Array;
}

/** ethers's `KzgLibrary`. In version 1, a blob's proof is its 128 cell proofs, joined. */
export type EthersKzg = ViemKzg;

/** ox's `Kzg`, in its versions 0 and 1. */
export interface OxKzg extends Pick<
  BlobKzg,
  'blobToKzgCommitment' | 'computeBlobKzgProof' | 'computeCells' | 'verifyCellKzgProofBatch'
> {
  /** The blob's 128 cells, and a proof for each. */
  computeCellsAndKzgProofs(blob: Uint8Array): { cells: Uint8Array[]; proofs: Uint8Array[] };
  /** All cells and proofs, from 64 or more cells in ascending order of index. */
  recoverCellsAndKzgProofs(
    cellIndices: readonly number[],
    cells: readonly Uint8Array[],
  ): { cells: Uint8Array[]; proofs: Uint8Array[] };
}

/** The `KZG` of `@ethereumjs/util`, in which bytes are hex with `0x`. */
export interface EthereumjsKzg {
  /** The commitment to a blob. */
  blobToKzgCommitment(blob: string): `0x${string}`;
  /** `computeBlobKzgProof`. */
  computeBlobProof(blob: string, commitment: string): `0x${string}`;
  /** `verifyKzgProof`. */
  verifyProof(commitment: string, z: string, y: string, proof: string): boolean;
  /** `verifyBlobKzgProofBatch`. */
  verifyBlobProofBatch(blobs: string[], commitments: string[], proofs: string[]): boolean;
  /** The blob's 128 cells. */
  computeCells(blob: string): `0x${string}`[];
  /** `computeCellsAndKzgProofs`. */
  computeCellsAndProofs(blob: string): [`0x${string}`[], `0x${string}`[]];
  /** `recoverCellsAndKzgProofs`. */
  recoverCellsAndProofs(indices: number[], cells: string[]): [`0x${string}`[], `0x${string}`[]];
  /** Whether each cell is at its index in its commitment's blob. */
  verifyCellKzgProofBatch(
    commitments: string[],
    indices: number[],
    cells: string[],
    proofs: string[],
  ): boolean;
}

/** Refuses what `loadKzg` did not give. A forgotten `await` would otherwise fail much later. */
export function checkKzg(kzg: unknown): void {
  if (typeof (kzg as Partial<BlobKzg> | undefined)?.computeCellsAndKzgProofs === 'function') return;
  throw typeError('kzg', 'the result of `await loadKzg()`', kzg);
}

/** The `kzg` option of viem 2, which builds only version 0. For version 1 see `wrapBlobTransaction`. */
export function forViem(kzg: BlobKzg): ViemKzg {
  checkKzg(kzg);
  const { blobToKzgCommitment, computeBlobKzgProof } = kzg;
  return { blobToKzgCommitment, computeBlobKzgProof };
}

/**
 * The `kzg` field of an ethers transaction. With version 1, also set the transaction's
 * `blobWrapperVersion` to 1. The default is 0, as in ethers, which then leaves that field unset.
 */
export function forEthers(kzg: BlobKzg, options?: { version?: 0 | 1 }): EthersKzg {
  const version = readChoice(readOptions(options, ['version']).version, 'version', [0, 1], 0);
  const adapter = forViem(kzg);
  if (version === 0) return adapter;
  return {
    ...adapter,
    computeBlobKzgProof: (blob) => concatBytes(kzg.computeCellsAndKzgProofs(blob)[1]),
  };
}

/** The `kzg` option of ox. */
export function forOx(kzg: BlobKzg): OxKzg {
  const adapter = forViem(kzg);
  const { computeCells, verifyCellKzgProofBatch } = kzg;
  const named = ([cells, proofs]: [Uint8Array[], Uint8Array[]]) => ({ cells, proofs });
  return {
    ...adapter,
    computeCells,
    verifyCellKzgProofBatch,
    computeCellsAndKzgProofs: (blob) => named(kzg.computeCellsAndKzgProofs(blob)),
    recoverCellsAndKzgProofs: (indices, cells) =>
      named(kzg.recoverCellsAndKzgProofs(indices, cells)),
  };
}

const hex = (bytes: Uint8Array) => `0x${bytesToHex(bytes)}` as const;
const hexLists = ([cells, proofs]: Uint8Array[][]): [`0x${string}`[], `0x${string}`[]] => [
  cells.map(hex),
  proofs.map(hex),
];

/** The `customCrypto.kzg` of an ethereumjs `Common`. */
export function forEthereumjs(kzg: BlobKzg): EthereumjsKzg {
  checkKzg(kzg);
  return {
    blobToKzgCommitment: (blob) => hex(kzg.blobToKzgCommitment(blob)),
    computeBlobProof: (blob, commitment) => hex(kzg.computeBlobKzgProof(blob, commitment)),
    verifyProof(commitment, z, y, proof) {
      try {
        return kzg.verifyKzgProof(commitment, z, y, proof);
      } catch (error) {
        if (!isMalformed(error)) throw error;
        // The precompile takes any error without this word for a revert, not for invalid input.
        throw new MillerloopError(error.code, `${error.message} (C_KZG_BADARGS)`);
      }
    },
    verifyBlobProofBatch: kzg.verifyBlobKzgProofBatch,
    computeCells: (blob) => kzg.computeCells(blob).map(hex),
    computeCellsAndProofs: (blob) => hexLists(kzg.computeCellsAndKzgProofs(blob)),
    recoverCellsAndProofs: (indices, cells) =>
      hexLists(kzg.recoverCellsAndKzgProofs(indices, cells)),
    verifyCellKzgProofBatch: kzg.verifyCellKzgProofBatch,
  };
}
