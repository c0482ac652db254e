// Makes a module record how deep its stack gets, so that a call wipes that much and no more.
// The stack occupies the start of memory and grows down. Its last word, at address 0, holds the
// lowest address reached. js/core/instance.ts reads and resets it.
import { Stop } from '../run.js';
import { type Instruction, readInstructions } from './instructions.js';
import { SECTION, encodeSigned, encodeSized, readItems, withItems } from './wasm-file.js';

/** The kernels are leaves with small frames. They go unrecorded, and this much more is wiped. */
export const UNRECORDED_BYTES = 1024;

const [IF, VOID, END, FIRST_CALL, LAST_CALL] = [0x04, 0x40, 0x0b, 0x10, 0x13];
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE, GLOBAL_GET] = [0x20, 0x21, 0x22, 0x23];
const [I32_LOAD, I32_STORE] = [0x28, 0x36];
const [I32_CONST, I32_GT_U, I32_ADD, I32_SUB, I32_AND] = [0x41, 0x4b, 0x6a, 0x6b, 0x71];
const STACK_POINTER = 0;

const isLocal = ({ opcode }: Instruction) => opcode >= LOCAL_GET && opcode <= LOCAL_TEE;

const constantOf = (instruction: Instruction | undefined) =>
  instruction?.opcode === I32_CONST ? instruction.operand : undefined;

/** What the prologue after a read of the stack pointer takes from it. */
function frameSize(following: Instruction[]): number {
  const [first] = following;
  if (first.opcode === LOCAL_SET) {
    // A function whose frame was optimised away still reads the pointer, and never uses it.
    const use = following.findIndex(
      (each, i) => i && isLocal(each) && each.operand === first.operand,
    );
    if (following[use]?.opcode !== LOCAL_GET) return 0;
    following = following.slice(use);
  }
  const [size, operation, mask, masking] = following.slice(0, 8).filter((each) => !isLocal(each));
  const alignment = masking?.opcode === I32_AND ? -(constantOf(mask) ?? 0) : 0;
  const sign = { [I32_SUB]: 1, [I32_ADD]: -1 }[operation?.opcode] ?? 0;
  const bytes = sign * (constantOf(size) ?? 0);
  if (bytes <= 0) throw new Stop('A function uses the stack pointer in an unknown way');
  return bytes + Math.max(alignment, 0);
}

function recordFrame(size: number): Uint8Array {
  const lowest = [GLOBAL_GET, STACK_POINTER, I32_CONST, ...encodeSigned(size), I32_SUB];
  const isLower = [I32_CONST, 0, I32_LOAD, 2, 0, ...lowest, I32_GT_U];
  return Buffer.of(...isLower, IF, VOID, I32_CONST, 0, ...lowest, I32_STORE, 2, 0, END);
}

function instrument(body: Uint8Array): Uint8Array {
  const instructions = readInstructions(body);
  const isLeaf = !instructions.some(({ opcode }) => opcode >= FIRST_CALL && opcode <= LAST_CALL);
  const parts: Uint8Array[] = [];
  let copied = 0;
  instructions.forEach(({ opcode, operand, position }, i) => {
    if (opcode !== GLOBAL_GET || operand !== STACK_POINTER) return;
    const size = frameSize(instructions.slice(i + 1));
    if (isLeaf && size <= UNRECORDED_BYTES) return;
    parts.push(body.subarray(copied, position), recordFrame(size));
    copied = position;
  });
  return Buffer.concat([...parts, body.subarray(copied)]);
}

/** Takes the compiler's output, before wasm-opt rearranges its prologues. */
export function recordStackDepth(wasm: Uint8Array, stackTop: number): Uint8Array {
  const [top] = readItems(wasm, SECTION.global, (reader) => {
    const [, value] = [reader.take(3), reader.integer(true), reader.byte()];
    return value;
  });
  if (top !== stackTop) throw new Stop(`The stack starts at ${top}, and not at ${stackTop}`);
  const bodies = readItems(wasm, SECTION.code, (reader) => instrument(reader.sized()));
  return withItems(
    wasm,
    SECTION.code,
    bodies.map((body) => [encodeSized(body)]),
  );
}
