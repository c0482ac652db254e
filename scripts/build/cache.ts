// Compiled wasm files, named by their target and the fingerprint of their sources.
import { existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../run.js';
import { writeIfChanged } from './files.js';
import { type Target, targetName } from './targets.js';

const KEPT_VERSIONS = 24;

const folderOf = (target: Target) => join(cache, 'wasm', targetName(target));

function newestFirst(target: Target) {
  const folder = folderOf(target);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.wasm'))
    .map((name) => join(folder, name))
    .toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

export function readCached(target: Target, fingerprint: string) {
  const path = join(folderOf(target), `${fingerprint}.wasm`);
  return existsSync(path) ? readFileSync(path) : undefined;
}

/** The last build of a target, from whatever sources. */
export function readNewest(target: Target) {
  const [path] = newestFirst(target);
  return path ? readFileSync(path) : undefined;
}

export function writeCached(target: Target, fingerprint: string, wasm: Uint8Array) {
  writeIfChanged(join(folderOf(target), `${fingerprint}.wasm`), wasm);
  for (const path of newestFirst(target).slice(KEPT_VERSIONS)) rmSync(path, { force: true });
}
