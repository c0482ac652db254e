/**
 * BLS24-509, for 192 bits of security.
 *
 * @module
 */
export * from './curves/bls24-509.entry.js';
