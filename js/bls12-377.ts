/**
 * BLS12-377, whose proofs BW6-761 can verify.
 *
 * @module
 */
export * from './curves/bls12-377.entry.js';
