import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { installPackage, tool } from '../support/package.js';

const project = await installPackage();

/** The sizes in kB of the lists of setup points in a bundle of these exports, smallest first. */
async function listsIn(bundler, names) {
  const site = `${bundler}-${names[0]}`;
  project.write(
    'entry.js',
    `import { ${names} } from 'millerloop/ethereum'; console.log(${names});`,
  );
  project.write('index.html', '<script type="module" src="./entry.js"></script>');
  await project.run(
    tool(bundler),
    bundler === 'vite'
      ? ['build', '--outDir', site]
      : ['entry.js', '--bundle', '--minify', '--format=esm', `--outdir=${site}/assets`],
  );
  const folder = join(project.folder, site, 'assets');
  return readdirSync(folder)
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/[\w+/]{5000,}/g) ?? [])
    .map((base64) => Math.round((base64.length * 3) / 4 / 1000))
    .toSorted((a, b) => a - b);
}

describe.each(['esbuild', 'vite'])('a bundle by %s', (bundler) => {
  it('has no setup unless it loads one', async () => {
    expect(await listsIn(bundler, ['deriveKey', 'toBlobs', 'wrapBlobTransaction'])).toEqual([]);
  });

  it("has only the verifier's points if it only verifies", async () => {
    expect(await listsIn(bundler, ['loadKzgVerifier'])).toEqual([7]);
  });

  it('has all the points if it proves', async () => {
    expect(await listsIn(bundler, ['loadKzg'])).toEqual([7, 393, 786]);
  });
});
