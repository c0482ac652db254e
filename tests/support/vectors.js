// Public conformance data lives outside the repository, in ../shared/vectors or MILLERLOOP_VECTORS.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, it } from 'vitest';

const folder =
  process.env.MILLERLOOP_VECTORS ??
  fileURLToPath(new URL('../../../shared/vectors', import.meta.url));

export const hasVectors = existsSync(folder);

/** Like `describe`, but without the vectors it reports a skip and never runs `body`. */
export function describeVectors(name, body) {
  if (hasVectors) return describe(name, body);
  console.warn(`Skipped "${name}": no test vectors in ${folder}`);
  return describe(name, () => it.skip('needs the test vectors'));
}

/** A vector file's bytes. A `.gz` file is unpacked, whether or not `path` has that ending. */
export function vectorBytes(path) {
  const plain = join(folder, path);
  const file = existsSync(plain) ? plain : `${plain}.gz`;
  const bytes = readFileSync(file);
  return new Uint8Array(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

export const vectorText = (path) => new TextDecoder().decode(vectorBytes(path));
export const vectorJson = (path) => JSON.parse(vectorText(path));
export const vectorFiles = (path) => readdirSync(join(folder, path)).toSorted();
