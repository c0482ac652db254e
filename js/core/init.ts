import { readChoice, readOptions } from './arguments.js';
import { BACKENDS, DEFAULT_BACKEND, readManifest, supportedBackends } from './builds.js';
import type { Backend, Builds } from './builds.js';
import { MillerloopError, typeError } from './errors.js';
import { compileError, requireWebAssembly, type WasmModule } from './module.js';
import { VERSION } from '../generated/version.js';

/** One of the files under `millerloop/wasm/`, compiled or as a URL to fetch. */
export type ModuleSource = WebAssembly.Module | URL | string;

/** The settings of `init`. */
export interface InitOptions {
  /** Forces a build. */
  backend?: Backend;
  /** Replaces the embedded wasm: the curve's `core` module, its `proofs` module, or both. */
  module?: ModuleSource | readonly ModuleSource[];
}

/** The `init` function of a curve entry. */
export type Init = (options?: InitOptions) => Promise<void>;

function checkNotFixed(target: WasmModule, backend: Backend): void {
  if (!target.isFixed || target.backend === backend) return;
  throw new MillerloopError(
    'BACKEND_FIXED',
    `${target.curve} already has values on the ${target.backend} build, so it cannot change to ` +
      `${backend}. Call init before any other use, or use a worker for each build`,
  );
}

async function fetchModule(source: unknown): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== 'string' && !(source instanceof URL)) {
    throw typeError('module', 'a WebAssembly.Module or a URL', source);
  }
  let bytes: BufferSource;
  try {
    bytes = await readUrl(source);
  } catch (cause) {
    throw new MillerloopError('INVALID_MODULE', `module could not be read from ${source}`, {
      cause,
    });
  }
  if (!WebAssembly.validate(bytes)) {
    throw new MillerloopError('INVALID_MODULE', `${source} is not wasm that this engine can run`);
  }
  return WebAssembly.compile(bytes).catch((cause) => {
    throw compileError('limb64', cause);
  });
}

interface NodeGlobals {
  process?: { getBuiltinModule?(id: 'fs'): { readFileSync(url: URL): Uint8Array<ArrayBuffer> } };
}

async function readUrl(url: string | URL): Promise<BufferSource> {
  // Node's fetch refuses file URLs. An import of `fs` would trouble bundlers; this does not.
  const fs = (globalThis as NodeGlobals).process?.getBuiltinModule?.('fs');
  if (fs && String(url).startsWith('file:')) return fs.readFileSync(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

async function useModules(core: WasmModule, sources: unknown[], forced?: Backend): Promise<void> {
  const modules = await Promise.all(sources.map(fetchModule));
  const choices = modules.map((module) => {
    const manifest = readManifest(module);
    if (
      manifest?.curve !== core.curve ||
      manifest.module === 'lab' ||
      manifest.version !== VERSION
    ) {
      const found = manifest
        ? `${manifest.curve}'s ${manifest.module} module of millerloop ${manifest.version}`
        : 'other wasm';
      throw new MillerloopError(
        'INVALID_MODULE',
        `module must be ${core.curve} of millerloop ${VERSION}, but is ${found}`,
      );
    }
    const { backend } = manifest;
    if (forced && forced !== backend) {
      throw new MillerloopError('INVALID_MODULE', `module is the ${backend} build, not ${forced}`);
    }
    const target = [core, ...core.further].find(({ name }) => name === manifest.module);
    if (target) checkNotFixed(target, backend);
    return { target, backend, module };
  });
  for (const { target, backend, module } of choices) target?.choose(backend, module);
}

/** Makes a curve's `init`. Only it refers to the other builds, so a bundle without it has none. */
export function createInit({ core }: { core: WasmModule }, builds: Builds): Init {
  return async (options) => {
    const { backend, module } = readOptions(options, ['backend', 'module']);
    const forced = backend === undefined ? undefined : readChoice(backend, 'backend', BACKENDS);
    requireWebAssembly();
    if (module !== undefined) return useModules(core, [module].flat(), forced);

    // Other code may make a value or call `init` while this waits, so each check is repeated.
    if (forced) {
      checkNotFixed(core, forced);
      const compiled = await core.compile(forced, builds);
      checkNotFixed(core, forced);
      core.choose(forced, compiled);
    } else if (!core.isChosen) {
      const best = supportedBackends()[0] ?? DEFAULT_BACKEND;
      const compiled = await core.compile(best, builds);
      if (!core.isChosen) core.choose(best, compiled);
    }
    await Promise.all(core.further.map((further) => further.follow()));
  };
}
