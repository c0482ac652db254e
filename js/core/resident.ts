/**
 * Large, long-lived, public bytes, such as a table. As an argument they are copied into wasm memory
 * once and stay there while they are in use. Rust sees ordinary bytes.
 */
export class Resident {
  constructor(readonly bytes: Uint8Array) {}
}
