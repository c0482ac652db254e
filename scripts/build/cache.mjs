// Compiled wasm files, named by their target and the fingerprint of their sources.
import { existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../run.mjs';
import { writeIfChanged } from './files.mjs';
import { targetName } from './targets.mjs';

const KEPT_VERSIONS = 24;

const folderOf = (target) => join(cache, 'wasm', targetName(target));

function newestFirst(target) {
  const folder = folderOf(target);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.wasm'))
    .map((name) => join(folder, name))
    .toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

export function readCached(target, fingerprint) {
  const path = join(folderOf(target), `${fingerprint}.wasm`);
  return existsSync(path) ? readFileSync(path) : undefined;
}

/** The last build of a target, from whatever sources. */
export function readNewest(target) {
  const [path] = newestFirst(target);
  return path && readFileSync(path);
}

export function writeCached(target, fingerprint, wasm) {
  writeIfChanged(join(folderOf(target), `${fingerprint}.wasm`), wasm);
  for (const path of newestFirst(target).slice(KEPT_VERSIONS)) rmSync(path, { force: true });
}
