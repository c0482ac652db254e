// Writes js/generated: each wasm file as a JavaScript string, and the tables that import them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.ts';
import { writeIfChanged } from './files.ts';
import { BACKENDS, CURVES, DEFAULT_BACKEND, LAB, MODULES } from './targets.ts';

export const generated = join(root, 'js', 'generated');

// js/core/embedded.ts describes the encoding, and decodes it.
const FIRST_DIGIT = 35;
const BASE = 92;
const SHORT_RANKS = 89;

export function encodeEmbedded(bytes) {
  const counts = Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const byRank = [...counts.keys()].toSorted((a, b) => counts[b] - counts[a]);
  const codes = [];
  byRank.forEach((byte, rank) => {
    const excess = rank - SHORT_RANKS;
    const digits = excess < 0 ? [rank] : [SHORT_RANKS + Math.floor(excess / BASE), excess % BASE];
    codes[byte] = String.fromCharCode(...digits.map((digit) => FIRST_DIGIT + digit));
  });
  return Buffer.from(byRank).toString('hex') + Array.from(bytes, (byte) => codes[byte]).join('');
}

/** Embeds a target. Without `wasm` an earlier build stays, or else a blank that throws on use. */
export function embed({ curve, module, backend }, wasm) {
  const path = join(generated, curve, `${module}.${backend}.js`);
  if (!wasm && existsSync(path)) return;
  writeIfChanged(path, `export default ${JSON.stringify(wasm ? encodeEmbedded(wasm) : '')};\n`);
}

function writeModule(path, code, types) {
  writeIfChanged(join(generated, `${path}.js`), code);
  writeIfChanged(join(generated, `${path}.d.ts`), types);
}

export function writeIndexes(version) {
  writeModule(
    'version',
    `export const VERSION = '${version}';\n` +
      `export const BUILT = ${JSON.stringify(Object.keys(BACKENDS))};\n`,
    'export declare const VERSION: string;\nexport declare const BUILT: readonly string[];\n',
  );
  const lab = join(generated, LAB.curve, `${LAB.module}.${LAB.backend}.d.ts`);
  writeIfChanged(lab, 'declare const embedded: string;\nexport default embedded;\n');
  for (const module of MODULES) {
    const imports = Object.keys(BACKENDS).map((backend) =>
      backend === DEFAULT_BACKEND
        ? `  '${backend}': async () => ({ default: embedded }),\n`
        : `  '${backend}': () => import('./${module}.${backend}.js'),\n`,
    );
    const code =
      `import embedded from './${module}.${DEFAULT_BACKEND}.js';\n` +
      `export { embedded };\nexport const builds = {\n${imports.join('')}};\n`;
    const types =
      "import type { Builds } from '../../core/builds.js';\n" +
      'export declare const embedded: string;\nexport declare const builds: Builds;\n';
    for (const curve of CURVES) writeModule(`${curve}/${module}`, code, types);
  }
}
