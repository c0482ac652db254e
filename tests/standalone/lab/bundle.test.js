import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };

const entries = Object.keys(manifest.exports).flatMap(
  (key) => key.match(/^\.\/([\w-]+)$/)?.[1] ?? [],
);

it.each(entries)("the lab's code is in the bundle of %s only if that is the lab", async (entry) => {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL(`../../../js/${entry}.ts`, import.meta.url))],
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const hasLab = Object.keys(metafile.inputs).some((file) => /(^|\/)js\/(.*\/)?lab[./]/.test(file));
  expect(hasLab).toBe(entry === 'lab');
});
