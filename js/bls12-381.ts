/**
 * BLS12-381, the curve of Ethereum's consensus layer, Zcash and drand.
 *
 * @module
 */
import { curve } from './curves/bls12-381.js';
import { createBlsWithEthereum } from './protocols/bls/create.js';

export * from './curves/bls12-381.entry.js';

/** BLS signatures, with aggregation, batch verification and Ethereum's suite. */
export const bls = /* @__PURE__ */ createBlsWithEthereum(curve);
