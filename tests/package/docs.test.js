// Each `js` block of the manual is a whole program. It imports the built package by its name.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { examplesIn, execute, root } from '../support/package.js';

const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const examples = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((file) =>
  examplesIn(file),
);

it('finds examples in the README and in the docs', () => {
  expect(examples[0].file).toBe('README.md');
  expect(examples.at(-1).file).toMatch(/^docs/);
});

it.each(examples)('$file, line $line', async ({ code }) => {
  const { stderr } = await execute(process.execPath, ['--input-type=module', '--eval', code], root);
  expect(stderr).toBe('');
});
