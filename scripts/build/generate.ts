import { buildTables } from './tables.js';
import type { Target } from './targets.js';
import { buildWasm } from './wasm.js';
import { buildWorker } from './worker.js';

/** Writes everything in js/generated. The arguments and the result are those of `buildWasm`. */
export async function generate(
  isWanted: (target: Target) => boolean = () => true,
  options: { stale?: boolean } = {},
) {
  const wasm = await buildWasm(isWanted, options);
  await buildWorker();
  await buildTables(wasm);
  return wasm;
}
