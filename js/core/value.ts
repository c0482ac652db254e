import { MillerloopError } from './errors.js';

/** Only the library holds this, so only it can construct values, and each one is valid. */
export const TRUSTED: unique symbol = /* @__PURE__ */ Symbol();

/** The method that zeroes a value's bytes. */
export const WIPE: unique symbol = /* @__PURE__ */ Symbol();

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

/** Zeroes scalars, points and GT elements. */
export function wipe(...secrets: object[]): void {
  for (const secret of secrets) (secret as { [WIPE](): void })[WIPE]();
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

/** Gives `undefined` until its `threshold`th call, and what `make` returns from then on. */
export function afterUses<T>(threshold: number, make: () => T): () => T | undefined {
  let uses = 0;
  const value = once(make);
  return () => (++uses >= threshold ? value() : undefined);
}
