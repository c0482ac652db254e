// The protocols' public types.
export type { Blind } from './blind.js';
export type * from './bls/types.js';
export type { Ibe } from './ibe.js';
export type { Schnorr } from './schnorr.js';
export type {
  BadPartialsError,
  KeyShare,
  PartialSignature,
  Threshold,
  ThresholdContext,
} from './threshold.js';
export type { SharedKeyOptions, Tripartite } from './tripartite.js';
export type { Vrf } from './vrf.js';
