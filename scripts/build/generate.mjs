import { buildTables } from './tables.mjs';
import { buildWasm } from './wasm.mjs';
import { buildWorker } from './worker.mjs';

/** Writes everything in js/generated. The arguments and the result are those of `buildWasm`. */
export async function generate(isWanted = () => true, options = {}) {
  const wasm = await buildWasm(isWanted, options);
  await buildWorker();
  await buildTables(wasm);
  return wasm;
}
