// Rewrites a finished module so that it has no pattern that an engine is known to miscompile. No
// rewrite changes what the code means, so an optimiser would undo them: they must come last.
// docs/engines.md describes the faults.
import { readInstructions } from './instructions.js';
import { Reader, SECTION, encodeInteger, encodeSized, readItems, withItems } from './wasm-file.js';

const [FIRST_CALL, LAST_CALL, DROP, I32_CONST] = [0x10, 0x13, 0x1a, 0x41];
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE] = [0x20, 0x21, 0x22];
const [V128, SIMD] = [0x7b, 0xfd];
const [SHUFFLE, SWIZZLE, I32X4_SPLAT, RELAXED_SWIZZLE] = [13, 14, 17, 256];
const LANES = 16;

interface Code {
  readonly parameterCount: number;
  readonly locals: readonly (readonly [count: number, type: number])[];
  /** The bytes of each instruction. */
  readonly instructions: readonly Uint8Array[];
}

const isSimd = ([opcode]: Uint8Array): boolean => opcode === SIMD;
const isCall = ([opcode]: Uint8Array): boolean => opcode >= FIRST_CALL && opcode <= LAST_CALL;

const simdOpcode = (instruction: Uint8Array): number | undefined =>
  isSimd(instruction) ? new Reader(instruction.subarray(1)).integer() : undefined;

/**
 * JavaScriptCore's top tier on x64 (Bun 1.3.12 to 1.3.14) gets a shuffle wrong if its second operand
 * comes from a shuffle that reads only one vector. Inlining can bring any two together, so every
 * such shuffle gets its vector twice, and reads half of its lanes from each copy.
 */
function shuffleTwoVectors(code: Code): Code {
  const spare = encodeInteger(code.locals.reduce((sum, [n]) => sum + n, code.parameterCount));
  const twiceTheFirst = [DROP, LOCAL_TEE, ...spare, LOCAL_GET, ...spare];
  const twiceTheSecond = [LOCAL_SET, ...spare, DROP, LOCAL_GET, ...spare, LOCAL_GET, ...spare];

  const instructions = code.instructions.map((instruction) => {
    const opcode = simdOpcode(instruction);
    if (opcode === SWIZZLE || opcode === RELAXED_SWIZZLE) {
      throw new Error('A swizzle reads only one vector, and has no safe form. Use a shuffle.');
    }
    if (opcode !== SHUFFLE) return instruction;
    const lanes = instruction.subarray(-LANES);
    const readsFirst = lanes.some((lane) => lane < LANES);
    if (readsFirst && lanes.some((lane) => lane >= LANES)) return instruction;
    const spread = Array.from(lanes, (lane, i) => (lane % LANES) + (i < LANES / 2 ? 0 : LANES));
    return Uint8Array.of(
      ...(readsFirst ? twiceTheFirst : twiceTheSecond),
      SIMD,
      SHUFFLE,
      ...spread,
    );
  });
  const isChanged = instructions.some((each, i) => each !== code.instructions[i]);
  return isChanged ? { ...code, locals: [...code.locals, [1, V128]], instructions } : code;
}

/**
 * JavaScriptCore's top tier on ARM64 (Bun 1.3.11 to 1.4.0) goes wrong when it inlines a function
 * with SIMD into one that has none. So every caller has some, if only a vector that it drops.
 */
function useSimdInCallers(code: Code): Code {
  if (code.instructions.some(isSimd) || !code.instructions.some(isCall)) return code;
  const droppedVector = Uint8Array.of(I32_CONST, 0, SIMD, I32X4_SPLAT, DROP);
  return { ...code, instructions: [droppedVector, ...code.instructions] };
}

function readFunctions(wasm: Uint8Array): Code[] {
  const parameterCounts = readItems(wasm, SECTION.type, (reader) => {
    const [, parameters] = [reader.byte(), reader.sized(), reader.sized()];
    return parameters.length;
  });
  const types = readItems(wasm, SECTION.function, (reader) => reader.integer());
  return readItems(wasm, SECTION.code, (reader) => reader.sized()).map((body, index) => ({
    parameterCount: parameterCounts[types[index]],
    locals: new Reader(body).list((reader) => [reader.integer(), reader.byte()] as const),
    instructions: readInstructions(body).map(({ position }, i, all) =>
      body.subarray(position, all[i + 1]?.position),
    ),
  }));
}

function encodeFunction({ locals, instructions }: Code): Uint8Array {
  const declarations = locals.map(([count, type]) => Uint8Array.of(...encodeInteger(count), type));
  return encodeSized(
    Buffer.concat([encodeInteger(locals.length), ...declarations, ...instructions]),
  );
}

/** The module with every workaround. One without SIMD needs none, and must stay without it. */
export function avoidEngineFaults(wasm: Uint8Array): Uint8Array {
  const functions = readFunctions(wasm);
  if (!functions.some(({ instructions }) => instructions.some(isSimd))) return wasm;
  const bodies = functions.map((code) => [
    encodeFunction(useSimdInCallers(shuffleTwoVectors(code))),
  ]);
  return withItems(wasm, SECTION.code, bodies);
}
