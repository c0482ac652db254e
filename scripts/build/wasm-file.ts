// Just enough of the wasm binary format to read and edit sections.

export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  memory: 5,
  global: 6,
  code: 10,
} as const;

/** The magic number and the version. */
const HEADER_BYTES = 8;

export class Reader {
  position = 0;

  constructor(readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.position >= this.bytes.length;
  }

  byte(): number {
    this.#need(1);
    return this.bytes[this.position++];
  }

  /** A LEB128 integer. Those beyond 53 bits come out rounded. */
  integer(signed = false): number {
    let value = 0;
    let scale = 1;
    let byte;
    do {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
      scale *= 128;
    } while (byte & 0x80);
    return signed && byte & 0x40 ? value - scale : value;
  }

  take(length: number): Uint8Array {
    this.#need(length);
    return this.bytes.subarray(this.position, (this.position += length));
  }

  sized(): Uint8Array {
    return this.take(this.integer());
  }

  list<T>(readItem: (reader: Reader) => T): T[] {
    return Array.from({ length: this.integer() }, () => readItem(this));
  }

  #need(length: number): void {
    if (this.position + length > this.bytes.length) throw new Error('The wasm is cut off');
  }
}

export function encodeInteger(value: number): Buffer {
  const bytes = [];
  for (; value > 0x7f; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Buffer.from([...bytes, value]);
}

/** A non-negative integer where a signed one is read, so the last byte's sign bit stays clear. */
export function encodeSigned(value: number): number[] {
  const bytes = [...encodeInteger(value)];
  return bytes[bytes.length - 1] & 0x40 ? [...bytes.map((byte) => byte | 0x80), 0] : bytes;
}

export const encodeSized = (bytes: Uint8Array): Buffer =>
  Buffer.concat([encodeInteger(bytes.length), bytes]);

interface Section {
  readonly id: number;
  readonly body: Uint8Array;
}

function readSections(wasm: Uint8Array): Section[] {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  const sections = [];
  while (!reader.done) sections.push({ id: reader.byte(), body: reader.sized() });
  return sections;
}

const encodeSection = ({ id, body }: Section) => Buffer.concat([Buffer.of(id), encodeSized(body)]);

const withSections = (wasm: Uint8Array, sections: Section[]) =>
  Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...sections.map(encodeSection)]);

/** The items of the section with this id. */
export function readItems<T>(wasm: Uint8Array, id: number, readItem: (reader: Reader) => T): T[] {
  const section = readSections(wasm).find((each) => each.id === id);
  return section ? new Reader(section.body).list(readItem) : [];
}

/** A copy in which the section with this id lists `items`, each an array of byte strings. */
export function withItems(wasm: Uint8Array, id: number, items: Uint8Array[][]): Buffer {
  const body = Buffer.concat([encodeInteger(items.length), ...items.flat()]);
  const sections = readSections(wasm).map((section) =>
    section.id === id ? { id, body } : section,
  );
  return withSections(wasm, sections);
}

/** A copy that ends with this custom section, and has no other of its name. */
export function withCustomSection(wasm: Uint8Array, name: string, contents: Uint8Array): Buffer {
  const label = encodeSized(Buffer.from(name));
  const sections = readSections(wasm)
    .filter(
      ({ id, body }) => id !== SECTION.custom || !label.equals(body.subarray(0, label.length)),
    )
    .concat({ id: SECTION.custom, body: Buffer.concat([label, contents]) });
  return withSections(wasm, sections);
}
