// Schnorr's proof of a discrete logarithm, made non-interactive by Fiat and Shamir's transform.
import { readBytes, readText } from '../core/arguments.js';
import { randomBytes, type Bytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import type { Curve, Group } from '../core/internal.js';
import { isUint8Array } from '../core/kinds.js';
import type { CurveName, Fr, GroupName, Point, Scalar } from '../core/types.js';
import { judge, readAll, validity, verdictOf, type Verdict } from '../core/verdict.js';
import type { PointInput } from './bls/types.js';
import { hashToScalar } from './domains.js';
import { readFormat, writeFormat } from './header.js';
import { refuseIdentity } from './points.js';
import { withSecrets, type Secrets } from './secrets.js';

/** Zero-knowledge proofs of knowing a discrete logarithm, in G1 or G2. */
export interface Schnorr<C extends CurveName = CurveName> {
  /**
   * Proves knowledge of `secret`, a non-zero scalar or a secret key, for `publicPoint`, which is
   * `secret · base`. The proof holds for this `context` only.
   *
   * Never take `base` from another party. It could be a hashed message, an identity or a blinded
   * request, and `publicPoint` would be your key's signature on it or a decryption key.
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
  /** `verify`, with the reason for a refusal. */
  check<G extends GroupName>(
    base: Point<C, G>,
    publicPoint: PointInput<C, NoInfer<G>>,
    context: string | Uint8Array,
    proof: Bytes,
  ): Verdict;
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

  function readProof(value: unknown): Fr<C>[] {
    const bytes = readBytes(value, 'proof');
    const [challenge, response] = readFormat(bytes, 'proof', curve, {
      kind: 'Schnorr proof',
      code: 'INVALID_PROOF',
      sizes: [curve.frBytes, curve.frBytes],
    });
    return [
      curve.fr.decode(challenge, "proof's challenge"),
      curve.fr.decode(response, "proof's response"),
    ];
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
        proof: writeFormat(curve, 'Schnorr proof', [challenge.toBytes(), response.toBytes()]),
      };
    });
  }

  function check(value: unknown, publicPoint: unknown, contextValue: unknown, proof: unknown) {
    const group = groupOf(value);
    const base = group.read(value, 'base');
    const context = readText(contextValue, 'context');
    return judge(() => {
      const [point, [challenge, response]] = readAll(
        () => refuseIdentity(group.decode(publicPoint, 'publicPoint'), 'publicPoint'),
        () => readProof(proof),
      );
      refuseIdentity(base, 'base');
      const commitment = base.mulVartime(response).sub(point.mulVartime(challenge));
      const points = [base, point, commitment].map((each) => each.toBytes());
      return verdictOf(
        challengeOf(group, points, context).equals(challenge),
        'INVALID_PROOF',
        'proof does not hold for this base, public point and context',
      );
    });
  }

  return Object.freeze<Schnorr<C>>({
    prove: prove as Schnorr<C>['prove'],
    verify: validity(check),
    check,
  });
}
