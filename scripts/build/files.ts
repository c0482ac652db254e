import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from '../run.js';

/** Writes a file in one step, so that no reader sees half of it, and only if it differs. */
export function writeIfChanged(path: string, contents: string | Uint8Array) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) return;
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, contents);
  renameSync(partial, path);
}

function isHeld(lock: string) {
  try {
    // Signal 0 only asks whether the process exists. An empty file is still being written.
    const owner = Number(readFileSync(lock, 'utf8'));
    return owner === 0 || (owner !== process.pid && process.kill(owner, 0));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Runs `body` while no other process holds the lock file. A dead holder's lock is taken over. */
export async function withLock<T>(lock: string, body: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(lock), { recursive: true });
  for (let waits = 0; ;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    if (isHeld(lock)) {
      if (waits++ === 0) report(`Waiting for another build, which holds ${lock}`);
      await sleep(250);
    } else {
      rmSync(lock, { force: true });
    }
  }
  try {
    return await body();
  } finally {
    rmSync(lock, { force: true });
  }
}
