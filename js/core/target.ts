import { readBytes, readChoice } from './arguments.js';
import { bytesToHex } from './bytes.js';
import { typeError } from './errors.js';
import { lengthError, readGtFormat } from './formats.js';
import type { CurveParameters, ScalarField } from './internal.js';
import { isObject } from './kinds.js';
import { accepted } from './refusals.js';
import type * as api from './types.js';
import { CONTENT, TRUSTED, Value, WIPE, guardMembers, once } from './value.js';
import type { Core } from './wasm.js';

const FACTORS = [2, 3] as const;
const COMPRESSIONS = { 2: 'half', 3: 'third' } as const;

/** A curve's target group. */
export interface Target<C extends api.CurveName> {
  GT: api.GTClass<C>;
  CompressedGT: api.CompressedGTClass<C>;
  /** Wraps an element in the build's own form. */
  wrap(raw: Uint8Array): api.GT<C>;
}

/** Makes a curve's `GT` and `CompressedGT`. An element is stored in the build's own form. */
export function createTarget<C extends api.CurveName>(
  parameters: CurveParameters<C>,
  core: Core,
  fr: ScalarField<C>,
  pairGenerators: () => api.GT<C>,
): Target<C> {
  const curve = parameters.name;
  const size = parameters.gtDegree * parameters.fpBytes;

  const wrap = (raw: Uint8Array) => new GT(TRUSTED, raw);
  const wrapTorus = (raw: Uint8Array, factor: 2 | 3) => new CompressedGT(TRUSTED, raw, factor);
  const one = once(() => wrap(core.exports.gt_one()));
  const generator = once(pairGenerators);

  class GT extends Value implements api.GT<C> {
    declare static [Symbol.hasInstance]: (value: unknown) => value is GT;
    readonly #raw: Uint8Array;

    static {
      guardMembers(this);
    }

    constructor(token: typeof TRUSTED, raw: Uint8Array) {
      super(token);
      this.#raw = raw;
    }

    static #read(other: unknown): Uint8Array {
      if (isObject(other) && #raw in other) return other.#raw;
      throw typeError('other', `a ${curve} GT`, other);
    }

    static generator() {
      return generator();
    }
    static one() {
      return one();
    }
    static fromBytes(bytes: unknown, encoding?: unknown) {
      const format = readGtFormat(parameters, encoding);
      const reply = core.exports.gt_decode(readBytes(bytes, 'bytes', size), format);
      return wrap(accepted(reply, 'bytes'));
    }

    get curve() {
      return curve;
    }
    get [Symbol.toStringTag]() {
      return `${curve} GT`;
    }
    mul(other: unknown): GT {
      return wrap(core.exports.gt_mul(this.#raw, GT.#read(other)));
    }
    div(other: unknown): GT {
      return wrap(core.exports.gt_div(this.#raw, GT.#read(other)));
    }
    inv(): GT {
      return wrap(core.exports.gt_inv(this.#raw));
    }
    pow(scalar: unknown): GT {
      return wrap(core.exports.gt_pow(this.#raw, fr.toPlain(scalar, 'scalar')));
    }
    equals(other: unknown) {
      return core.exports.gt_equals(this.#raw, GT.#read(other));
    }
    isOne(): boolean {
      return this.equals(one());
    }
    toBytes(encoding?: unknown) {
      return core.exports.gt_encode(this.#raw, readGtFormat(parameters, encoding));
    }
    toHex(encoding?: unknown) {
      return bytesToHex(this.toBytes(encoding));
    }
    [CONTENT]() {
      return [this.toBytes()];
    }
    [WIPE]() {
      this.#raw.fill(0);
    }
    compress(factor: unknown): CompressedGT {
      const checked = readChoice(factor, 'factor', FACTORS);
      return wrapTorus(core.exports.torus_compress(this.#raw), checked);
    }
  }

  // Both factors compute in the half-size form. They differ only in their encoding.
  class CompressedGT extends Value implements api.CompressedGT<C> {
    declare static [Symbol.hasInstance]: (value: unknown) => value is CompressedGT;
    readonly #raw: Uint8Array;
    readonly #factor: 2 | 3;

    static {
      guardMembers(this);
    }

    constructor(token: typeof TRUSTED, raw: Uint8Array, factor: 2 | 3) {
      super(token);
      this.#raw = raw;
      this.#factor = factor;
    }

    static #read(other: unknown): Uint8Array {
      if (isObject(other) && #raw in other) return other.#raw;
      throw typeError('other', `a ${curve} CompressedGT`, other);
    }

    static fromBytes(encoded: unknown) {
      const bytes = readBytes(encoded, 'bytes');
      const factor = FACTORS.find((each) => each * bytes.length === size);
      if (!factor) throw lengthError('bytes', [size / 2, size / 3], bytes.length);
      const reply = core.exports.torus_decode(bytes, COMPRESSIONS[factor]);
      return wrapTorus(accepted(reply, 'bytes'), factor);
    }

    get curve() {
      return curve;
    }
    get factor() {
      return this.#factor;
    }
    get [Symbol.toStringTag]() {
      return `${curve} CompressedGT`;
    }
    mul(other: unknown): CompressedGT {
      return wrapTorus(core.exports.torus_mul(this.#raw, CompressedGT.#read(other)), this.#factor);
    }
    inv(): CompressedGT {
      return wrapTorus(core.exports.torus_inv(this.#raw), this.#factor);
    }
    equals(other: unknown) {
      return core.exports.torus_equals(this.#raw, CompressedGT.#read(other));
    }
    toBytes() {
      return core.exports.torus_encode(this.#raw, COMPRESSIONS[this.#factor]);
    }
    toHex() {
      return bytesToHex(this.toBytes());
    }
    decompress(): GT {
      return wrap(core.exports.torus_decompress(this.#raw));
    }
    [CONTENT]() {
      return this.decompress()[CONTENT]();
    }
  }

  return { GT, CompressedGT, wrap };
}
