// Just enough of the wasm binary format to edit sections and to walk instructions.

export const SECTION = {
  custom: 0,
  import: 2,

  global: 6,
  export: 7,
  element: 9,
  code: 10,
};

export class Reader {
  position = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.position >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.position++];
  }

  /** A LEB128 integer. Those beyond 53 bits come out rounded. */
  integer(signed = false) {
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

  take(length) {
    return this.bytes.subarray(this.position, (this.position += length));
  }

  sized() {
    return this.take(this.integer());
  }

  list(readItem) {
    return Array.from({ length: this.integer() }, () => readItem(this));
  }
}

export function encodeInteger(value) {
  const bytes = [];
  for (; value > 0x7f; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Buffer.from([...bytes, value]);
}

/** A non-negative integer where a signed one is read, so the last byte's sign bit stays clear. */
export function encodeSigned(value) {
  const bytes = [...encodeInteger(value)];
  return bytes.at(-1) & 0x40 ? [...bytes.map((byte) => byte | 0x80), 0] : bytes;
}

export const encodeSized = (bytes) => Buffer.concat([encodeInteger(bytes.length), bytes]);

export function readSections(wasm) {
  const reader = new Reader(wasm.subarray(8));
  const sections = [];
  while (!reader.done) sections.push({ id: reader.byte(), body: reader.sized() });
  return sections;
}

export const encodeSection = ({ id, body }) => Buffer.concat([Buffer.of(id), encodeSized(body)]);

/** The items of the section with this id. */
export function readItems(wasm, id, readItem) {
  const section = readSections(wasm).find((each) => each.id === id);
  return section ? new Reader(section.body).list(readItem) : [];
}

export const readExports = (wasm) =>
  readItems(wasm, SECTION.export, (reader) => ({
    name: Buffer.from(reader.sized()),
    kind: reader.byte(),
    index: reader.integer(),
  }));

/** A copy in which the section with this id lists `items`, each an array of byte strings. */
export function withItems(wasm, id, items) {
  const body = Buffer.concat([encodeInteger(items.length), ...items.flat()]);
  const sections = readSections(wasm).map((section) =>
    section.id === id ? { id, body } : section,
  );
  return Buffer.concat([wasm.subarray(0, 8), ...sections.map(encodeSection)]);
}

export function keepExports(wasm, keep) {
  const items = readExports(wasm)
    .filter(({ name }) => keep(String(name)))
    .map(({ name, kind, index }) => [encodeSized(name), Buffer.of(kind), encodeInteger(index)]);
  return withItems(wasm, SECTION.export, items);
}

export const countImports = (wasm) =>
  readItems(wasm, SECTION.import, (r) => [r.sized(), r.sized(), r.byte(), r.integer()]).length;

/** The names of functions, by index. */
export function readNames(wasm) {
  for (const { id, body } of readSections(wasm)) {
    const reader = new Reader(body);
    if (id !== SECTION.custom || String(reader.sized()) !== 'name') continue;
    while (!reader.done) {
      const [kind, contents] = [reader.byte(), new Reader(reader.sized())];
      if (kind === 1) return new Map(contents.list((r) => [r.integer(), String(r.sized())]));
    }
  }
  return new Map();
}

/** The function table's entries: what an indirect call can reach. */
export const readTable = (wasm) =>
  readItems(wasm, SECTION.element, (reader) => {
    const namesTable = reader.integer() === 2;
    const table = namesTable ? reader.integer() : 0;
    const [, offset] = [reader.byte(), reader.integer(true), reader.take(namesTable ? 2 : 1)];
    return reader.list((r) => r.integer()).map((index, i) => ({ table, slot: offset + i, index }));
  }).flat();

/** Empties the other slots of the function table. */
export function keepTableEntries(wasm, keep) {
  const items = readTable(wasm)
    .filter(({ index }) => keep(index))
    .map(({ table, slot, index }) => [
      Buffer.of(2, table),
      Buffer.of(0x41, ...encodeSigned(slot), 0x0b),
      Buffer.of(0, 1),
      encodeInteger(index),
    ]);
  return withItems(wasm, SECTION.element, items);
}

export function withCustomSection(wasm, name, contents) {
  const body = Buffer.concat([encodeSized(Buffer.from(name)), contents]);
  return Buffer.concat([wasm, encodeSection({ id: SECTION.custom, body })]);
}

const within = (value, low, high) => value >= low && value <= high;

/** How many integers, and then how many raw bytes, follow an opcode. */
function immediates(opcode, extended) {
  if (opcode === 0xfd) {
    if (extended <= 11 || within(extended, 92, 93)) return [2, 0];
    if (within(extended, 12, 13)) return [0, 16];
    if (within(extended, 21, 34)) return [0, 1];
    return within(extended, 84, 91) ? [2, 1] : [0, 0];
  }
  if (opcode === 0xfc) {
    if ([8, 10, 12, 14].includes(extended)) return [2, 0];
    return [within(extended, 9, 17) ? 1 : 0, 0];
  }
  if (opcode === 0x43 || opcode === 0x44) return [0, opcode === 0x43 ? 4 : 8];
  if (opcode === 0x11 || opcode === 0x13 || within(opcode, 0x28, 0x3e)) return [2, 0];
  const hasOne =
    [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0x12, 0xd0, 0xd2].includes(opcode) ||
    within(opcode, 0x20, 0x26) ||
    within(opcode, 0x3f, 0x42);
  return [hasOne ? 1 : 0, 0];
}

/** A function's instructions, each with its first integer immediate as `operand`. */
export function readInstructions(body) {
  const reader = new Reader(body);
  reader.list(() => [reader.integer(), reader.byte()]);
  const instructions = [];
  while (!reader.done) {
    const { position } = reader;
    const opcode = reader.byte();
    const extended = opcode >= 0xfc ? reader.integer() : undefined;
    let [integers, raw] = immediates(opcode, extended);
    if (opcode === 0x0e) integers = reader.integer() + 1; // br_table
    if (opcode === 0x1c) raw = reader.integer(); // select with types
    const operands = Array.from({ length: integers }, () => reader.integer(opcode === 0x41));
    reader.take(raw);
    instructions.push({ opcode, operand: operands[0], position });
  }
  return instructions;
}
