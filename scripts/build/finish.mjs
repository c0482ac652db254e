// Turns wasm-pack's output into a module with no imports. wasm-bindgen's glue holds one instance
// for ever, while the library must replace an instance after a trap, so the glue runs only here.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Stop, root, run } from '../run.ts';
import { UNRECORDED_BYTES, recordStackDepth } from './stack.mjs';
import { countImports, keepExports, keepTableEntries, readNames } from './wasm-file.mjs';
import { withCustomSection } from './wasm-file.mjs';

// -O3 and -Os gain no speed here and gzip larger, so wasm-opt only removes what is unused.
const OPTIMIZATIONS = ['--remove-unused-module-elements', '--duplicate-function-elimination'];
const FEATURES = [
  'bulk-memory',
  'bulk-memory-opt',
  'call-indirect-overlong',
  'multivalue',
  'nontrapping-float-to-int',
  'reference-types',
  'relaxed-simd',
  'sign-ext',
  'simd',
  'wide-arithmetic',
];

/** What the module says it is. */
async function describe(glue, wasm) {
  // A fresh URL gives fresh glue, and so a fresh instance.
  const unique = `${glue}\n// ${performance.now()}`;
  const bindings = await import(`data:text/javascript,${encodeURIComponent(unique)}`);
  bindings.initSync({ module: wasm });
  return Object.fromEntries(bindings.describe());
}

async function optimize(wasm, folder) {
  const path = join(folder, 'optimized.wasm');
  writeFileSync(path, wasm);
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  // wasm-opt is itself wasm, and optimising it would take longer than this job.
  const tool = ['--liftoff-only', join(root, 'node_modules/binaryen/bin/wasm-opt')];
  await run(process.execPath, [...tool, path, '-o', path, ...features, ...strip, ...OPTIMIZATIONS]);
  return readFileSync(path);
}

/** The finished module from wasm-pack's output `folder`, with its manifest in a custom section. */
export async function finish(folder, { version, stackTop }) {
  const bound = readFileSync(join(folder, 'module_bg.wasm'));
  const glue = readFileSync(join(folder, 'module.js'), 'utf8');
  const isOurs = (name) => !name.startsWith('__') && name !== 'describe';

  const names = readNames(bound);
  const isGlue = (index) =>
    index < countImports(bound) || /js_sys|wasm_bindgen|__wbindgen/.test(names.get(index));

  // With the arithmetic dropped, this runs even if Node lacks the build's instructions.
  const describing = keepExports(bound, (name) => !isOurs(name) || name === 'memory');
  const description = await describe(
    glue,
    await optimize(keepTableEntries(describing, isGlue), folder),
  );

  const wasm = keepTableEntries(keepExports(bound, isOurs), (index) => !isGlue(index));
  const optimized = await optimize(recordStackDepth(wasm, stackTop), folder);
  if (countImports(optimized) > 0) throw new Stop('The module still imports from JavaScript');

  const stack = { top: stackTop, unrecorded: UNRECORDED_BYTES };
  const manifest = JSON.stringify({ version, ...description, stack });
  return withCustomSection(optimized, 'millerloop', Buffer.from(manifest));
}
