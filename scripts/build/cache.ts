// Builds, named by their target and the fingerprint of their sources.
import { existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../run.js';
import { writeIfChanged } from './files.js';
import type { Build } from './finish.js';
import { type Target, targetName } from './targets.js';

const KEPT_VERSIONS = 24;

const folderOf = (target: Target) => join(cache, 'wasm', targetName(target));
const pathOf = (target: Target, fingerprint: string) =>
  join(folderOf(target), `${fingerprint}.json`);

function newestFirst(target: Target) {
  const folder = folderOf(target);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name))
    .toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

function read(path: string): Build {
  const stored: Record<keyof Build, string> = JSON.parse(readFileSync(path, 'utf8'));
  return { ...stored, wasm: Buffer.from(stored.wasm, 'base64') };
}

export const isCached = (target: Target, fingerprint: string) =>
  existsSync(pathOf(target, fingerprint));

export function readCached(target: Target, fingerprint: string) {
  const path = pathOf(target, fingerprint);
  return existsSync(path) ? read(path) : undefined;
}

/** The last build of a target, from whatever sources. */
export function readNewest(target: Target) {
  const [path] = newestFirst(target);
  return path ? read(path) : undefined;
}

export function writeCached(target: Target, fingerprint: string, build: Build) {
  const stored = { ...build, wasm: Buffer.from(build.wasm).toString('base64') };
  writeIfChanged(pathOf(target, fingerprint), JSON.stringify(stored));
  for (const path of newestFirst(target).slice(KEPT_VERSIONS)) rmSync(path, { force: true });
}
