import { describe, it } from 'vitest';
import { seededRandom } from '../support/random.js';

export const hex = (bytes) => `0x${Buffer.from(bytes).toString('hex')}`;

/** Turns every byte string in a result into hex, which also compares far quicker. */
export function hexed(value) {
  if (value instanceof Uint8Array) return hex(value);
  return Array.isArray(value) ? value.map(hexed) : value;
}

/** A blob of random elements, nearly as long as r. */
export function randomBlob(seed) {
  const blob = seededRandom(seed).bytes(131072);
  for (let at = 0; at < blob.length; at += 32) blob[at] %= 0x73;
  return blob;
}

/** The native reference implementation, if it could be installed here. */
const ckzg = await import('c-kzg').then(
  (module) => module.default,
  () => undefined,
);
let isLoaded = false;

export function nativeKzg() {
  if (!isLoaded) ckzg.loadTrustedSetup(0);
  isLoaded = true;
  return ckzg;
}

/** Like `describe`, but without c-kzg it reports a skip. */
export function describeWithNative(name, body) {
  if (ckzg) return describe(name, body);
  console.warn(`Skipped "${name}": c-kzg is not installed`);
  return describe(name, () => it.skip('needs c-kzg'));
}
