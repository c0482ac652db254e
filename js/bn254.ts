/**
 * BN254, Ethereum's alt_bn128. It has about 100 bits of security.
 *
 * @module
 */
export * from './curves/bn254.entry.js';
