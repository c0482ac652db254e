// The check e(A, B) = e(α, β) · e(Σ xᵢ·ICᵢ, γ) · e(C, δ) (Groth, 2016/260, section 3.2).
import { checkLimit, readArray, readObject } from '../core/arguments.js';
import { equalBytes } from '../core/bytes.js';
import { MillerloopError, isMalformed, typeError } from '../core/errors.js';
import type { Curve } from '../core/internal.js';
import type { CurveName, Pair, Point } from '../core/types.js';
import { JsonReader, curveNamed, isGroth16 } from './json.js';
import {
  PreparedKey,
  VerifyingKey,
  parseVerifyingKey,
  type PlainVerifyingKey,
} from './verifying-key.js';

/** Signals below r, and a proof in the plain form whose points are still to be checked. */
export interface PlainClaim {
  readonly signals: readonly bigint[];
  readonly a: Uint8Array;
  readonly b: Uint8Array;
  readonly c: Uint8Array;
}

/** Signals below r, and a proof whose points are in their groups. */
export interface Claim<C extends CurveName> {
  readonly signals: readonly bigint[];
  readonly a: Point<C, 'G1'>;
  readonly b: Point<C, 'G2'>;
  readonly c: Point<C, 'G1'>;
}

/** The result of `read`, or `undefined` if it meets a malformed proof or signal. */
export function unlessBadClaim<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof MillerloopError && error.code === 'INVALID_PROOF') return undefined;
    if (isMalformed(error)) return undefined;
    throw error;
  }
}

/** Reads the shape and the numbers of signals and a proof. `prefix` precedes their names. */
export function parseClaim<C extends CurveName>(
  curve: Curve<C>,
  publicSignals: unknown,
  proof: unknown,
  prefix = '',
): PlainClaim {
  const json = new JsonReader(curve, 'INVALID_PROOF');
  const [signalsName, proofName] = [`${prefix}publicSignals`, `${prefix}proof`];

  const parsedSignals =
    publicSignals instanceof curve.FrVector
      ? [...(publicSignals as Iterable<unknown>)]
      : json.parse(publicSignals, signalsName);
  if (parsedSignals === publicSignals && !Array.isArray(publicSignals)) {
    throw typeError(signalsName, 'an array or its JSON', publicSignals);
  }
  const parsedProof = json.parse(proof, proofName);
  const fields =
    parsedProof === proof ? readObject(proof, proofName) : json.object(parsedProof, proofName);

  const list = json.list(parsedSignals, signalsName);
  checkLimit(list.length, signalsName);
  const signals = Array.from(list, (signal, i) => {
    const name = `${signalsName}[${i}]`;
    const isElement = typeof (signal as { toBigInt?: unknown })?.toBigInt === 'function';
    return isElement ? curve.fr.read(signal, name).toBigInt() : json.integer(signal, name, curve.r);
  });

  if (fields.protocol !== undefined && !isGroth16(fields.protocol)) {
    throw json.fault(`${proofName} is not a groth16 proof`);
  }
  if (fields.curve !== undefined && curveNamed(fields.curve) !== curve.name) {
    throw json.fault(`${proofName} is not for ${curve.name}`);
  }
  return {
    signals,
    a: json.point(curve.g1, fields.pi_a, `${proofName}.pi_a`),
    b: json.point(curve.g2, fields.pi_b, `${proofName}.pi_b`),
    c: json.point(curve.g1, fields.pi_c, `${proofName}.pi_c`),
  };
}

/** Reads a batch, or gives `undefined` if any of it is malformed. A wrong type throws even then. */
export function parseClaims<C extends CurveName>(
  curve: Curve<C>,
  claims: unknown,
): PlainClaim[] | undefined {
  const parsed = readArray(claims, 'claims').map((claim, i) => {
    const { publicSignals, proof } = readObject(claim, `claims[${i}]`);
    return unlessBadClaim(() => parseClaim(curve, publicSignals, proof, `claims[${i}].`));
  });
  return parsed.every((claim) => claim !== undefined) ? parsed : undefined;
}

/** Checks a proof's points for curve and subgroup. */
export function checkClaim<C extends CurveName>(curve: Curve<C>, claim: PlainClaim): Claim<C> {
  return {
    signals: claim.signals,
    a: curve.g1.checkPlain(claim.a, 'proof.pi_a'),
    b: curve.g2.checkPlain(claim.b, 'proof.pi_b'),
    c: curve.g1.checkPlain(claim.c, 'proof.pi_c'),
  };
}

/** Whether one proof holds. */
export function holds<C extends CurveName>(key: VerifyingKey<C>, claim: Claim<C>): boolean {
  if (claim.signals.length !== key.inputs.length - 1) return false;
  return key.isTarget([
    [claim.a, claim.b],
    [key.combine(claim.signals).neg(), key.gamma],
    [claim.c.neg(), key.delta],
  ]);
}

/**
 * Whether there are proofs and all hold. Each equation is raised to a random weight, the first to
 * one, and the terms on the key's points are merged (Bellare, Garay and Rabin, 1998/007).
 */
export function allHold<C extends CurveName>(
  key: VerifyingKey<C>,
  plainClaims: readonly PlainClaim[],
): boolean {
  const { curve } = key;
  if (plainClaims.some(({ signals }) => signals.length !== key.inputs.length - 1)) return false;
  const claims = unlessBadClaim(() => plainClaims.map((claim) => checkClaim(curve, claim)));
  if (!claims?.length) return false;
  if (claims.length === 1) return holds(key, claims[0]);

  const random = curve.fr.randomWeights(claims.length - 1, 128);
  const weights = [1n, ...Array.from(random, (weight) => weight.toBigInt())];
  const sums = key.inputs.map(() => 0n);
  claims.forEach(({ signals }, i) => {
    sums[0] += weights[i];
    signals.forEach((signal, j) => (sums[j + 1] += weights[i] * signal));
  });
  const cs = claims.map(({ c }) => c);
  return key.isTarget([
    ...claims.map(({ a, b }, i): Pair<C> => [a.mulVartime(weights[i]), b]),
    [curve.G1.msm(key.inputs, sums).neg(), key.gamma],
    [curve.G1.msm(cs, weights).neg(), key.delta],
    [key.alpha.mulVartime(1n - sums[0]), key.beta],
  ]);
}

/** Reads verification keys, and remembers the latest: most programs have one circuit. */
export class KeyReader<C extends CurveName> {
  private latest?: VerifyingKey<C>;

  constructor(private readonly curve: Curve<C>) {}

  /** Reads a prepared key or a key's JSON. */
  read(value: unknown, allowInsecureKey = false): VerifyingKey<C> {
    const prepared = PreparedKey.open(this.curve, value);
    if (prepared) return prepared;
    const key = this.check(parseVerifyingKey(this.curve, value));
    if (!allowInsecureKey) key.refuseIfForgeable();
    return key;
  }

  /** Checks a key's points. A key that comes twice in a row is prepared. */
  check(plain: PlainVerifyingKey): VerifyingKey<C> {
    const { latest } = this;
    const fields = Object.keys(plain) as (keyof PlainVerifyingKey)[];
    if (latest && fields.every((field) => equalBytes(plain[field], latest.plain[field]))) {
      return latest.prepare();
    }
    return (this.latest = new VerifyingKey(this.curve, plain));
  }
}
