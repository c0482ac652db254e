import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { withCurrentTables } from '../../../scripts/lab/tables.ts';

it('docs/lab.md has the present counts, which `node scripts/launch.js lab-tables` writes', () => {
  const page = readFileSync(new URL('../../../docs/lab.md', import.meta.url), 'utf8');
  expect(page).toBe(withCurrentTables(page));
});
