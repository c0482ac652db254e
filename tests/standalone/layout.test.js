// Dependencies point one way: see "Layout" in docs/architecture.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/run.ts';

/** The commands that run the demo, and the tests of its page. */
const DEMO_RUNNERS = /^(scripts\/(start|demo)\.ts|tests\/standalone\/(site\/|layout))/;

const listing = ['ls-files', '--cached', '--others', '--exclude-standard', '*.[jt]s', '*.mjs'];
const files = execFileSync('git', listing, { cwd: root, encoding: 'utf8' }).trim().split('\n');

/** Every path that a file quotes, from the checkout's root. This finds reads as well as imports. */
function pathsIn(file) {
  const quoted = readFileSync(join(root, file), 'utf8').match(/(?<=['"`])[\w.-]+\/[\w./-]*/g) ?? [];
  return quoted.map((path) => (path.startsWith('.') ? posix.join(file, '..', path) : path));
}

function references(isUser, used) {
  const users = files.filter(isUser);
  expect(users).not.toEqual([]);
  return users.flatMap((file) =>
    pathsIn(file)
      .filter((path) => used.test(path))
      .map((path) => `${file} uses ${path}`),
  );
}

const under = (folder) => (file) => file.startsWith(folder);

it('nothing outside the demo uses its files', () => {
  const isOutside = (file) => !file.startsWith('demo/') && !DEMO_RUNNERS.test(file);
  expect(references(isOutside, /^demo\//)).toEqual([]);
});

it.each(['bench/', 'demo/tour/'])('%s reaches the library only through its entries', (folder) => {
  expect(references(under(folder), /^(js|dist)\//)).toEqual([]);
});

it('KZG does not import Groth16', () => {
  expect(references(under('js/proofs/kzg/'), /^js\/proofs\/groth16\//)).toEqual([]);
});
