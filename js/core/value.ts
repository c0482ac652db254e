import { sha256 } from '@noble/hashes/sha2.js';
import { Branded, FINGERPRINT } from './brand.js';
import { bytesToHex, randomBytes } from './bytes.js';
import { MillerloopError } from './errors.js';
import { describeType, isObject, tagOf } from './kinds.js';

/** Only the library holds this, so only it can construct values, and each one is valid. */
export const TRUSTED: unique symbol = /* @__PURE__ */ Symbol();

/** The method that zeroes a value's bytes. */
export const WIPE: unique symbol = /* @__PURE__ */ Symbol();

/** The method that gives byte strings which two values of a class share just if they are equal. */
export const CONTENT: unique symbol = /* @__PURE__ */ Symbol();

const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/** A failed assertion prints fingerprints. Without this key, they would confirm a guessed secret. */
const fingerprintKey = /* @__PURE__ */ once(() => randomBytes(32));

/**
 * Deep-equality helpers see only an object's own enumerable properties, so each value has this one.
 * It is a getter, as the canonical form of a point costs an inversion. Defining it costs as much as
 * a sum of scalars, but Bun's helpers ignore the cheaper ways: an inherited getter, or a varying tag.
 */
const FINGERPRINT_PROPERTY: PropertyDescriptor = {
  enumerable: true,
  get(this: Value): string {
    checkReceiver(this, Value, 'Comparing or copying');
    const hash = sha256.create().update(fingerprintKey());
    for (const part of this[CONTENT]()) hash.update(sha256(part));
    return `${tagOf(this)} #${bytesToHex(hash.digest().subarray(0, 16))}`;
  },
};

/** The base of every value class: a guarded constructor, deep equality, and printing that hides. */
export abstract class Value extends Branded {
  constructor(token: typeof TRUSTED) {
    super();
    if (token !== TRUSTED) {
      throw new MillerloopError(
        'INVALID_TYPE',
        'Make values with the static methods, not with new',
      );
    }
    Object.defineProperty(this, FINGERPRINT, FINGERPRINT_PROPERTY);
  }

  /** The curve and the kind of value, such as `bn254 G1`. Type errors quote it. */
  abstract get [Symbol.toStringTag](): string;

  abstract [CONTENT](): readonly Uint8Array[];

  override toString(): string {
    checkReceiver(this, Value, 'toString');
    return `${tagOf(this)}(hidden)`;
  }

  toJSON(): string {
    checkReceiver(this, Value, 'toJSON');
    return this.toString();
  }

  // Logging must not throw, even for a Proxy.
  [INSPECT](): string {
    return Branded.marks(this) ? this.toString() : `[Proxy or copy of ${tagOf(this)}]`;
  }
}

type ValueClass = abstract new (...args: never[]) => Value;

function checkReceiver(receiver: unknown, Class: ValueClass, member: string): void {
  if (receiver instanceof Class && Branded.marks(receiver)) return;
  const cause =
    isObject(receiver) && receiver !== globalThis
      ? `was called on ${describeType(receiver)}`
      : 'was detached from it: write (x) => value.method(x), or bind it';
  throw new MillerloopError(
    'INVALID_TYPE',
    `${member} needs its own value as \`this\`, but ${cause}`,
  );
}

/** These say what a value is, and read nothing private. Errors use them, even on a Proxy. */
const LABELS: readonly PropertyKey[] = ['constructor', 'curve', 'group', 'stage'];

/**
 * Makes the methods and getters of a class name a wrong `this`, such as a Proxy or none, where the
 * engine would throw a TypeError about a private field. Every value class calls it once.
 */
export function guardMembers(Class: ValueClass): void {
  for (const key of Reflect.ownKeys(Class.prototype)) {
    if (LABELS.includes(key) || (typeof key === 'symbol' && key !== Symbol.iterator)) continue;
    const descriptor = Object.getOwnPropertyDescriptor(Class.prototype, key)!;
    const slot = descriptor.get ? 'get' : 'value';
    const member: (...args: unknown[]) => unknown = descriptor[slot];
    const { name, length } = member;
    function guarded(this: unknown, ...args: unknown[]) {
      checkReceiver(this, Class, name);
      return member.apply(this, args);
    }
    Object.defineProperties(guarded, { name: { value: name }, length: { value: length } });
    Object.defineProperty(Class.prototype, key, { ...descriptor, [slot]: guarded });
  }
}

/** Zeroes scalars, points and GT elements. */
export function wipe(...secrets: object[]): void {
  for (const secret of secrets) (secret as { [WIPE](): void })[WIPE]();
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
