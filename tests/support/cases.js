// Multiples, pairings and hashes that other software computed, in gnark's encodings.
import { existsSync, readFileSync } from 'node:fs';
import { vectorJson } from './vectors.js';

/** What `npm run cases` had PARI/GP compute, if it covers the curve. */
export function pariCases(name) {
  const file = new URL(`../core/pari/${name}.json`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** Those, or else gnark-crypto's vectors. */
export const casesOf = (name) => pariCases(name) ?? vectorJson(`gnark/${name}.json`);
