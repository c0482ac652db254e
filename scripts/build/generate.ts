import { writeCurves } from './curves.js';
import { deriveTables, embedTables } from './tables.js';
import type { Target } from './targets.js';
import { buildWasm } from './wasm.js';
import { buildWorker } from './worker.js';

interface Options {
  /** Takes the targets that are not wanted from the cache even if their sources have changed. */
  readonly stale?: boolean;
  /** Whether to derive mainnet's tables, if they are not cached. */
  readonly mainnetTables?: boolean;
}

/** Writes everything in js/curves and js/generated, compiling the targets that `isWanted` picks. */
export async function generate(
  isWanted: (target: Target) => boolean = () => true,
  { stale = false, mainnetTables = true }: Options = {},
) {
  writeCurves();
  const wasm = await buildWasm(isWanted, { stale });
  await buildWorker();
  if (mainnetTables) await deriveTables(wasm);
  embedTables();
  return wasm;
}
