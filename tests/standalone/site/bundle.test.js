// What went into the built site, by its source maps.
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildSite, root } from './harness.js';

const PERMISSIVE = /^(MIT|ISC|Apache-2\.0|BSD-[23]-Clause)$/;

/** Each source file's text, by its path in the checkout. */
const sources = new Map();

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'millerloop-site-'));
  await buildSite(folder, ['--sourcemap']);
  const assets = join(folder, 'assets');
  for (const name of readdirSync(assets).filter((each) => each.endsWith('.js.map'))) {
    const map = JSON.parse(readFileSync(join(assets, name), 'utf8'));
    map.sources.forEach((source, i) => {
      // Vite writes the paths in a worker's maps from the site's own folder.
      const paths = [assets, join(root, 'demo/site')].map((base) => resolve(base, source));
      sources.set(relative(root, paths.find(existsSync) ?? paths[1]), map.sourcesContent[i]);
    });
  }
  rmSync(folder, { recursive: true });
});

test('the site holds no GPL package, and no peer that only Node runs', () => {
  const folders = [...sources.keys()].flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const packages = [...new Set(folders)].map((folder) =>
    JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')),
  );
  const names = packages.map(({ name }) => name);
  // Finding these shows that the workers' code is covered too.
  expect(names).toEqual(expect.arrayContaining(['mcl-wasm', '@noble/curves', 'chart.js']));
  for (const name of [
    'snarkjs',
    'ffjavascript',
    'wasmcurves',
    'c-kzg',
    '@chainsafe/blst',
    'tlock-js',
  ]) {
    expect(names).not.toContain(name);
  }
  const others = packages.filter(({ license }) => !PERMISSIVE.test(license));
  expect(others.map(({ name, license }) => `${name}: ${license}`)).toEqual([]);
});

test('the site reaches the library only through its entries', () => {
  const own = [...sources].filter(([path]) => /^(demo|bench)\//.test(path));
  expect(own.map(([path]) => path)).toContain('bench/suites/groups.ts');
  const trespassers = own.filter(([, text]) => /['"](\.\.\/)+(js|dist)\//.test(text));
  expect(trespassers.map(([path]) => path)).toEqual([]);
});
