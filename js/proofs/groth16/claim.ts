// Reads a proof and its public signals.
import { checkLimit, readArray, readObject } from '../../core/arguments.js';
import { MillerloopError, typeError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import { isObject } from '../../core/kinds.js';
import { isContent } from '../../core/text.js';
import type { CurveName, Point } from '../../core/types.js';
import { mapAll, readAll } from '../../core/verdict.js';
import { JsonReader, checkG2, curveNamed, isGroth16 } from './json.js';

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

const isProof = (value: unknown) => isObject(value) && 'pi_a' in value;

function readSignals<C extends CurveName>(
  curve: Curve<C>,
  json: JsonReader<C>,
  parsed: unknown,
  name: string,
): bigint[] {
  const list = json.list(parsed, name);
  checkLimit(list.length, name);
  return Array.from(list, (signal, i) => {
    const at = `${name}[${i}]`;
    const isElement = typeof (signal as { toBigInt?: unknown })?.toBigInt === 'function';
    return isElement ? curve.fr.read(signal, at).toBigInt() : json.integer(signal, at, curve.r);
  });
}

function checkLabels<C extends CurveName>(
  curve: Curve<C>,
  json: JsonReader<C>,
  fields: Readonly<Record<string, unknown>>,
  name: string,
): void {
  if (fields.protocol !== undefined && !isGroth16(fields.protocol)) {
    throw json.fault(`${name} is not a groth16 proof`);
  }
  if ('vk_alpha_1' in fields && !isProof(fields)) {
    throw json.fault(`${name} is a verification key, not a proof`);
  }
  const other = curveNamed(fields.curve);
  if (fields.curve === undefined || other === curve.name) return;
  const found = other ? `another curve: ${other}` : 'an unknown curve';
  throw json.fault(`${name} is not for ${curve.name}, but for ${found}`);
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
  const exchanged = `${signalsName} holds a proof: it and ${proofName} are exchanged`;

  const [parsedSignals, parsedProof] = readAll(
    () => {
      if (publicSignals instanceof curve.FrVector) return [...publicSignals];
      if (isContent(publicSignals)) return json.parse(publicSignals, signalsName);
      if (Array.isArray(publicSignals)) return publicSignals;
      if (isProof(publicSignals)) throw new MillerloopError('INVALID_TYPE', exchanged);
      throw typeError(signalsName, 'an array or its JSON', publicSignals);
    },
    () => (isContent(proof) ? json.parse(proof, proofName) : readObject(proof, proofName)),
  );
  if (isProof(parsedSignals)) throw json.fault(exchanged);
  const fields = json.object(parsedProof, proofName);

  // Another curve's numbers are out of range, but its label is the better reason.
  const [, signals] = readAll(
    () => checkLabels(curve, json, fields, proofName),
    () => readSignals(curve, json, parsedSignals, signalsName),
  );
  return {
    signals,
    a: json.point(curve.g1, fields.pi_a, `${proofName}.pi_a`),
    b: json.point(curve.g2, fields.pi_b, `${proofName}.pi_b`),
    c: json.point(curve.g1, fields.pi_c, `${proofName}.pi_c`),
  };
}

/** Reads a batch. A wrong type throws even after a malformed claim. */
export function parseClaims<C extends CurveName>(curve: Curve<C>, claims: unknown): PlainClaim[] {
  return mapAll(readArray(claims, 'claims'), (claim, i) => {
    const { publicSignals, proof } = readObject(claim, `claims[${i}]`);
    return parseClaim(curve, publicSignals, proof, `claims[${i}].`);
  });
}

/** Checks a proof's points for curve and subgroup. */
export function checkClaim<C extends CurveName>(
  curve: Curve<C>,
  claim: PlainClaim,
  prefix = '',
): Claim<C> {
  return {
    signals: claim.signals,
    a: curve.g1.checkPlain(claim.a, `${prefix}proof.pi_a`),
    b: checkG2(curve, claim.b, `${prefix}proof.pi_b`),
    c: curve.g1.checkPlain(claim.c, `${prefix}proof.pi_c`),
  };
}
