// Bounds the stack that each wasm function can use, so that a call wipes that much and no more.
import { Stop } from '../run.mjs';
import { SECTION, countImports, readExports, readInstructions } from './wasm-file.mjs';
import { readItems, readTable } from './wasm-file.mjs';

const [CALL, CALL_INDIRECT, RETURN_CALL, RETURN_CALL_INDIRECT] = [0x10, 0x11, 0x12, 0x13];
const [LOCAL_GET, LOCAL_TEE, GLOBAL_GET] = [0x20, 0x22, 0x23];
const [I32_CONST, I32_ADD, I32_SUB, I32_AND] = [0x41, 0x6a, 0x6b, 0x71];
const STACK_POINTER = 0;

/** These manage memory for the calls, and see no secrets on their stack. */
const HOUSEKEEPING = ['memory', 'frame', 'allocate', 'release', 'release_reply'];

/** What the prologue after a read of the stack pointer takes from it. Unknown code is infinite. */
function frameSize(following) {
  const [size, operation, mask, masking] = following.filter(
    ({ opcode }) => opcode < LOCAL_GET || opcode > LOCAL_TEE,
  );
  const alignment = mask?.opcode === I32_CONST && masking?.opcode === I32_AND ? -mask.operand : 0;
  const sign = { [I32_SUB]: 1, [I32_ADD]: -1 }[operation?.opcode];
  const bytes = size?.opcode === I32_CONST ? sign * size.operand : NaN;
  return bytes > 0 ? bytes + Math.max(alignment, 0) : Infinity;
}

function summarize(body, tableEntriesOfType) {
  const instructions = readInstructions(body);
  const summary = { frame: 0, callees: new Set() };
  instructions.forEach(({ opcode, operand }, i) => {
    if (opcode === CALL || opcode === RETURN_CALL) summary.callees.add(operand);
    if (opcode === CALL_INDIRECT || opcode === RETURN_CALL_INDIRECT) {
      for (const { index } of tableEntriesOfType(operand)) summary.callees.add(index);
    }
    if (opcode === GLOBAL_GET && operand === STACK_POINTER) {
      summary.frame += frameSize(instructions.slice(i + 1, i + 9));
    }
  });
  return summary;
}

function checkStackComesFirst(wasm, stackTop) {
  const [top] = readItems(wasm, SECTION.global, (reader) => {
    reader.take(3);
    const value = reader.integer(true);
    reader.byte();
    return value;
  });
  if (top !== stackTop) throw new Stop(`The stack starts at ${top}, and not at ${stackTop}`);
}

/** The deepest stack of each exported function. Recursion gives all of it. */
export function measureStack(wasm, stackTop) {
  checkStackComesFirst(wasm, stackTop);
  const imports = countImports(wasm);
  const types = readItems(wasm, SECTION.function, (reader) => reader.integer());
  const table = readTable(wasm);
  const ofType = (type) => table.filter(({ index }) => types[index - imports] === type);
  const functions = readItems(wasm, SECTION.code, (reader) => summarize(reader.sized(), ofType));
  const depths = new Map();

  function depthOf(index, name) {
    if (index < imports) throw new Stop(`${name} calls into JavaScript`);
    if (!depths.has(index)) {
      depths.set(index, Infinity);
      const { frame, callees } = functions[index - imports];
      const below = [...callees].map((callee) => depthOf(callee, name));
      depths.set(index, frame + Math.max(0, ...below));
    }
    return depths.get(index);
  }

  return Object.fromEntries(
    readExports(wasm)
      .map(({ name, index }) => [String(name), index])
      .filter(([name]) => !HOUSEKEEPING.includes(name))
      .map(([name, index]) => [name, depthOf(index, name)])
      .map(([name, depth]) => [name, depth === Infinity ? stackTop : depth]),
  );
}
