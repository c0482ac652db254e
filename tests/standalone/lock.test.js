import { mkdirSync, mkdtempSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, it } from 'vitest';
import { withLock } from '../../scripts/build/files.ts';

const folder = mkdtempSync(join(tmpdir(), 'millerloop-lock-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('builds of one folder take turns, even after one fails', async () => {
  const events = [];
  const build = () =>
    withLock(join(folder, 'shared'), async () => {
      events.push('start');
      await sleep(50);
      events.push('end');
      throw new Error('failed');
    });
  await Promise.allSettled([build(), build(), build()]);
  expect(events).toEqual(['start', 'end', 'start', 'end', 'start', 'end']);
});

it('the lock of a process that died is taken over', async () => {
  const abandoned = join(folder, 'abandoned');
  mkdirSync(`${abandoned}.lock`);
  utimesSync(`${abandoned}.lock`, 0, 0);
  expect(await withLock(abandoned, async () => 'built')).toBe('built');
});
