import { sha256 } from '@noble/hashes/sha2.js';
import { readBytes, readObject } from '../core/arguments.js';
import { equalBytes, type Bytes } from '../core/bytes.js';
import { typeError, unlessMalformed } from '../core/errors.js';
import type { Curve } from '../core/internal.js';
import type { CurveName } from '../core/types.js';
import { curve as bls12381 } from '../curves/bls12-381.js';
import { readChain, type Chain, type AnyChainInfo } from './chain.js';
import { networkOf, roundMessage } from './network.js';

/** A chain's `/public/<round>` reply. */
export interface Beacon {
  /** The round, from 1. */
  readonly round: number;
  /** The network's signature. */
  readonly signature: Bytes;
  /** The signature of the round before. Only a chained scheme reads it. */
  readonly previous_signature?: Bytes;
  /** SHA-256 of the signature. It is checked where given. */
  readonly randomness?: Bytes;
}

/** Checks a beacon of a chain whose scheme is on `curve`. */
export function checkBeacon<C extends CurveName>(
  curve: Curve<C>,
  chain: Chain,
  value: unknown,
): boolean {
  const { suite, key } = networkOf(curve, chain);
  const beacon = readObject(value, 'beacon');
  const { round } = beacon;
  if (typeof round !== 'number') throw typeError('beacon.round', 'a number', round);
  const field = (name: keyof Beacon) => readBytes(beacon[name], `beacon.${name}`);

  const isValid = unlessMalformed(() => {
    const bytes = field('signature');
    if (!Number.isSafeInteger(round) || round < 1) return false;
    if (beacon.randomness !== undefined && !equalBytes(field('randomness'), sha256(bytes))) {
      return false;
    }
    if (chain.scheme.chained && beacon.previous_signature === undefined) return false;
    const previous = chain.scheme.chained ? field('previous_signature') : undefined;
    const signature = suite.readSignature(bytes, 'beacon.signature');
    return suite.verify(key, suite.hash(roundMessage(chain, round, previous)), signature);
  });
  return isValid ?? false;
}

/**
 * `verifyBeacon` for quicknet and the other chains on BLS12-381. A bundle that uses only this
 * leaves out BN254, which evmnet needs.
 */
export function verifyBls12381Beacon(info: AnyChainInfo, beacon: Beacon): boolean {
  return checkBeacon(bls12381, readChain(info), beacon);
}
