// Rewrites a wasm file so that it records what a timing attacker could observe.
//
// Each observable operand of each instruction is a "site", with a running hash of its values in
// pages added to the memory. Wasm is deterministic, so two runs that agree at every site took the
// same path, and touched the same addresses in the same order.
import { Reader, SECTION, encodeInteger, encodeSigned } from '../../scripts/build/wasm-file.ts';
import { encodeSized, readItems, withItems } from '../../scripts/build/wasm-file.ts';
import { readInstructions } from '../../scripts/build/instructions.ts';

const [I32, I64, F32, F64, V128] = [0x7f, 0x7e, 0x7d, 0x7c, 0x7b];
const [LOCAL_GET, LOCAL_SET, I32_LOAD, I32_STORE] = [0x20, 0x21, 0x28, 0x36];
const [I32_CONST, I64_CONST, I32_EQZ, I32_ADD, I32_MUL] = [0x41, 0x42, 0x45, 0x6a, 0x6c];
const [I32_ROTL, I64_SHR_U, I32_WRAP, I64_FROM_F64] = [0x77, 0x88, 0xa7, 0xbd];
const PAGE_BYTES = 1 << 16;
const TRACE_PAGES = 16;

const within = (value, low, high) => value >= low && value <= high;

// A rule lists an instruction's topmost operands. Each "view" turns one into an i32 to be recorded.
const HALVES = [[I32_WRAP], [I64_CONST, 32, I64_SHR_U, I32_WRAP]];
const TRUTH = { type: I32, views: [[I32_EQZ]] };
const WORD = { type: I32, views: [[]] };
const LONG = { type: I64, views: HALVES };
const DOUBLE = { type: F64, views: HALVES.map((view) => [I64_FROM_F64, ...view]) };
const unseen = (type) => ({ type, views: [] });

const STORED = [I32, I64, F32, F64, I32, I32, I64, I64, I64];

function ruleFor(opcode, extended) {
  if (opcode === 0x04 || opcode === 0x0d) return ['branch', TRUTH];
  if ([0x0e, 0x11, 0x13].includes(opcode)) return ['branch', WORD];
  if (opcode === 0x1b || opcode === 0x1c) return ['select', TRUTH];
  if (within(opcode, 0x28, 0x35)) return ['address', WORD];
  if (within(opcode, 0x36, 0x3e)) return ['address', WORD, unseen(STORED[opcode - 0x36])];
  if (opcode === 0x40) return ['bulk', WORD];
  // Division takes a time that depends on its operands. Engines compile scalar min, max and the
  // unsigned 64-bit conversions to branches.
  if (within(opcode, 0x6d, 0x70)) return ['arithmetic', WORD, WORD];
  if (within(opcode, 0x7f, 0x82)) return ['arithmetic', LONG, LONG];
  if (within(opcode, 0xa3, 0xa5)) return ['arithmetic', DOUBLE, DOUBLE];
  if (opcode === 0x9f || opcode === 0xb1) return ['arithmetic', DOUBLE];
  if (opcode === 0xba) return ['arithmetic', LONG];
  if (opcode === 0xfc) {
    if (extended === 7) return ['arithmetic', DOUBLE];
    if ([8, 10, 11].includes(extended)) return ['bulk', WORD, WORD, WORD];
  }
  if (opcode === 0xfd) {
    if (extended <= 10 || within(extended, 92, 93)) return ['address', WORD];
    if (extended === 11 || within(extended, 84, 91)) return ['address', WORD, unseen(V128)];
  }
  return [];
}

/** Code that folds `value` into a hash. Each step is a bijection, so one difference never cancels. */
function fold(address, value) {
  const place = [I32_CONST, ...encodeSigned(address)];
  return [
    [...place, ...place, I32_LOAD, 2, 0, ...value, I32_ADD],
    [I32_CONST, ...encodeSigned(0x2c1b3c6d), I32_MUL, I32_CONST, 15, I32_ROTL],
    [I32_CONST, 1, I32_ADD, I32_STORE, 2, 0],
  ].flat();
}

/** `addSite(kind, position)` gives the address of a new hash. */
function instrumentBody(body, parameterCount, addSite) {
  const reader = new Reader(body);
  const locals = reader.list(() => [reader.integer(), reader.byte()]);
  let localCount = locals.reduce((total, [count]) => total + count, parameterCount);
  const spares = new Map();
  function spare({ type }, place) {
    const key = `${type} ${place}`;
    if (!spares.has(key)) {
      spares.set(key, [...encodeInteger(localCount++)]);
      locals.push([1, type]);
    }
    return spares.get(key);
  }

  const parts = [];
  let copied = reader.position;
  for (const { opcode, position } of readInstructions(body)) {
    reader.position = position + 1;
    const [kind, ...operands] = ruleFor(opcode, opcode >= 0xfc ? reader.integer() : undefined);
    if (!kind) continue;
    const slots = operands.map(spare);
    const code = slots.toReversed().flatMap((slot) => [LOCAL_SET, ...slot]);
    operands.forEach(({ views }, i) => {
      const operand = [LOCAL_GET, ...slots[i]];
      for (const view of views) code.push(...fold(addSite(kind, position), [...operand, ...view]));
      code.push(...operand);
    });
    parts.push(body.subarray(copied, position), Buffer.from(code));
    copied = position;
  }
  const declarations = locals.flatMap(([count, type]) => [encodeInteger(count), Buffer.of(type)]);
  return Buffer.concat([
    encodeInteger(locals.length),
    ...declarations,
    ...parts,
    body.subarray(copied),
  ]);
}

/** Instruments a module's own functions. `sites` describes the hashes, which lie from `start`. */
export function instrument(wasm) {
  const types = readItems(wasm, SECTION.type, (reader) => [
    reader.byte(),
    reader.sized(),
    reader.sized(),
  ]);
  const functions = readItems(wasm, SECTION.function, (reader) => reader.integer());
  const [[, pages]] = readItems(wasm, SECTION.memory, (reader) => [
    reader.byte(),
    reader.integer(),
  ]);
  const start = pages * PAGE_BYTES;

  const sites = [];
  const bodies = readItems(wasm, SECTION.code, (reader) => reader.sized()).map((body, index) =>
    instrumentBody(body, types[functions[index]][1].length, (kind, position) => {
      sites.push({ kind, function: index, position });
      return start + 4 * (sites.length - 1);
    }),
  );
  if (4 * sites.length > TRACE_PAGES * PAGE_BYTES) throw new Error('The trace needs more pages');

  const enlarged = withItems(wasm, SECTION.memory, [
    [Buffer.of(0), encodeInteger(pages + TRACE_PAGES)],
  ]);
  const traced = withItems(
    enlarged,
    SECTION.code,
    bodies.map((body) => [encodeSized(body)]),
  );
  return { bytes: traced, sites, start };
}
