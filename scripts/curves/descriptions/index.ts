import type { Description } from '../description.js';
import { bls12_377 } from './bls12-377.js';
import { bls12_381 } from './bls12-381.js';
import { bls24_509 } from './bls24-509.js';
import { bn254 } from './bn254.js';
import { bw6_761 } from './bw6-761.js';

/** Every curve of the package, in the order of their ids. */
export const DESCRIPTIONS: readonly Description[] = [
  bls12_381,
  bn254,
  bls12_377,
  bw6_761,
  bls24_509,
];
