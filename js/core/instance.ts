import { readManifest, type Manifest } from './builds.js';

/** The word of memory that holds the stack's lowest address: see scripts/build/stack.ts. */
const STACK_BOTTOM = 0;

/** Wasm memory never shrinks, so an instance that has grown past this is dropped after its call. */
const MAX_IDLE_BYTES = 512 << 20;

/** What every module exports. */
export interface BaseExports {
  is_out_of_memory(): boolean;
}

/** wasm-bindgen's glue for a module, as scripts/build/glue.ts wraps it. It serves every curve. */
export interface Glue<Exports extends BaseExports> {
  readonly name: string;
  /** Makes a new instance, and functions that copy their arguments into it and their replies out. */
  instantiate(module: WebAssembly.Module): { functions: Exports; memory: WebAssembly.Memory };
}

/** A running module and its memory. After an exception it must not be used again. */
export class Instance<Exports extends BaseExports> {
  /** Each call of these must be followed by `wipeStack`. */
  readonly functions: Exports;
  /** Whether the memory was too large to keep when it was last looked at. */
  isOversized = false;
  readonly #memory: WebAssembly.Memory;
  readonly #stack: Manifest['stack'];
  #bytes = new Uint8Array();
  #words = new Uint32Array();

  constructor(glue: Glue<Exports>, module: WebAssembly.Module) {
    ({ functions: this.functions, memory: this.#memory } = glue.instantiate(module));
    this.#stack = (readManifest(module) as Manifest).stack;
    this.wipeStack();
  }

  /** All of the instance's memory. Growing it detaches its views, so they are renewed here. */
  get memory(): Uint8Array {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#memory.buffer);
      this.#words = new Uint32Array(this.#memory.buffer);
      this.isOversized = this.#bytes.length > MAX_IDLE_BYTES;
    }
    return this.#bytes;
  }

  /** Zeroes as much of the stack as has been used. The allocator does the same for the heap. */
  wipeStack(): void {
    const { memory } = this;
    const { top, unrecorded } = this.#stack;
    memory.fill(0, Math.max(this.#words[STACK_BOTTOM] - unrecorded, 0), top);
    this.#words[STACK_BOTTOM] = top;
  }
}
