// The binary container of circom and snarkjs: four letters, a version, and numbered sections.
import { readBytes } from '../core/arguments.js';
import { MillerloopError } from '../core/errors.js';
import { describeType, isArrayBuffer, isUint8Array } from '../core/kinds.js';

const KINDS = ['zkey', 'wtns', 'r1cs', 'ptau'];

/** Reads a binary file's content. The result shares the caller's memory. */
export function readFile(value: unknown, name: string): Uint8Array {
  if (isUint8Array(value)) return readBytes(value, name);
  if (isArrayBuffer(value)) return new Uint8Array(value);
  const found = typeof value === 'string' ? 'a string: read the file first' : describeType(value);
  throw new MillerloopError(
    'INVALID_TYPE',
    `${name} must be a file's content, as a Uint8Array or an ArrayBuffer, but is ${found}`,
  );
}

/** Reads little-endian fields in order, and never past the end. */
export class Cursor {
  private at = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly name: string,
  ) {}

  fault(what: string): MillerloopError {
    return new MillerloopError('INVALID_FILE', `${this.name} ${what}`);
  }

  take(length: number): Uint8Array {
    const left = this.bytes.length - this.at;
    if (length > left) {
      throw this.fault(`is cut off or damaged: it needs ${length} more bytes, but has ${left}`);
    }
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** All that is left, which must be `length` bytes. */
  rest(length: number): Uint8Array {
    const left = this.bytes.length - this.at;
    if (left !== length) throw this.fault(`must hold ${length} bytes, but holds ${left}`);
    return this.take(length);
  }

  u32(): number {
    return this.take(4).reduceRight((high, byte) => high * 256 + byte, 0);
  }
}

/** Finds a file's sections, and returns a function that opens one by its label in `numbers`. */
export function readSections<Label extends string>(
  bytes: Uint8Array,
  name: string,
  kind: string,
  maxVersion: number,
  numbers: Readonly<Record<Label, number>>,
): (label: Label) => Cursor {
  const file = new Cursor(bytes, name);
  const found = String.fromCharCode(...bytes.subarray(0, 4));
  if (found !== kind) {
    throw file.fault(`is ${KINDS.includes(found) ? `a .${found} file, ` : ''}not a .${kind} file`);
  }
  file.take(4);
  const version = file.u32();
  if (version > maxVersion) throw file.fault(`has version ${version}, which is not supported`);

  const wanted = Object.values<number>(numbers);
  const sections = new Map<number, Uint8Array>();
  for (let count = file.u32(); count > 0; count--) {
    const number = file.u32();
    const content = file.take(file.u32() + file.u32() * 2 ** 32);
    if (sections.has(number)) throw file.fault(`has section ${number} twice`);
    if (wanted.includes(number)) sections.set(number, content);
  }

  return (label) => {
    const content = sections.get(numbers[label]);
    if (!content) throw file.fault(`has no section ${numbers[label]} (${label})`);
    return new Cursor(content, `section ${numbers[label]} (${label}) of ${name}`);
  };
}
