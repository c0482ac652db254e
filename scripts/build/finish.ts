// Turns wasm-bindgen's output into a build: the module, which records its stack's depth and says
// what it is, and its bindings.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../run.js';
import { nameInCompressibleOrder } from './function-order.js';
import { type Bindings, GLUE_FILE, OUT_NAME } from './glue.js';
import { UNRECORDED_BYTES, recordStackDepth } from './stack.js';
import type { Target } from './targets.js';
import { withCustomSection } from './wasm-file.js';

export interface Build extends Bindings {
  readonly wasm: Uint8Array;
}

// -O3 and -Os gain no speed here and gzip larger. So wasm-opt only removes and reorders.
const OPTIMIZATIONS = [
  '--remove-unused-module-elements',
  '--duplicate-function-elimination',
  '--dae',
  '--vacuum',
  '--reorder-functions-by-name',
];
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

async function optimize(wasm: Uint8Array, folder: string): Promise<Uint8Array> {
  const path = join(folder, 'optimized.wasm');
  writeFileSync(path, nameInCompressibleOrder(wasm));
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  // wasm-opt is itself wasm, and optimising it would take longer than this job.
  const tool = ['--liftoff-only', join(root, 'node_modules/binaryen/bin/wasm-opt')];
  await run(process.execPath, [...tool, path, '-o', path, ...features, ...OPTIMIZATIONS, ...strip]);
  return readFileSync(path);
}

/** The build from wasm-bindgen's output `folder`. js/core/builds.ts reads its manifest. */
export async function finish(
  folder: string,
  { curve, module, backend }: Target,
  { version, stackTop }: { version: string; stackTop: number },
): Promise<Build> {
  const read = (name: string) => readFileSync(join(folder, name));
  const wasm = await optimize(recordStackDepth(read(`${OUT_NAME}_bg.wasm`), stackTop), folder);
  const stack = { top: stackTop, unrecorded: UNRECORDED_BYTES };
  const manifest = JSON.stringify({ version, curve, module, backend, stack });
  return {
    wasm: withCustomSection(wasm, 'millerloop', Buffer.from(manifest)),
    glue: String(read(GLUE_FILE)),
    declarations: String(read(`${OUT_NAME}.d.ts`)),
  };
}
