import { readArray, readBytes } from './arguments.js';
import { bytesToHex, equalBytes, isAllZero, littleEndianToBigInt, randomBytes } from './bytes.js';
import { MillerloopError, typeError } from './errors.js';
import type { CurveParameters, ScalarField } from './internal.js';
import { isObject } from './kinds.js';
import type * as api from './types.js';
import { CONTENT, TRUSTED, Value, WIPE, guardMembers, once, wipe } from './value.js';
import { ITEM, PackedList, readJoined } from './vector.js';
import type { Core } from './wasm.js';

/** Reads a bigint, or a number that is exactly an integer. */
function readBigInt(value: unknown, name: string, expected: string): bigint {
  if (typeof value === 'bigint') return value;
  if (typeof value !== 'number') throw typeError(name, expected, value);
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw new MillerloopError('INVALID_ARGUMENT', `${name} is not a safe integer: use a bigint`);
}

/** Makes a curve's `Fr` and `FrVector`. An element is stored in the plain form. */
export function createScalars<C extends api.CurveName>(
  { name: curve, r, frBytes, securityBits }: CurveParameters<C>,
  core: Core,
): { Fr: api.FrClass<C>; FrVector: api.FrVectorClass<C>; fr: ScalarField<C> } {
  const expected = `a ${curve} Fr, a bigint or a number`;
  const size = 8 * Math.ceil(frBytes / 8);
  const limbs = new Uint8Array(size);
  const limbView = new DataView(limbs.buffer);

  /** Writes an integer below 256^size into `output`. */
  function writeInteger(value: bigint, output: Uint8Array, offset = 0): Uint8Array {
    for (let at = 0; at < size; at += 8, value >>= 64n) limbView.setBigUint64(at, value, true);
    output.set(limbs, offset);
    limbs.fill(0);
    return output;
  }

  /** The plain forms of joined big-endian integers. */
  function fromBigEndian(bytes: Uint8Array): Uint8Array {
    const plain = new Uint8Array((bytes.length / frBytes) * size);
    for (let end = frBytes, at = 0; at < plain.length; end += frBytes, at += size) {
      for (let i = 0; i < frBytes; i++) plain[at + i] = bytes[end - 1 - i];
    }
    return plain;
  }

  /** The inverse of `fromBigEndian`. */
  function toBigEndian(plain: Uint8Array): Uint8Array {
    const bytes = new Uint8Array((plain.length / size) * frBytes);
    for (let end = frBytes, at = 0; at < plain.length; end += frBytes, at += size) {
      for (let i = 0; i < frBytes; i++) bytes[end - 1 - i] = plain[at + i];
    }
    return bytes;
  }

  const residue = (value: bigint) => (value >= 0n && value < r ? value : ((value % r) + r) % r);
  const modulus = once(() => writeInteger(r, new Uint8Array(size)));

  /** Whether the plain integer at `offset` is below r, in constant time. */
  function isCanonical(plain: Uint8Array, offset = 0): boolean {
    const bound = modulus();
    let borrow = 0;
    for (let i = 0; i < size; i++) borrow = (plain[offset + i] - bound[i] + borrow) >> 8;
    return borrow !== 0;
  }

  const notCanonical = (name: string) =>
    new MillerloopError('NON_CANONICAL', `${name} is not below the group order r`);

  let plainOf: (value: unknown) => Uint8Array | undefined;
  let packedOf: (value: unknown) => Uint8Array | undefined;

  const fromPlain = (plain: Uint8Array) => new Fr(TRUSTED, plain);
  const vectorFromPlain = (plain: Uint8Array) => new FrVector(TRUSTED, plain);

  function toPlain(value: unknown, name: string): Uint8Array {
    return (
      plainOf(value) ??
      writeInteger(residue(readBigInt(value, name, expected)), new Uint8Array(size))
    );
  }

  function invert(plain: Uint8Array, name: string): Uint8Array {
    if (!isAllZero(plain)) return core.exports.fr_inv(plain);
    throw new MillerloopError('DIVISION_BY_ZERO', `${name} is zero, which has no inverse`);
  }

  class Fr extends Value implements api.Fr<C> {
    declare static [Symbol.hasInstance]: (value: unknown) => value is Fr;
    static get ORDER() {
      return r;
    }

    readonly #plain: Uint8Array;

    static {
      plainOf = (value) => (isObject(value) && #plain in value ? value.#plain : undefined);
      guardMembers(this);
    }

    constructor(token: typeof TRUSTED, plain: Uint8Array) {
      super(token);
      // The first value fixes the build, even one that needed no wasm.
      void core.instance;
      this.#plain = plain;
    }

    static from(scalar: unknown) {
      return fr.read(scalar, 'scalar');
    }
    static random() {
      // k spare bits leave a bias below 2^-k.
      const wide = randomBytes(frBytes + securityBits / 8);
      const element = fr.reduce(wide);
      wide.fill(0);
      return element;
    }
    static fromBytes(bytes: unknown) {
      return fr.decode(bytes, 'bytes');
    }

    get curve() {
      return curve;
    }
    get [Symbol.toStringTag]() {
      return `${curve} Fr`;
    }
    add(other: unknown): Fr {
      return fromPlain(core.exports.fr_add(this.#plain, toPlain(other, 'other')));
    }
    sub(other: unknown): Fr {
      return fromPlain(core.exports.fr_sub(this.#plain, toPlain(other, 'other')));
    }
    neg(): Fr {
      return fromPlain(core.exports.fr_sub(new Uint8Array(size), this.#plain));
    }
    mul(other: unknown): Fr {
      return fromPlain(core.exports.fr_mul(this.#plain, toPlain(other, 'other')));
    }
    div(other: unknown): Fr {
      const inverse = invert(toPlain(other, 'other'), 'other');
      const quotient = core.exports.fr_mul(this.#plain, inverse);
      inverse.fill(0);
      return fromPlain(quotient);
    }
    inv(): Fr {
      return fromPlain(invert(this.#plain, 'this element'));
    }
    pow(exponent: unknown): Fr {
      let digits = plainOf(exponent);
      if (!digits) {
        const power = readBigInt(exponent, 'exponent', expected);
        if (power < 0n) return this.inv().pow(-power);
        // Powers repeat with period r − 1, but a positive power of zero must stay positive.
        digits = writeInteger(power && ((power - 1n) % (r - 1n)) + 1n, new Uint8Array(size));
      }
      return fromPlain(core.exports.fr_pow(this.#plain, digits));
    }
    equals(other: unknown) {
      return equalBytes(this.#plain, toPlain(other, 'other'));
    }
    isZero() {
      return isAllZero(this.#plain);
    }
    toBytes() {
      return toBigEndian(this.#plain);
    }
    toHex() {
      const bytes = this.toBytes();
      const hex = bytesToHex(bytes);
      bytes.fill(0);
      return hex;
    }
    toBigInt() {
      return littleEndianToBigInt(this.#plain);
    }
    [CONTENT]() {
      return [this.#plain];
    }
    [WIPE]() {
      this.#plain.fill(0);
    }
  }

  class FrVector extends PackedList<api.Fr<C>> {
    declare static [Symbol.hasInstance]: (value: unknown) => value is FrVector;
    readonly #plain: Uint8Array;

    static {
      packedOf = (value) => (isObject(value) && #plain in value ? value.#plain : undefined);
      guardMembers(this);
    }

    constructor(token: typeof TRUSTED, plain: Uint8Array) {
      super(token);
      this.#plain = plain;
    }

    static from(values: unknown) {
      return vectorFromPlain(fr.pack(values, 'values'));
    }
    static fromBytes(bytes: unknown) {
      const plain = fromBigEndian(readJoined(bytes, 'bytes', frBytes));
      for (let at = 0; at < plain.length; at += size) {
        if (!isCanonical(plain, at)) throw notCanonical(`element ${at / size} of bytes`);
      }
      return vectorFromPlain(plain);
    }

    get curve() {
      return curve;
    }
    get [Symbol.toStringTag]() {
      return `${curve} FrVector`;
    }
    get length() {
      return this.#plain.length / size;
    }
    [ITEM](index: number) {
      return fromPlain(this.#plain.slice(index * size, (index + 1) * size));
    }
    toBytes() {
      return toBigEndian(this.#plain);
    }
    [CONTENT]() {
      return [this.#plain];
    }
  }

  const fr: ScalarField<C> = {
    size,
    toPlain,
    fromPlain,
    vectorFromPlain,
    wipe,
    read: (value, name) => (plainOf(value) ? (value as Fr) : fromPlain(toPlain(value, name))),

    decode(value, name) {
      const plain = fromBigEndian(readBytes(value, name, frBytes));
      if (!isCanonical(plain)) throw notCanonical(name);
      return fromPlain(plain);
    },

    readSecretKey(value, name) {
      const bytes = readBytes(value, name, frBytes);
      const plain = fromBigEndian(bytes);
      if (typeof value === 'string') bytes.fill(0);
      if (isCanonical(plain) && !isAllZero(plain)) return fromPlain(plain);
      plain.subarray(0, frBytes).reverse();
      const hint =
        !isAllZero(plain) && isCanonical(plain)
          ? ". It is valid with its bytes reversed, so it may be little-endian, as Filecoin's are"
          : '';
      plain.fill(0);
      throw new MillerloopError(
        'INVALID_SECRET_KEY',
        `${name} must be a big-endian integer in the range 1 to r − 1${hint}`,
      );
    },

    reduce: (bytes) => fromPlain(core.exports.fr_reduce(bytes)),

    randomNonZero() {
      for (;;) {
        const element = Fr.random();
        if (!element.isZero()) return element;
      }
    },

    randomWeights(count, bits = 128) {
      const length = bits / 8;
      const random = randomBytes(count * length);
      const plain = new Uint8Array(count * size);
      for (let i = 0; i < count; i++) {
        const weight = random.subarray(i * length, (i + 1) * length);
        if (isAllZero(weight)) weight[0] = 1;
        plain.set(weight, i * size);
      }
      return vectorFromPlain(plain);
    },

    pack(values, name) {
      const packed = packedOf(values);
      if (packed) return packed;
      if (!Array.isArray(values)) throw typeError(name, `an array or a ${curve} FrVector`, values);
      const items = readArray(values, name);
      const plain = new Uint8Array(items.length * size);
      items.forEach((item, i) => {
        const own = plainOf(item);
        if (own) plain.set(own, i * size);
        else writeInteger(residue(readBigInt(item, `${name}[${i}]`, expected)), plain, i * size);
      });
      return plain;
    },
  };

  return { Fr, FrVector, fr };
}
