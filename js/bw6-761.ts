/**
 * BW6-761, whose scalar field is the base field of BLS12-377.
 *
 * @module
 */
export * from './curves/bw6-761.entry.js';
