// The only part of the drand entry that needs BN254, kept apart so that bundlers can drop it.
import { curve as bls12381 } from '../curves/bls12-381.js';
import { curve as bn254 } from '../curves/bn254.js';
import { checkBeacon, type Beacon } from './beacon.js';
import { readChain, type AnyChainInfo } from './chain.js';

/**
 * Whether the chain signed this beacon, and its `randomness`, if given, is right. A malformed
 * beacon gives `false`; an `info` with a wrong hash or an unknown scheme throws.
 */
export function verifyBeacon(info: AnyChainInfo, beacon: Beacon): boolean {
  const chain = readChain(info);
  return chain.scheme.curve === 'bn254'
    ? checkBeacon(bn254, chain, beacon)
    : checkBeacon(bls12381, chain, beacon);
}
