// What the scripts share: paths, child processes and the way they stop.
import { spawn, spawnSync } from 'node:child_process';
import type { SpawnOptions } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Tools and compiled wasm live outside the checkout, so that every clone shares them. */
export const cache =
  process.env.MILLERLOOP_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'millerloop');

/** A failure that needs no stack trace. */
export class Stop extends Error {}

const isUsageError = (error: unknown): error is Error =>
  error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');

/** Runs a script's body, and reports a `Stop` in one line. */
export async function main(body: () => Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Stop) && !isUsageError(error)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

/** Progress goes to stderr, as `npm pack --json` and `npm run bench -- --json` own stdout. */
export const report = (message: string) => console.error(message);

const logPath = join(root, 'build', 'tools.log');
let isLogStarted = false;

/** Adds to the log, which the first entry of each run starts afresh. */
function log(text: string): void {
  mkdirSync(dirname(logPath), { recursive: true });
  writeFileSync(logPath, text, { flag: isLogStarted ? 'a' : 'w' });
  isLogStarted = true;
}

/**
 * Runs a command in the checkout. Unless `stdio` says otherwise, its output goes to the log, and is
 * shown only if it fails.
 */
export function run(command: string, args: string[], options: SpawnOptions = {}): Promise<void> {
  const line = [command, ...args].join(' ');
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      cwd: root,
      stdio: ['ignore', 'pipe', 'pipe'],
      ...options,
    });
    let printed = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => (printed += text));
    }
    child.on('error', (error) => reject(new Stop(`Could not run ${command}: ${error.message}`)));
    child.on('close', (code) => {
      if (printed) log(`$ ${line}\n${printed}\n`);
      if (code === 0) return resolve();
      const where = printed && `\nThe output of every tool is in ${logPath}`;
      reject(new Stop(`${printed}Failed: ${line}${where}`));
    });
  });
}

/** A command's output, or `undefined` if it is missing or fails. */
export function output(command: string, args: string[], options: SpawnOptions = {}) {
  const { status, stdout } = spawnSync(command, args, { ...options, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs the command of a development dependency. */
export const runTool = (name: string, args: string[], options?: SpawnOptions) =>
  run(join(root, 'node_modules', '.bin', name), args, options);
