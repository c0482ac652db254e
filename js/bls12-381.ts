/**
 * BLS12-381, the curve of Ethereum's consensus layer, Zcash and drand.
 *
 * @module
 */
export * from './curves/bls12-381.entry.js';
