// What users hold of a setup and of its verifier key.
import { readBytes } from '../../core/arguments.js';
import { concatBytes, utf8ToBytes } from '../../core/bytes.js';
import { MillerloopError, typeError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import { isObject } from '../../core/kinds.js';
import type { CurveName, Point } from '../../core/types.js';
import { CONTENT, TRUSTED, Value, guardMembers } from '../../core/value.js';
import { CURVE_NAMES } from '../../curves/list.js';
import { slicePoints, type Powers } from './powers.js';
import type { KzgSetup, KzgVerifierKey } from './types.js';

/** After its version, a key names its curve by the place in `CURVE_NAMES`, from 0. */
const KEY_VERSION = 1;

function checkCurve(name: string, found: string | undefined, expected: CurveName): void {
  if (found === expected) return;
  const message = `${name} is for ${found ?? 'an unknown curve'}, not for ${expected}`;
  throw new MillerloopError('WRONG_CURVE', message);
}

export class VerifierKey<C extends CurveName> extends Value implements KzgVerifierKey<C> {
  readonly curve: C;
  readonly #tau: Point<C, 'G2'>;

  static {
    guardMembers(this);
  }

  constructor(token: typeof TRUSTED, tau: Point<C, 'G2'>) {
    super(token);
    this.curve = tau.curve;
    this.#tau = tau.prepare();
    Object.freeze(this);
  }

  static decode<C extends CurveName>(curve: Curve<C>, value: unknown): VerifierKey<C> {
    const bytes = readBytes(value, 'bytes');
    if (bytes.length >= 2) {
      if (bytes[0] !== KEY_VERSION) {
        throw new MillerloopError('INVALID_KEY', `bytes is not a verifier key of version 1`);
      }
      checkCurve('The verifier key', CURVE_NAMES[bytes[1]], curve.name);
    }
    const encoded = readBytes(bytes, 'bytes', 2 + curve.g2.encodedSize()).subarray(2);
    const tau = curve.g2.decode(encoded, 'the verifier key');
    if (tau.isIdentity())
      throw new MillerloopError('INVALID_KEY', 'The verifier key is the identity');
    return new VerifierKey(TRUSTED, tau);
  }

  /** τ in G2, from a key or a setup. */
  static open<C extends CurveName>(curve: Curve<C>, value: unknown): Point<C, 'G2'> {
    const key = Setup.is(value) ? value.verifierKey() : value;
    if (!isObject(key) || !(#tau in key)) {
      throw typeError('setup', 'a kzg.Setup or a kzg.VerifierKey', value);
    }
    checkCurve('setup', key.curve, curve.name);
    return (key as unknown as VerifierKey<C>).#tau;
  }

  get [Symbol.toStringTag](): string {
    return `${this.curve} KZG verifier key`;
  }
  toBytes(): Uint8Array {
    const header = Uint8Array.of(KEY_VERSION, CURVE_NAMES.indexOf(this.curve));
    return concatBytes([header, this.#tau.toBytes()]);
  }
  [CONTENT](): Uint8Array[] {
    return [this.toBytes()];
  }
  override toString(): string {
    return `${this[Symbol.toStringTag]}(${this.#tau.toHex()})`;
  }
}

export class Setup<C extends CurveName> extends Value implements KzgSetup<C> {
  readonly curve: C;
  readonly #curve: Curve<C>;
  readonly #powers: Powers;
  #key: VerifierKey<C> | undefined;

  static {
    guardMembers(this);
  }

  constructor(token: typeof TRUSTED, curve: Curve<C>, powers: Powers) {
    super(token);
    this.curve = curve.name;
    this.#curve = curve;
    this.#powers = powers;
    Object.freeze(this);
  }

  static is(value: unknown): value is Setup<CurveName> {
    return isObject(value) && #powers in value;
  }

  /** The powers inside a setup. */
  static open<C extends CurveName>(curve: Curve<C>, value: unknown): Powers {
    if (!Setup.is(value)) throw typeError('setup', 'a kzg.Setup', value);
    checkCurve('setup', value.curve, curve.name);
    return value.#powers;
  }

  get size(): number {
    return this.#powers.size;
  }
  get maxPoints(): number {
    return this.#powers.g2.length / this.#curve.g2.plainSize - 1;
  }
  get [Symbol.toStringTag](): string {
    return `${this.curve} KZG setup`;
  }
  verifierKey(): VerifierKey<C> {
    const { g2 } = this.#curve;
    this.#key ??= new VerifierKey(TRUSTED, g2.fromPlain(slicePoints(g2, this.#powers.g2, 1, 2)));
    return this.#key;
  }
  [CONTENT](): Uint8Array[] {
    // The points are checked to be the powers of one secret, so the key and the counts fix them all.
    return [this.verifierKey().toBytes(), utf8ToBytes(`${this.size} ${this.maxPoints}`)];
  }
  override toString(): string {
    return `${this[Symbol.toStringTag]}(${this.size} powers)`;
  }
}
