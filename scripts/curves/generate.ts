// Derives the large constants of every curve and writes them as Rust. With --check, only compares.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

import { CURVES } from './curves.mjs';
import { groupConstants, instantiate } from './groups.mjs';
import { mapConstants } from './maps.mjs';
import { SUITES } from './suites.mjs';

const root = new URL('../../', import.meta.url);

function publish(path, source) {
  const file = new URL(path, root);
  if (existsSync(file) && readFileSync(file, 'utf8') === source) return;
  if (process.argv.includes('--check')) {
    process.stderr.write(`${path} is out of date: run node scripts/constants/generate.mjs\n`);
    process.exitCode = 1;
    return;
  }
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, source);
}

for (const [name, definition] of Object.entries(CURVES)) {
  const curve = instantiate(definition);
  publish(`rust/pairing/src/curves/${name}/constants.rs`, groupConstants(curve));
  publish(`rust/pairing/src/hash/constants/${name}.rs`, mapConstants(curve, SUITES[name]));
}
