import type { Table } from './wasm.js';

let residents = 0;

/** Public, long-lived bytes. They are copied into wasm memory once, and stay while they are in use. */
export function residentTable(bytes: Uint8Array): Table {
  return { bytes, key: residents++ };
}

/** Bytes that may be a secret. Each call copies them into wasm memory, and wipes the copy. */
export function secretTable(bytes: Uint8Array): Table {
  return { bytes, key: undefined };
}
