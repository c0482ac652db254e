// Writes dist, the folder that is published.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, runTool } from '../run.mjs';
import { generated } from './embed.mjs';
import { writeIfChanged } from './files.mjs';
import { writeWorkerdEntries } from './workerd.mjs';

const dist = join(root, 'dist');

export async function buildPackage(wasmByName) {
  rmSync(dist, { recursive: true, force: true });
  await runTool('tsc', ['-p', 'tsconfig.build.json']);
  cpSync(generated, join(dist, 'generated'), { recursive: true });

  const sums = [...wasmByName.keys()].toSorted().map((name) => {
    const wasm = wasmByName.get(name);
    if (!wasm) return '';
    writeIfChanged(join(dist, 'wasm', `${name}.wasm`), wasm);
    return `${createHash('sha256').update(wasm).digest('hex')}  ${name}.wasm\n`;
  });
  writeIfChanged(join(dist, 'wasm', 'SHA256SUMS'), sums.join(''));

  const { exports } = JSON.parse(readFileSync(join(root, 'package.json')));
  const wrapped = Object.values(exports).flatMap(({ workerd }) =>
    workerd ? basename(workerd) : [],
  );
  await writeWorkerdEntries(dist, new Set(wrapped));
}
