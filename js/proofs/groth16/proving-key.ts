import { isAllZero } from '../../core/bytes.js';
import { MillerloopError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import { isObject } from '../../core/kinds.js';
import type { CurveName, Point } from '../../core/types.js';
import { CONTENT, TRUSTED, Value, guardMembers } from '../../core/value.js';
import type { Proofs } from '../../core/wasm.js';
import { readStoredPoints, type StoredPoints } from '../stored-points.js';
import type { Groth16ProvingKey, Groth16VerificationKey } from './types.js';
import { VerifyingKey, wrongCurve } from './verifying-key.js';
import { QUERIES, type Circuit, type Query, type Zkey } from './zkey.js';

/** A proving key that is ready for use. */
export interface LoadedKey<C extends CurveName> {
  readonly verifier: VerifyingKey<C>;
  readonly witnessLength: number;
  readonly circuit: Circuit;
  readonly beta1: Point<C, 'G1'>;
  readonly delta1: Point<C, 'G1'>;
  /** In the plain form. */
  readonly queries: Readonly<Record<Query, Uint8Array>>;
}

/** Completes a key from a file and its converted queries. The few other points are fully checked. */
export function completeKey<C extends CurveName>(
  curve: Curve<C>,
  proofs: Proofs,
  { witnessLength, circuit, fixed }: Zkey,
  queries: Record<Query, Uint8Array>,
  name: string,
): LoadedKey<C> {
  const plain = (points: StoredPoints) =>
    readStoredPoints(curve, proofs, points, { trusted: true });
  const verifier = new VerifyingKey(
    curve,
    {
      alpha: plain(fixed.alpha),
      beta: plain(fixed.beta2),
      gamma: plain(fixed.gamma),
      delta: plain(fixed.delta2),
      inputs: plain(fixed.IC),
    },
    name,
  );
  const [beta1, delta1] = [fixed.beta1, fixed.delta1].map((point) => {
    // Multiples of delta are what hides the witness.
    if (isAllZero(point.bytes)) {
      throw new MillerloopError('INVALID_KEY', `${point.name} is the identity`);
    }
    return curve.g1.checkPlain(plain(point), point.name);
  });
  return { verifier, witnessLength, circuit, beta1, delta1, queries };
}

/** What users hold of a `LoadedKey`. */
export class ProvingKey<C extends CurveName> extends Value implements Groth16ProvingKey<C> {
  readonly curve: C;
  readonly publicSignalCount: number;
  readonly witnessLength: number;
  readonly #key: LoadedKey<C>;

  static {
    guardMembers(this);
  }

  constructor(token: typeof TRUSTED, key: LoadedKey<C>) {
    super(token);
    this.#key = key;
    this.curve = key.verifier.curve.name;
    this.publicSignalCount = key.verifier.inputs.length - 1;
    this.witnessLength = key.witnessLength;
    Object.freeze(this);
  }

  get [Symbol.toStringTag](): string {
    return `${this.curve} Groth16 proving key`;
  }
  verificationKey(): Groth16VerificationKey<C> {
    return this.#key.verifier.toJson();
  }
  [CONTENT](): Uint8Array[] {
    const { verifier, circuit, beta1, delta1, queries } = this.#key;
    const lists = (Object.keys(QUERIES) as Query[]).map((query) => queries[query]);
    return [...verifier.parts(), circuit.entries, beta1.toBytes(), delta1.toBytes(), ...lists];
  }
  override toString(): string {
    return `${this[Symbol.toStringTag]}(${this.witnessLength} wires)`;
  }

  /** The key inside `value`, if that is a proving key. */
  static open<C extends CurveName>(curve: Curve<C>, value: unknown): LoadedKey<C> | undefined {
    if (!isObject(value) || !(#key in value)) return undefined;
    const key = value as unknown as ProvingKey<C>;
    if (key.curve !== curve.name) throw wrongCurve('key', key.curve, curve.name);
    return key.#key;
  }
}
