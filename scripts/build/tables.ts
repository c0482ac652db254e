// Writes js/generated/mainnet: the points of Ethereum's setup in the forms that blobs need.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Stop, cache, report, runTool } from '../run.js';
import { generated } from './embed.js';
import { withLock, writeIfChanged } from './files.js';
import { DEFAULT_BACKEND, MODULES, targetName } from './targets.js';
import type { WasmByName } from './wasm.js';

/** The SHA-256 of each list of `SetupPoints`. A fault in the build cannot ship other points. */
const DIGESTS: Record<string, string> = {
  verifier: '226e7a11e556acbc7fe34422d9afa5b93627ba33d1112a32d02ec4c07a72a41e',
  lagrange: '260eb5af68ba0b4db0ca366f212912b4b944e4bcfea8ac8a97099ca27701019c',
  cells: 'be7da768c692eee232a9b6cf2f886531ae9c4ea874f5b6abd185f67745b320fe',
};

const folder = join(cache, 'mainnet');

function readPinned(name: string) {
  const path = join(folder, `${name}.bin`);
  const points = existsSync(path) && readFileSync(path);
  const isPinned = points && createHash('sha256').update(points).digest('hex') === DIGESTS[name];
  return isPinned ? points : undefined;
}

async function derive() {
  const names = Object.keys(DIGESTS);
  if (names.every(readPinned)) return;
  report('Checking the mainnet KZG setup and deriving its tables');
  await runTool('tsx', ['scripts/build/derive-tables.ts', folder]);
  const wrong = names.find((name) => !readPinned(name));
  if (wrong) throw new Stop(`${join(folder, `${wrong}.bin`)} does not have its pinned SHA-256`);
}

/** Puts the lists in the cache, unless a partial build has left out the wasm that derives them. */
export async function deriveTables(wasmByName: WasmByName) {
  const canDerive = MODULES.every((module) =>
    wasmByName.get(targetName({ curve: 'bls12-381', module, backend: DEFAULT_BACKEND })),
  );
  if (canDerive) await withLock(folder, derive);
}

/** A list that is not in the cache is left blank. */
export function embedTables(): void {
  for (const name of Object.keys(DIGESTS)) {
    const path = join(generated, 'mainnet', name);
    const base64 = readPinned(name)?.toString('base64');
    if (base64 || !existsSync(`${path}.js`)) {
      writeIfChanged(`${path}.js`, `export default '${base64 ?? ''}';\n`);
    }
    writeIfChanged(`${path}.d.ts`, 'declare const base64: string;\nexport default base64;\n');
  }
}
