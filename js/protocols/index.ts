// The factories that each curve entry applies to its curve.
export { createBlind } from './blind.js';
export { createBls, createBlsWithEthereum } from './bls/create.js';
export { createIbe } from './ibe.js';
export { createSchnorr } from './schnorr.js';
export { createThreshold } from './threshold.js';
export { createTripartite } from './tripartite.js';
export { createVrf } from './vrf.js';
