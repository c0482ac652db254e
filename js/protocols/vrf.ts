// A key has exactly one BLS signature on a message, so the signature's hash is a VRF output.
import type { Bytes } from '../core/bytes.js';
import type { Curve } from '../core/internal.js';
import type { CurveName } from '../core/types.js';
import type { Verdict } from '../core/verdict.js';
import { protocolSuite } from './bls/create.js';
import { verifier } from './bls/suite.js';
import type { BlsSuite, PointInput } from './bls/types.js';
import { hashToBytes } from './domains.js';
import { refuseIdentity } from './points.js';

/** A verifiable random function. */
export interface Vrf<C extends CurveName = CurveName> {
  /** The BLS suite of its keys and proofs. Use it to make keys, and with `threshold`. */
  readonly suite: BlsSuite<C, 'G1'>;
  /** The one proof that this key has for the message. */
  prove(secretKey: Bytes, message: Uint8Array): Uint8Array;
  /** Whether the proof is valid. A malformed key or proof gives `false`. */
  verify(publicKey: PointInput<C, 'G2'>, message: Uint8Array, proof: PointInput<C, 'G1'>): boolean;
  /** `verify`, with the reason for a refusal. */
  check(publicKey: PointInput<C, 'G2'>, message: Uint8Array, proof: PointInput<C, 'G1'>): Verdict;
  /** The 32 random bytes of a proof, however it is encoded. This does not verify the proof. */
  output(proof: PointInput<C, 'G1'>): Uint8Array;
}

/** The `vrf` object of a curve. */
export function createVrf<C extends CurveName>(curve: Curve<C>): Vrf<C> {
  const { core, suite } = protocolSuite(curve, 'VRF');
  return Object.freeze<Vrf<C>>({
    suite,
    prove: suite.sign,
    ...verifier(core, 'proof'),
    output(proof) {
      const point = refuseIdentity(core.readSignature(proof, 'proof'), 'proof');
      return hashToBytes(curve, 'VRF-OUTPUT', [point.toBytes()]);
    },
  });
}
