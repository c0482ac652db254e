// Schnorr's proof of a discrete logarithm, made non-interactive by Fiat and Shamir's transform.
import { readBytes, readText } from '../core/arguments.js';
import { randomBytes, type Bytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import type { Curve, Group } from '../core/internal.js';
import { isUint8Array } from '../core/kinds.js';
import type { CurveName, Fr, GroupName, Point, Scalar } from '../core/types.js';
import type { PointInput } from './bls/types.js';
import { hashToScalar } from './domains.js';
import { HEADER_SIZE, hasHeader, writeFormat } from './header.js';
import { refuseIdentity, unlessInvalid } from './points.js';
import { withSecrets, type Secrets } from './secrets.js';

/** Zero-knowledge proofs of knowing a discrete logarithm, in G1 or G2. */
export interface Schnorr<C extends CurveName = CurveName> {
  /**
   * Proves knowledge of `secret`, a non-zero scalar or a secret key, for `publicPoint`, which is
   * `secret · base`. The proof holds for this `context` only.
   */
  prove<G extends GroupName>(
    base: Point<C, G>,
    secret: Scalar<C> | Bytes,
    context: string | Uint8Array,
  ): { publicPoint: Point<C, G>; proof: Uint8Array };
  /** Whether the proof is valid. It is `false` if either point is the identity. */
  verify<G extends GroupName>(
    base: Point<C, G>,
    publicPoint: PointInput<C, NoInfer<G>>,
    context: string | Uint8Array,
    proof: Bytes,
  ): boolean;
}

/** The `schnorr` object of a curve. */
export function createSchnorr<C extends CurveName>(curve: Curve<C>): Schnorr<C> {
  const groupOf = (base: unknown) => (base instanceof curve.G2 ? curve.g2 : curve.g1) as Group<C>;

  function readSecret({ hold, readKey }: Secrets<C>, value: unknown): Fr<C> {
    if (typeof value === 'string' || isUint8Array(value)) return readKey(value, 'secret');
    const secret = curve.fr.read(value, 'secret');
    if (secret !== value) hold(secret);
    if (!secret.isZero()) return secret;
    throw new MillerloopError('INVALID_SECRET_KEY', 'secret must not be zero mod r');
  }

  const challengeOf = (group: Group<C>, points: Uint8Array[], context: Uint8Array) =>
    hashToScalar(curve, `SCHNORR-${group.name}-CHALLENGE`, [...points, context]);

  function readProof(value: unknown): Fr<C>[] | undefined {
    const proof = readBytes(value, 'proof', HEADER_SIZE + 2 * curve.frBytes);
    if (!hasHeader(proof, curve.name, 'Schnorr proof')) return undefined;
    return [...curve.FrVector.fromBytes(proof.subarray(HEADER_SIZE))];
  }

  function prove(value: unknown, secretValue: unknown, contextValue: unknown) {
    return withSecrets(curve, (secrets) => {
      const { hold } = secrets;
      const group = groupOf(value);
      const base = refuseIdentity(group.read(value, 'base'), 'base');
      const secret = readSecret(secrets, secretValue);
      const context = readText(contextValue, 'context');

      const baseBytes = base.toBytes();
      const publicPoint = base.mul(secret);
      // With the secret and statement hashed in, a stuck generator cannot repeat a nonce for two
      // challenges, which would reveal the secret.
      const seed = [hold(randomBytes(32)), hold(secret.toBytes()), baseBytes, context];
      const nonce = hold(hashToScalar(curve, `SCHNORR-${group.name}-NONCE`, seed));
      const commitment = hold(base.mul(nonce)).toBytes();
      const challenge = challengeOf(group, [baseBytes, publicPoint.toBytes(), commitment], context);
      const response = hold(challenge.mul(secret)).add(nonce);
      return {
        publicPoint,
        proof: writeFormat(curve.name, 'Schnorr proof', [challenge.toBytes(), response.toBytes()]),
      };
    });
  }

  return Object.freeze<Schnorr<C>>({
    prove: prove as Schnorr<C>['prove'],

    verify(value, publicPoint, contextValue, proof) {
      const group = groupOf(value);
      const base = group.read(value, 'base');
      const context = readText(contextValue, 'context');
      const point = unlessInvalid(() => group.decode(publicPoint, 'publicPoint'));
      const scalars = unlessInvalid(() => readProof(proof));
      if (!point || !scalars || base.isIdentity() || point.isIdentity()) return false;

      const [challenge, response] = scalars;
      const commitment = base.mulVartime(response).sub(point.mulVartime(challenge));
      const points = [base, point, commitment].map((each) => each.toBytes());
      return challengeOf(group, points, context).equals(challenge);
    },
  });
}
