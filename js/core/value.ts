import { MillerloopError } from './errors.js';

/** Only the library holds this, so only it can construct values, and each one is valid. */
export const TRUSTED: unique symbol = /* @__PURE__ */ Symbol();

const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/** The base of every value class: a guarded constructor, and printing that hides the value. */
export abstract class Value {
  constructor(token: typeof TRUSTED) {
    if (token === TRUSTED) return;
    throw new MillerloopError('INVALID_TYPE', 'Make values with the static methods, not with new');
  }

  /** The curve and the kind of value, such as `bn254 G1`. Type errors quote it. */
  abstract get [Symbol.toStringTag](): string;

  toString(): string {
    return `${this[Symbol.toStringTag]}(hidden)`;
  }

  toJSON(): string {
    return this.toString();
  }

  [INSPECT](): string {
    return this.toString();
  }
}

/** Whether `value` can be the right side of `#field in`. */
export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Reads a wasm function's boolean reply. */
export function isTrue(reply: Uint8Array): boolean {
  return reply[0] === 1;
}

/** Delays `make` until its result is first wanted, and keeps the result. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
