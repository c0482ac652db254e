// Writes js/generated/worker.js: the pool's worker, bundled into a string. A worker that starts from
// a string needs no bundler support and no URL, so it also works when the package is on a CDN.
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../run.js';
import { generated } from './embed.js';
import { writeIfChanged } from './files.js';

export async function buildWorker(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['js/workers/worker.ts'],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    metafile: true,
    write: false,
  });
  const embedded = Object.keys(metafile.inputs).find((path) =>
    /^js\/generated\/(?!glue\/).*\//.test(path),
  );
  if (embedded) throw new Error(`The worker gets its wasm by message, but imports ${embedded}`);

  const source = JSON.stringify(outputFiles[0].text);
  writeIfChanged(join(generated, 'worker.js'), `export const WORKER_SOURCE = ${source};\n`);
  writeIfChanged(join(generated, 'worker.d.ts'), 'export declare const WORKER_SOURCE: string;\n');
}
