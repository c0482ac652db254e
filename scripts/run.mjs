// What the scripts share: paths, child processes and the way they stop.
import { spawn, spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Tools and compiled wasm live outside the checkout, so that every clone shares them. */
export const cache =
  process.env.MILLERLOOP_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'millerloop');

/** A failure that needs no stack trace. */
export class Stop extends Error {}

/** Runs a script's body, and reports a `Stop` in one line. */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Stop) && !error.code?.startsWith?.('ERR_PARSE_ARGS')) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

/** Progress goes to stderr, as `npm pack --json` and `npm run bench -- --json` own stdout. */
export const report = (message) => console.error(message);

/** Runs a command in the checkout. Its output goes to stderr unless `stdio` says otherwise. */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
    child.on('error', (error) => reject(new Stop(`Could not run ${command}: ${error.message}`)));
    child.on('close', (code) => {
      if (code === 0) resolve();
      else reject(new Stop(`Failed: ${[command, ...args].join(' ')}`));
    });
  });
}

/** A command's output, or `undefined` if it is missing or fails. */
export function output(command, args, options = {}) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', ...options });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs the command of a development dependency. */
export const runTool = (name, args, options) =>
  run(join(root, 'node_modules', '.bin', name), args, options);
