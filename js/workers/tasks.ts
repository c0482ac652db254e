// What a worker can do. Inputs have passed the type checks of the pool's own thread.
import type { Bytes } from '../core/bytes.js';
import type { Curve, Group } from '../core/internal.js';
import type { CurveName, GroupName, Pair, Point } from '../core/types.js';
import type { Proofs } from '../core/wasm.js';
import { type PlainClaim } from '../proofs/groth16/claim.js';
import { quotient } from '../proofs/groth16/prover.js';
import { allHold, type KeyReader } from '../proofs/groth16/verifier.js';
import type { PlainVerifyingKey } from '../proofs/groth16/verifying-key.js';
import type { Circuit } from '../proofs/groth16/zkey.js';
import { readStoredPoints, type StoredPoints } from '../proofs/stored-points.js';
import { Ciphersuite, type Settings } from '../protocols/bls/ciphersuite.js';
import { signingCalls } from '../protocols/bls/suite.js';
import { blob } from './blob-task.js';

/** What a worker keeps for a curve. */
export interface Context {
  readonly curve: Curve;
  readonly proofs: Proofs;
  readonly keys: KeyReader<CurveName>;
}

/** A point as the caller gave it: encoded, or decoded already and so in the plain form. */
export type SentPoint = Bytes | { readonly plain: Uint8Array };

/** An entry of a batch of signatures. */
export interface SentSignature {
  readonly publicKey: SentPoint;
  readonly message: Uint8Array;
  readonly signature: SentPoint;
}

/** A curve's group by its name. */
export const groupOf = (curve: Curve, name: GroupName) =>
  (name === 'G1' ? curve.g1 : curve.g2) as Group;

/** The result of `use`, after which `secret` is wiped. */
function wiping<T>(secret: Uint8Array, use: () => T): T {
  try {
    return use();
  } finally {
    secret.fill(0);
  }
}

export const TASKS = {
  blob,

  /** The sum of multiples, in the plain form. The scalars may be a witness. */
  msm({ curve }: Context, input: { group: GroupName; points: Uint8Array; scalars: Uint8Array }) {
    const group = groupOf(curve, input.group);
    const scalars = curve.fr.vectorFromPlain(input.scalars);
    return wiping(input.scalars, () =>
      group.toPlain(group.Point.msm(group.vectorFromPlain(input.points), scalars), 'sum'),
    );
  },

  /** The encoded product of the pairings of two lists' points. */
  pairingProduct({ curve }: Context, input: { ps: Uint8Array; qs: Uint8Array }) {
    const qs = [...curve.g2.vectorFromPlain(input.qs)];
    const pairs = Array.from(curve.g1.vectorFromPlain(input.ps), (p, i): Pair => [p, qs[i]]);
    return curve.pairingProduct(pairs).toBytes();
  },

  verifySignatures(
    { curve }: Context,
    { settings, items }: { settings: Settings<CurveName>; items: SentSignature[] },
  ) {
    const suite = new Ciphersuite(curve, settings);
    // A key that repeats must stay one object, as that is how the batch merges its pairings.
    const seen = new Map<string, Point>();
    const received = (group: Group, point: SentPoint) => {
      if (typeof point === 'string' || !('plain' in point)) return point;
      const id = `${group.name}${String.fromCharCode(...point.plain)}`;
      if (!seen.has(id)) seen.set(id, group.fromPlain(point.plain));
      return seen.get(id) as Point;
    };
    return signingCalls(suite).verifyBatch(
      items.map(({ publicKey, message, signature }) => ({
        publicKey: received(suite.keys, publicKey),
        message,
        signature: received(suite.signatures, signature),
      })),
    );
  },

  verifyGroth16: ({ keys }: Context, input: { key: PlainVerifyingKey; claims: PlainClaim[] }) =>
    allHold(keys.check(input.key), input.claims),

  readKeyPoints: ({ curve, proofs }: Context, input: { points: StoredPoints; trusted: boolean }) =>
    readStoredPoints(curve, proofs, input.points, input),

  quotient: ({ proofs }: Context, input: { circuit: Circuit; witness: Uint8Array }) =>
    wiping(input.witness, () => quotient(proofs, input.circuit, input.witness)),
};
