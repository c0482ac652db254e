import type { Resident } from './resident.js';

/** An argument of a wasm function: bytes, an unsigned 32-bit number, or bytes kept in wasm. */
export type Argument = Uint8Array | number | Resident;

/** A function's refusal of its input: `Failure` in rust/bindings/src/call.rs. */
export class Failure {
  constructor(
    /** 1 to 15 are decoding errors. A function gives its own meaning to larger ones. */
    readonly code: number,
    /** Which item of a list was refused. */
    readonly index: number,
  ) {}
}

/**
 * A wasm module of one curve. Its functions keep no state. After every call the arguments, the
 * reply and the stack are wiped from wasm memory, so any call may carry secrets.
 */
export interface Wasm {
  /** Calls a function that cannot refuse its input, and returns a copy of its reply. */
  call(name: string, ...args: Argument[]): Uint8Array;
  /** Calls a function that may refuse its input. See `decodeError`. */
  attempt(name: string, ...args: Argument[]): Uint8Array | Failure;
}

/** The module with KZG, Groth16 and the FFT. */
export interface Proofs extends Wasm {
  /** Compiles the curve's build of it asynchronously. Otherwise the first call compiles `simd`. */
  load(): Promise<void>;
}
