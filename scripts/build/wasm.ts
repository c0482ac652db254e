import { join } from 'node:path';
import { readManifest } from '../manifest.js';
import { cache, report } from '../run.js';
import { isCached, readCached, readNewest, writeCached } from './cache.js';
import { compile } from './compile.js';
import { embed, writeGlue, writeIndexes } from './embed.js';
import { avoidEngineFaults } from './engine-faults.js';
import { withLock } from './files.js';
import { type Candidate, sharedBindings } from './glue.js';
import { fingerprint, readSources } from './sources.js';
import { noteEmbedded } from './staleness.js';
import { BACKEND_NAMES, type Target, allTargets, targetName } from './targets.js';

/** Each target's wasm, or `undefined` where a partial build left it out. */
export type WasmByName = ReadonlyMap<string, Uint8Array | undefined>;

/**
 * Brings js/generated up to date, compiling the targets that `isWanted` picks. With `stale`, the
 * others come from the cache even if their sources have changed. Returns the wasm by target name.
 */
export async function buildWasm(
  isWanted: (target: Target) => boolean,
  { stale = false } = {},
): Promise<WasmByName> {
  const sources = await readSources();
  const { version } = readManifest();
  const built = new Map<string, Uint8Array | undefined>();
  const bindings = new Map<string, Candidate[]>(allTargets().map(({ module }) => [module, []]));

  async function obtain(target: Target, key: string) {
    const cached = readCached(target, key);
    if (cached) return cached;
    if (!isWanted(target)) return stale ? readNewest(target) : undefined;
    const folder = join(cache, 'work', target.backend);
    return withLock(folder, async () => {
      const meanwhile = readCached(target, key);
      if (meanwhile) return meanwhile;
      report(`Compiling ${targetName(target)}`);
      const start = performance.now();
      const build = await compile(sources, target, folder, version);
      writeCached(target, key, build);
      const seconds = ((performance.now() - start) / 1000).toFixed(0);
      const size = (build.wasm.length / 1000).toFixed(0);
      report(`Built ${targetName(target)}: ${size} kB in ${seconds} s`);
      return build;
    });
  }

  // Each backend has its own cargo folder, so backends build side by side.
  const results = await Promise.allSettled(
    BACKEND_NAMES.map(async (backend) => {
      for (const target of allTargets().filter((each) => each.backend === backend)) {
        const key = fingerprint(sources, target);
        const compiled = await obtain(target, key);
        // This is quick, so it follows the cache, and a new workaround compiles no Rust.
        const wasm = compiled && avoidEngineFaults(compiled.wasm);
        const isCurrent = isCached(target, key);
        if (compiled)
          bindings.get(target.module)?.push({ ...compiled, name: targetName(target), isCurrent });
        embed(target, wasm);
        if (wasm) noteEmbedded(target, isCurrent ? key : undefined);
        built.set(targetName(target), wasm);
      }
    }),
  );
  writeIndexes(version);
  for (const [module, builds] of bindings) writeGlue(module, sharedBindings(builds));
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
  return built;
}
