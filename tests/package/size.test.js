import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { installPackage, tool } from '../support/package.js';

const LIMIT = 100_000;

const project = await installPackage();
project.write('index.html', '<script type="module" src="./sign.js"></script>');

describe.each([
  ['esbuild', ['sign.js', '--bundle', '--minify', '--format=esm', '--outdir=esbuild'], 'esbuild'],
  ['vite', ['build', '--outDir', 'vite'], 'vite/assets'],
])('a bundle by %s that only signs and verifies', async (bundler, args, output) => {
  await project.run(tool(bundler), args);
  const files = readdirSync(join(project.folder, output)).map((name) =>
    join(project.folder, output, name),
  );
  const code = files.map((file) => readFileSync(file, 'utf8')).join('');

  it('is at most 100 kB gzipped', () => {
    const size = gzipSync(code, { level: 9 }).length;
    console.log(`${bundler}: ${size} bytes gzipped`);
    expect(size).toBeLessThanOrEqual(LIMIT);
  });

  it('holds one wasm module, no other protocol and no self-test', () => {
    // Embedded wasm starts with 512 hex digits.
    expect(code.match(/["'`][0-9a-f]{512}/g)).toHaveLength(1);
    expect(code).not.toMatch(/kzg_|groth16|mainnet|ENGINE_FAULT|long msm/i);
  });
});
