// Walks the instructions of a wasm function. An opcode that is not listed here is refused: a wrong
// guess at its length would make the rewriters misread all that follows it.
import { Reader } from './wasm-file.js';

export interface Instruction {
  readonly opcode: number;
  /** The first immediate, if that is an index or an `i32`. */
  readonly operand: number | undefined;
  /** Where the instruction starts in its function's body. */
  readonly position: number;
}

/** Reads past an instruction's immediates, and gives its operand. */
type Immediates = (reader: Reader) => number | void;

const none: Immediates = () => {};
const index: Immediates = (reader) => reader.integer();
const signed: Immediates = (reader) => reader.integer(true);
const twoIndices: Immediates = (reader) => [reader.integer(), reader.integer()][0];
const bytes =
  (length: number): Immediates =>
  (reader) =>
    void reader.take(length);
const labels: Immediates = (reader) => void [reader.list(index), reader.integer()];
const valueTypes: Immediates = (reader) => void reader.sized();

/** An alignment and an offset. This bit of the alignment would announce a memory's index too. */
const NAMES_MEMORY = 0x40;
const address: Immediates = (reader) => {
  if (reader.integer() & NAMES_MEMORY) throw new Error('The wasm uses a second memory');
  reader.integer();
};
const addressAndLane: Immediates = (reader) => void [address(reader), reader.byte()];

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

const having = (immediates: Immediates, ...opcodes: number[]) =>
  opcodes.map((opcode) => [opcode, immediates] as const);

const PLAIN = new Map([
  ...having(none, 0x00, 0x01, 0x05, 0x0b, 0x0f), // unreachable, nop, else, end, return
  ...having(signed, 0x02, 0x03, 0x04), // block, loop, if
  ...having(index, 0x0c, 0x0d, 0x10, 0x12), // br, br_if, call, return_call
  ...having(labels, 0x0e), // br_table
  ...having(twoIndices, 0x11, 0x13), // indirect calls
  ...having(none, 0x1a, 0x1b), // drop, select
  ...having(valueTypes, 0x1c), // select with types
  ...having(index, ...range(0x20, 0x26)), // locals, globals and tables
  ...having(address, ...range(0x28, 0x3e)), // loads and stores
  ...having(index, 0x3f, 0x40), // memory.size, memory.grow
  ...having(signed, 0x41, 0x42), // integer constants
  ...having(bytes(4), 0x43), // f32.const
  ...having(bytes(8), 0x44), // f64.const
  ...having(none, ...range(0x45, 0xc4)), // arithmetic
  ...having(signed, 0xd0), // ref.null
  ...having(none, 0xd1), // ref.is_null
  ...having(index, 0xd2), // ref.func
]);

const MISCELLANEOUS = new Map([
  ...having(none, ...range(0, 7)), // saturating conversions
  ...having(twoIndices, 8, 10, 12, 14), // init and copy
  ...having(index, 9, 11, 13, 15, 16, 17), // drop, fill, grow and size
  ...having(none, ...range(19, 22)), // wide arithmetic
]);

const UNASSIGNED_SIMD = new Set([
  154, 162, 165, 166, 175, 176, 178, 179, 180, 187, 194, 197, 198, 207, 208, 210, 211, 212, 226,
  238,
]);

const SIMD = new Map([
  ...having(address, ...range(0, 11), 92, 93), // loads and stores
  ...having(bytes(16), 12, 13), // v128.const, shuffle
  ...having(none, ...range(14, 20)), // swizzle and splats
  ...having(bytes(1), ...range(21, 34)), // extract_lane, replace_lane
  ...having(none, ...range(35, 83)), // comparisons and bitwise logic
  ...having(addressAndLane, ...range(84, 91)), // loads and stores of a lane
  ...having(none, ...range(94, 255).filter((code) => !UNASSIGNED_SIMD.has(code))), // arithmetic
  ...having(none, ...range(256, 275)), // relaxed SIMD
]);

const PREFIXED = new Map([
  [0xfc, MISCELLANEOUS],
  [0xfd, SIMD],
]);

const hex = (code: number) => `0x${code.toString(16).padStart(2, '0')}`;

function readInstruction(reader: Reader): Instruction {
  const { position } = reader;
  const opcode = reader.byte();
  const table = PREFIXED.get(opcode);
  const code = table ? reader.integer() : opcode;
  const immediates = (table ?? PLAIN).get(code);
  if (!immediates) {
    throw new Error(
      `The wasm has the unknown opcode ${table ? `${hex(opcode)} ` : ''}${hex(code)}`,
    );
  }
  return { opcode, operand: immediates(reader) ?? undefined, position };
}

/** The instructions that follow a function's declarations of locals. */
export function readInstructions(body: Uint8Array): Instruction[] {
  const reader = new Reader(body);
  reader.list(() => [reader.integer(), reader.byte()]);
  const instructions = [];
  while (!reader.done) instructions.push(readInstruction(reader));
  return instructions;
}
