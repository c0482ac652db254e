import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';
import { report } from '../run.js';

/** Writes a file in one step, so that no reader sees half of it, and only if it differs. */
export function writeIfChanged(path: string, contents: string | Uint8Array) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) return;
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, contents);
  renameSync(partial, path);
}

/** A lock that its holder has not touched for this long was left by a process that died. */
const STALE_MILLISECONDS = 30_000;

/** Runs `body` while no other process, and no other call in this one, holds the lock on `path`. */
export async function withLock<T>(path: string, body: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(path), { recursive: true });
  const options = { realpath: false, stale: STALE_MILLISECONDS };
  if (await lockfile.check(path, options)) report(`Waiting for another build of ${path}`);
  const retries = { forever: true, maxTimeout: 250, minTimeout: 250 };
  const release = await lockfile.lock(path, { ...options, retries });
  try {
    return await body();
  } finally {
    await release();
  }
}
