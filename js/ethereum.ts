/**
 * Ethereum: blob commitments (EIP-4844), cell proofs (EIP-7594) and key derivation (EIP-2333).
 *
 * @module
 */
export { backend, init } from './bls12-381.js';
export * from './core/common.js';
export { forEthereumjs, forEthers, forOx, forViem } from './ethereum/adapters.js';
export type { EthereumjsKzg, EthersKzg, OxKzg, ViemKzg } from './ethereum/adapters.js';
export { deriveChildKey, deriveKey, deriveMasterKey } from './ethereum/derive.js';
export { loadKzg, loadKzgVerifier } from './ethereum/load.js';
export { fromBlobs, toBlobs } from './ethereum/packing.js';
export { createSidecar, versionedHash, wrapBlobTransaction } from './ethereum/sidecar.js';
export type { Sidecar, SidecarVersion } from './ethereum/sidecar.js';
export type { BlobKzg, BlobKzgVerifier, BlobSizes, LoadKzgOptions } from './ethereum/types.js';
export type { EthereumSetupFile, EthereumSetupJson } from './proofs/kzg/types.js';
