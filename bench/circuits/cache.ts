// Large circuits take seconds to set up, so their files are kept outside the checkout.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Circuit } from './circuits.js';
import { insecureZkey, witnessFile, type CircuitFiles, type SetupCurve } from './setup.js';

/** A circuit's files. The cache's key covers the circuit and the code that sets it up. */
export function cachedFiles(curve: SetupCurve, circuit: Circuit): CircuitFiles {
  const name = createHash('sha256')
    .update(readFileSync(new URL('setup.ts', import.meta.url)))
    .update(JSON.stringify(circuit, (_, value) => (typeof value === 'bigint' ? `${value}` : value)))
    .digest('hex');
  const { MILLERLOOP_CACHE, XDG_CACHE_HOME = join(homedir(), '.cache') } = process.env;
  const folder = join(MILLERLOOP_CACHE ?? join(XDG_CACHE_HOME, 'millerloop'), 'groth16');
  const path = join(folder, `${name.slice(0, 20)}.zkey`);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, insecureZkey(curve, circuit, 'cached'));
    renameSync(`${path}.${process.pid}`, path);
  }
  return { zkey: new Uint8Array(readFileSync(path)), wtns: witnessFile(circuit) };
}
