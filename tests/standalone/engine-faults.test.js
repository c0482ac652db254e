// Each fault in a few lines of wasm: its engines must get those wrong, and their rewriting right.
import binaryen from 'binaryen';
import { describe, expect, it } from 'vitest';
import { decodeEmbedded } from '../../js/core/embedded.ts';
import { avoidEngineFaults } from '../../scripts/build/engine-faults.ts';
import { allTargets } from '../../scripts/build/targets.ts';
import { INLINING_FAULT, SHUFFLE_FAULT, bun, bunOnArm, optimiseAt } from '../support/engines.js';
import { createProject } from '../support/package.js';

const project = createProject();

const range = (length, start = 0) => Array.from({ length }, (_, i) => start + i);

/** A module whose first 48 bytes of memory count from one. */
function assemble(fields) {
  const data = range(48, 1).map((byte) => `\\${byte.toString(16).padStart(2, '0')}`);
  const module = binaryen.parseText(
    `(module (memory 1) (data (i32.const 0) "${data.join('')}") ${fields})`,
  );
  module.setFeatures(binaryen.Features.SIMD128);
  return module.emitBinary();
}

// An expression is its text and the bytes that it must give.
const load = (at) => ({ text: `(v128.load (i32.const ${at}))`, bytes: range(16, at + 1) });
const constant = (bytes) => ({ text: `(v128.const i8x16 ${bytes.join(' ')})`, bytes });

function shuffle(words, first, second) {
  const lanes = words.flatMap((word) => range(4, 4 * word));
  return {
    text: `(i8x16.shuffle ${lanes.join(' ')} ${first.text} ${second.text})`,
    bytes: lanes.map((lane) => [...first.bytes, ...second.bytes][lane]),
  };
}

const differs = ({ text, bytes }) => `(v128.any_true (v128.xor ${text} ${constant(bytes).text}))`;

/** Every shuffle of a shuffle, among patterns that read the first vector, the second, or both. */
function nestedShuffles() {
  const patterns = ['0202', '2301', '0101', '4646', '6745', '0145', '2367', '2345', '0246'].map(
    (digits) => [...digits].map(Number),
  );
  const zero = constant(Array(16).fill(0));
  const inner = patterns.flatMap((words) => [
    shuffle(words, load(0), load(16)),
    shuffle(words, load(0), load(0)),
    shuffle(words, load(0), zero),
    shuffle(words, zero, load(0)),
  ]);
  const nested = inner.flatMap((each) =>
    patterns.flatMap((words) => [shuffle(words, each, load(32)), shuffle(words, load(32), each)]),
  );
  // The parameter and the local come before the one that the rewriting adds.
  const functions = nested.map(
    (each, i) => `(func (export "f${i}") (param i32) (result i32) (local i64) ${differs(each)})`,
  );
  return assemble(functions.join('\n'));
}

/** A function without SIMD, whose callee keeps vectors across a call that is too long to inline. */
function inlinedVectors() {
  const each = (count, write) => range(count).map(write).join(' ');
  const copy = (count, to, meanwhile) => `
    ${each(count, (i) => `(local.set ${i} ${load(i).text})`)}
    ${meanwhile}
    ${each(count, (i) => `(v128.store (i32.const ${to + 16 * i}) (local.get ${i}))`)}`;
  const lostHighHalf = (i) =>
    `(i64.ne (i64.load (i32.const ${128 + 16 * i + 8})) (i64.load (i32.const ${i + 8})))`;
  return assemble(`
    (func $spoil (local ${each(32, () => 'v128')}) ${each(3, () => copy(32, 1024, ''))})
    (func $keep (local v128 v128 v128) ${copy(3, 128, '(call $spoil)')})
    (func (export "caller") (result i32)
      (call $keep)
      (i32.or ${lostHighHalf(0)} (i32.or ${lostHighHalf(1)} ${lostHighHalf(2)})))`);
}

describe.each([
  ['a shuffle of a shuffle', nestedShuffles(), SHUFFLE_FAULT, bun],
  ['SIMD inlined into a function with none', inlinedVectors(), INLINING_FAULT, bunOnArm],
])('%s', (_, wasm, versions, commandOf) => {
  async function wrongFunctions([program, ...args], bytes) {
    project.write('module.wasm', bytes);
    const script = [...args, 'repeat-exports.js', 'module.wasm'];
    return JSON.parse(await project.run(program, script, optimiseAt(500)));
  }

  it('is right in Node, before and after the rewriting', async () => {
    expect(await wrongFunctions([process.execPath], wasm)).toEqual([]);
    expect(await wrongFunctions([process.execPath], avoidEngineFaults(wasm))).toEqual([]);
  });

  for (const version of versions) {
    const engine = commandOf(version);
    it.skipIf(!engine)(`is wrong in Bun ${version}, until it is rewritten`, async () => {
      expect(await wrongFunctions(engine, wasm)).not.toEqual([]);
      expect(await wrongFunctions(engine, avoidEngineFaults(wasm))).toEqual([]);
    });
  }
});

describe('the rewriting', () => {
  it('refuses a swizzle', () => {
    const wasm = assemble(`(func (drop (i8x16.swizzle ${load(0).text} ${load(16).text})))`);
    expect(() => avoidEngineFaults(wasm)).toThrow(/swizzle/);
  });

  it('brings no SIMD into a module without it', () => {
    const wasm = assemble('(func $callee) (func (call $callee))');
    expect(avoidEngineFaults(wasm)).toEqual(wasm);
  });

  it.each(allTargets())('finds nothing left in $curve $module $backend', async (target) => {
    const { curve, module, backend } = target;
    const build = await import(`../../js/generated/${curve}/${module}.${backend}.js`);
    const wasm = decodeEmbedded(build.default);
    expect(wasm.length).toBeGreaterThan(0);
    expect(Buffer.compare(avoidEngineFaults(wasm), wasm)).toBe(0);
  });
});
