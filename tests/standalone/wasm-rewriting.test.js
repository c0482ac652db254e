import { describe, expect, it } from 'vitest';
import { avoidEngineFaults } from '../../scripts/build/engine-faults.ts';
import { sharedBindings, wrapGlue } from '../../scripts/build/glue.ts';
import { readInstructions } from '../../scripts/build/instructions.ts';
import { recordStackDepth } from '../../scripts/build/stack.ts';
import { encodeInteger, encodeSized } from '../../scripts/build/wasm-file.ts';

const [UNREACHABLE, BLOCK, END, SIMD] = [0x00, 0x02, 0x0b, 0xfd];
const BLOCK_TYPES = [0x40, 0x7b, 0x7c, 0x7d, 0x7e, 0x7f];
const STACK_TOP = 32;

const bodyOf = (code) => Uint8Array.of(0, ...code, END);

/** A module with a memory, a stack pointer and one function. */
function moduleOf(code) {
  const section = (id, ...item) => [id, ...encodeSized(Uint8Array.of(1, ...item))];
  return Uint8Array.from(
    [
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, 0x60, 0, 0),
      section(3, 0),
      section(5, 0, 1),
      section(6, 0x7f, 1, 0x41, STACK_TOP, END),
      section(10, ...encodeSized(bodyOf(code))),
    ].flat(),
  );
}

describe('the walk over instructions', () => {
  it.each([
    ['0x06', 'try', [0x06, 0x40]],
    ['0x14', 'call_ref', [0x14, 0]],
    ['0xc5', 'a gap', [0xc5]],
    ['0xfb', 'the prefix of garbage collection', [0xfb, 0, 0]],
    ['0xfe', 'the prefix of atomics', [0xfe, 0x10, 2, 0]],
    ['0xfc 0x12', 'memory.discard', [0xfc, 0x12, 0]],
    ['0xfd 0x120', 'a half-precision splat', [SIMD, 0xa0, 0x02]],
  ])('refuses %s (%s) in every rewriter', (name, _, code) => {
    const wasm = moduleOf(code);
    expect(() => recordStackDepth(wasm, STACK_TOP)).toThrow(`unknown opcode ${name}`);
    expect(() => avoidEngineFaults(wasm)).toThrow(`unknown opcode ${name}`);
  });

  it('refuses a load from a second memory, and an instruction that is cut off', () => {
    expect(() => readInstructions(bodyOf([0x28, 0x42, 1, 0]))).toThrow(/second memory/);
    expect(() => readInstructions(bodyOf([0x44, 1, 2, 3]))).toThrow(/cut off/);
  });

  it('agrees with the engine on the length of every SIMD instruction, and on the gaps', () => {
    for (let opcode = 0; opcode < 256; opcode++) {
      const start = [UNREACHABLE, SIMD, ...encodeInteger(opcode)];
      const padded = (count) => [...start, ...Array(count).fill(0)];
      // Zeros serve as immediates. With too few, the instruction swallows the `end` of its block.
      const inBlock = (type, count) => moduleOf([BLOCK, type, ...padded(count), END, UNREACHABLE]);
      const isValid = (count) =>
        BLOCK_TYPES.some((type) => WebAssembly.validate(inBlock(type, count)));
      const length = [0, 1, 2, 3, 16].find(isValid);
      const walk = () => readInstructions(bodyOf(padded(16)));
      if (length === undefined) expect(walk, `${opcode}`).toThrow(/unknown opcode/);
      else expect(walk()[2].position, `${opcode}`).toBe(1 + start.length + length);
    }
  });
});

describe('the glue', () => {
  const build = (name, lines, isCurrent = true) => ({ name, glue: lines.join('\n'), isCurrent });

  it('is shared if builds differ only by added exports', () => {
    const builds = [build('short', ['a', 'c']), build('long', ['a', 'b', 'c'])];
    expect(sharedBindings(builds).name).toBe('long');
  });

  it('comes from the present sources, if an older build differs only in comments', () => {
    const older = build('older', ['/**', ' * A longer comment', ' */', 'a'], false);
    expect(sharedBindings([older, build('newer', ['a'])]).name).toBe('newer');
  });

  it('is refused if another build needs other lines', () => {
    const builds = [build('renamed', ['a', 'x']), build('long', ['a', 'b', 'c'])];
    expect(() => sharedBindings(builds)).toThrow(/not serve renamed/);
  });

  it('is refused if it has a class', () => {
    expect(() => wrapGlue('core', 'export class Point {\n}\n')).toThrow(/only functions/);
  });
});
