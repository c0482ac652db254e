import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, output, report, root } from '../run.mjs';
import { BINDGEN_VERSION, toolchain } from '../toolchain.mjs';
import { readCached, readNewest, writeCached } from './cache.mjs';
import { compile } from './compile.mjs';
import { embed, writeIndexes } from './embed.mjs';
import { withLock } from './files.mjs';
import { fingerprint, readSources } from './sources.mjs';
import { BACKENDS, allTargets, targetName } from './targets.mjs';

const versionOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'))).version;

/**
 * Brings js/generated up to date, compiling the targets that `isWanted` picks. With `stale`, the
 * others come from the cache even if their sources have changed. Returns the wasm by target name.
 */
export async function buildWasm(isWanted, { stale = false } = {}) {
  const sources = readSources();
  const version = versionOf('.');
  const rust = output('rustc', ['--version'], { env: await toolchain() });
  const versions = [version, rust, BINDGEN_VERSION, versionOf('node_modules/binaryen')];
  const built = new Map();
  const { tsImport } = await import('tsx/esm/api');
  const { avoidEngineFaults } = await tsImport('./engine-faults.ts', import.meta.url);

  async function obtain(target) {
    const key = fingerprint(sources, target, versions);
    const cached = readCached(target, key);
    if (cached) return cached;
    if (!isWanted(target)) return stale ? readNewest(target) : undefined;
    const folder = join(cache, 'work', target.backend);
    return withLock(`${folder}.lock`, async () => {
      const meanwhile = readCached(target, key);
      if (meanwhile) return meanwhile;
      const start = performance.now();
      const wasm = await compile(sources, target, folder, version);
      writeCached(target, key, wasm);
      const seconds = ((performance.now() - start) / 1000).toFixed(0);
      report(`Built ${targetName(target)}: ${(wasm.length / 1000).toFixed(0)} kB in ${seconds} s`);
      return wasm;
    });
  }

  // Each backend has its own cargo folder, so backends build side by side.
  const results = await Promise.allSettled(
    Object.keys(BACKENDS).map(async (backend) => {
      for (const target of allTargets().filter((each) => each.backend === backend)) {
        const compiled = await obtain(target);
        // This is quick, so it follows the cache, and a new workaround compiles no Rust.
        const wasm = compiled && avoidEngineFaults(compiled);
        embed(target, wasm);
        built.set(targetName(target), wasm);
      }
    }),
  );
  writeIndexes(version);
  const failure = results.find(({ status }) => status === 'rejected');
  if (failure) throw failure.reason;
  return built;
}
