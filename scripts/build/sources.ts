// The Rust sources: their hash, which keys the wasm cache, and their copy for cargo to build.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';
import { writeIfChanged } from './files.js';
import { BACKENDS, type Target, targetName } from './targets.js';

const WORKSPACE = ['Cargo.toml', 'Cargo.lock', 'rust', 'wasm-simd'];
const RECIPE = readdirSync(join(root, 'scripts/build'))
  .filter((name) => /^(compile|finish|instructions|stack|wasm-file)\./.test(name))
  .map((name) => `scripts/build/${name}`);

/** The contents of files, by their paths in the checkout. */
export type Sources = ReadonlyMap<string, Buffer>;

function filesUnder(base: string, path: string): string[] {
  if (!existsSync(join(base, path))) return [];
  if (path.includes('.')) return [path];
  return readdirSync(join(base, path), { withFileTypes: true })
    .filter((entry) => entry.name !== 'target')
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(base, `${path}/${entry.name}`) : `${path}/${entry.name}`,
    );
}

const workspaceFiles = (base: string) =>
  WORKSPACE.flatMap((path) => filesUnder(base, path)).toSorted();

/** Reads the workspace once, so that an edit during a build cannot poison the cache. */
export function readSources(): Sources {
  return new Map(workspaceFiles(root).map((path) => [path, readFileSync(join(root, path))]));
}

function affects(path: string, { curve, module, backend }: Target) {
  if (/\/(tests|benches|examples)\/|^rust\/(oracles|probe)\/|\.md$/.test(path)) return false;
  if (/^rust\/(lab\/|bindings\/src\/lab)/.test(path)) return module === 'lab';
  if (path.startsWith('wasm-simd/')) return BACKENDS[backend].features.includes('simd');
  if (/^rust\/protocols\/|^rust\/bindings\/src\/(kzg|groth16|stored_points)|\/fft\//.test(path)) {
    return module === 'proofs';
  }
  const [, folder] = path.match(/\/curves\/(\w+)\//) ?? [];
  return !folder || module === 'lab' || folder === curve.replace('-', '_');
}

/** A hash of everything that a target's wasm depends on. */
export function fingerprint(sources: Sources, target: Target, versions: unknown) {
  const hash = createHash('sha256');
  hash.update(JSON.stringify([targetName(target), BACKENDS[target.backend], versions]));
  const recipe = RECIPE.map((path) => [path, readFileSync(join(root, path))] as const);
  for (const [path, contents] of [...recipe, ...sources].filter(([p]) => affects(p, target))) {
    hash.update(`${path}\0${contents.length}\0`).update(contents);
  }
  return hash.digest('hex').slice(0, 20);
}

/** Makes `folder` hold exactly these sources. Unchanged files keep their times, for cargo's sake. */
export function stageSources(sources: Sources, folder: string) {
  for (const path of workspaceFiles(folder)) if (!sources.has(path)) rmSync(join(folder, path));
  for (const [path, contents] of sources) writeIfChanged(join(folder, path), contents);
  for (const crate of readdirSync(join(folder, 'rust')).map((name) => join(folder, 'rust', name))) {
    if (!existsSync(join(crate, 'Cargo.toml'))) rmSync(crate, { recursive: true });
  }
}
