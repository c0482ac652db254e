// The peak memory of each timelock call, in a process of its own. It counts the caller's input too.
import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { createProject, root } from '../support/package.js';

const project = createProject();
const path = (name) => join(project.folder, name);
const sizeOf = (name) => statSync(path(name)).size;
const plaintext = Buffer.alloc(96 * 2 ** 20, 'a plaintext');
const sha256 = createHash('sha256').update(plaintext).digest('hex');

// On Linux a process inherits its parent's size as its first peak, so a small one goes between.
const LAUNCHER = `require('node:child_process')
  .execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;

async function measure(...args) {
  const script = join(root, 'tests/drand/timelock-memory.js');
  const command = ['-e', LAUNCHER, script, path('drand.js'), ...args];
  return JSON.parse(await project.run(process.execPath, command));
}

let encrypting;

beforeAll(async () => {
  const entryPoints = [join(root, 'js/drand.ts')];
  await build({ entryPoints, bundle: true, format: 'esm', outfile: path('drand.js') });
  writeFileSync(path('plain'), plaintext);
  encrypting = await measure('encrypt', 'plain', 'armored');
  const base64 = readFileSync(path('armored'), 'latin1').replace(/-----.*-----/g, '');
  writeFileSync(path('binary'), Buffer.from(base64, 'base64'));
});

it("encrypts in three times the file's size", () => {
  expect(encrypting.growth / sizeOf('armored')).toBeLessThan(3);
});

it.each([
  ['decrypt-text', 'armored'],
  ['decrypt-bytes', 'armored'],
  ['decrypt-bytes', 'binary'],
])("does %s of the %s file in three times the file's size", async (step, file) => {
  const result = await measure(step, file);
  expect(result.sha256).toBe(sha256);
  expect(result.growth / sizeOf(file)).toBeLessThan(3);
});

it.each(['armored', 'binary'])('inspects the %s file without a copy', async (file) => {
  expect((await measure('inspect', file)).growth / sizeOf(file)).toBeLessThan(1.1);
});
