import { Branded } from '../brand.js';
import { bytesToHex } from '../bytes.js';
import { MillerloopError } from '../errors.js';
import type { Curve } from '../internal.js';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES, jsonLimitError, scanJson } from '../json.js';
import { describeType, isObject, isRecord, isUint8Array } from '../kinds.js';
import { checkTextLength, readDocument } from '../text.js';
import type { CurveName } from '../types.js';
import { once } from '../value.js';
import {
  CLASSES,
  MARKER,
  MAX_BIGINT_DIGITS,
  VERSION,
  bigintLimitError,
  fieldPath,
} from './format.js';

/** The `stringify` function of a curve entry. */
export type Stringify = (value: unknown) => string;

const bigintBound = /* @__PURE__ */ once(() => 10n ** BigInt(MAX_BIGINT_DIGITS));

/** Whether `value` is an object literal, of any realm. An instance would lose its class. */
function isPlain(value: unknown): value is Readonly<Record<string, unknown>> {
  if (!isRecord(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Turns data into what `JSON.stringify` writes faithfully, and stops as soon as it is too large. */
class Writer<C extends CurveName> {
  private values = 0;
  private characters = 0;
  private readonly ancestors = new Set<object>();

  constructor(private readonly curve: Curve<C>) {}

  write(value: unknown, path: string): unknown {
    if (++this.values > MAX_JSON_VALUES) throw jsonLimitError('value', 'values');
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
    if (typeof value === 'string') return this.text(value);
    if (typeof value === 'bigint') {
      if ((value < 0n ? -value : value) >= bigintBound()) throw bigintLimitError(path);
      return { [MARKER]: VERSION, type: 'bigint', value: this.text(`${value}`) };
    }
    if (isUint8Array(value))
      return { [MARKER]: VERSION, type: 'Uint8Array', value: this.hex(value) };
    if (Array.isArray(value) || isPlain(value)) return this.writeContainer(value, path);
    return this.writeValue(value, path);
  }

  private count(characters: number): void {
    checkTextLength((this.characters += characters), "value's text");
  }

  private text(text: string): string {
    this.count(text.length);
    return text;
  }

  private hex(bytes: Uint8Array): string {
    this.count(2 * bytes.length);
    return bytesToHex(bytes);
  }

  private writeContainer(value: object, path: string): unknown {
    if (this.ancestors.has(value)) {
      throw new MillerloopError('INVALID_ARGUMENT', `${path} contains itself`);
    }
    if (this.ancestors.add(value).size > MAX_JSON_DEPTH) throw jsonLimitError('value', 'depth');
    const written = Array.isArray(value)
      ? Array.from(value, (item, index) => this.write(item, `${path}[${index}]`))
      : this.writeFields(value, path);
    this.ancestors.delete(value);
    return written;
  }

  private writeFields(value: object, path: string): unknown {
    const fields = Object.fromEntries(
      Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .map(([key, field]) => [this.text(key), this.write(field, fieldPath(path, key))]),
    );
    // Data that has the marker itself must not come back as something else.
    return MARKER in fields ? { [MARKER]: VERSION, type: 'object', value: fields } : fields;
  }

  private writeValue(value: unknown, path: string): unknown {
    const { curve } = this;
    const type = CLASSES.find((name) => value instanceof curve[name]);
    if (!type || !Branded.marks(value as object)) throw this.refuse(value, path);
    const bytes = (value as { toBytes(): Uint8Array }).toBytes();
    const hex = this.hex(bytes);
    bytes.fill(0);
    return { [MARKER]: VERSION, type, curve: curve.name, value: hex };
  }

  private refuse(value: unknown, path: string): MillerloopError {
    const other = isObject(value) && Branded.marks(value) && (value as { curve?: string }).curve;
    if (other && other !== this.curve.name) {
      const advice = `use the stringify of millerloop/${other}`;
      return new MillerloopError('WRONG_CURVE', `${path} is ${describeType(value)}: ${advice}`);
    }
    const kind = typeof value === 'number' ? `${value}` : describeType(value);
    return new MillerloopError(
      'INVALID_TYPE',
      `${path} must be plain data, a bigint, a Uint8Array, a scalar, a point, an element of GT ` +
        `or a vector, but is ${kind === 'an Object' ? 'an instance of a class' : kind}`,
    );
  }
}

/** Makes a curve's `stringify`. */
export function createStringify<C extends CurveName>(curve: Curve<C>): Stringify {
  return (value) => {
    const text = JSON.stringify(new Writer(curve).write(value, 'value'));
    // The writer's counts are lower bounds. Nothing may be written that `parse` would refuse.
    scanJson(readDocument(text, "value's text"), { name: 'value', code: 'INTERNAL' });
    return text;
  };
}
