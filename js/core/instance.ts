// The JavaScript half of the calling convention in rust/bindings/src/call.rs.
import type { Manifest } from './builds.js';
import { MillerloopError } from './errors.js';
import { Resident } from './resident.js';
import { Failure, type Argument } from './wasm.js';

/** The word of memory that holds the stack's lowest address: see scripts/build/stack.mjs. */
const STACK_BOTTOM = 0;

// The words of `Frame`. Each argument is an address and a length, or a number and zero.
const INBOX_ADDRESS = 0;
const INBOX_LENGTH = 1;
const REPLY_ADDRESS = 2;
const REPLY_LENGTH = 3;
const FAILURE_INDEX = 4;
const OUT_OF_MEMORY = 5;
const ARGUMENTS = 6;

/** The most arguments that a frame holds. */
export const MAX_ARGUMENTS = 160;

/** A longer reply is freed, and a shorter one's buffer is reused. */
const KEPT_REPLY_BYTES = 1 << 17;

/** Past either limit, the least recently used residents are evicted. */
const MAX_RESIDENTS = 32;
const MAX_RESIDENT_BYTES = 96 << 20;

interface Exports {
  memory: WebAssembly.Memory;
  frame(): number;
  allocate(length: number): number;
  release(address: number, length: number): void;
  release_reply(): void;
}

/** A running module and its memory. After an exception it must not be used again. */
export class Instance {
  readonly #exports: Exports;
  readonly #functions: Map<string, unknown>;
  readonly #stack: Manifest['stack'];
  /** The index of the frame in `#words`. */
  readonly #frame: number;
  /** Addresses, least recently used first. */
  readonly #residents = new Map<Resident, number>();
  #bytes = new Uint8Array();
  #words = new Uint32Array();

  constructor(module: WebAssembly.Module, manifest: Manifest) {
    const { exports } = new WebAssembly.Instance(module);
    this.#exports = exports as unknown as Exports;
    this.#functions = new Map(Object.entries(exports));
    this.#stack = manifest.stack;
    this.#frame = this.#exports.frame() >>> 2;
    this.#refreshViews();
    this.#words[STACK_BOTTOM] = this.#stack.top;
  }

  /** All of the instance's memory. */
  get memory(): Uint8Array {
    this.#refreshViews();
    return this.#bytes;
  }

  /** Whether an allocation has failed, which explains a trap. */
  get isOutOfMemory(): boolean {
    this.#refreshViews();
    return this.#words[this.#frame + OUT_OF_MEMORY] !== 0;
  }

  run(name: string, args: readonly Argument[]): Uint8Array | Failure {
    const target = this.#functions.get(name);
    if (typeof target !== 'function' || args.length > MAX_ARGUMENTS) {
      throw new MillerloopError('INTERNAL', `wasm has no function ${name} with these arguments`);
    }
    const frame = this.#frame;
    const inbox = this.#words[frame + INBOX_ADDRESS];
    const inboxEnd = inbox + this.#words[frame + INBOX_LENGTH];
    let next = inbox;
    let allocated: [address: number, length: number][] | undefined;

    for (let i = 0; i < args.length; i++) {
      const argument = args[i];
      let address: number;
      let length = 0;
      if (typeof argument === 'number') {
        address = argument;
      } else if (argument instanceof Resident) {
        address = this.#residentAddress(argument, args);
        length = argument.bytes.length;
      } else if (next + (length = argument.length) <= inboxEnd) {
        address = next;
        this.#bytes.set(argument, address);
        next += (length + 15) & ~15;
      } else {
        address = this.#copyToHeap(argument);
        (allocated ??= []).push([address, length]);
      }
      this.#words[frame + ARGUMENTS + 2 * i] = address;
      this.#words[frame + ARGUMENTS + 2 * i + 1] = length;
    }

    const code: number = target(args.length);

    this.#refreshViews();
    const bytes = this.#bytes;
    const reply = this.#words[frame + REPLY_ADDRESS];
    const replyEnd = reply + this.#words[frame + REPLY_LENGTH];
    const result = code
      ? new Failure(code, this.#words[frame + FAILURE_INDEX])
      : bytes.slice(reply, replyEnd);

    // The allocator wipes whatever it frees.
    allocated?.forEach(([address, length]) => this.#exports.release(address, length));
    if (replyEnd - reply > KEPT_REPLY_BYTES) this.#exports.release_reply();
    else bytes.fill(0, reply, replyEnd);
    bytes.fill(0, inbox, next);
    const { top, unrecorded } = this.#stack;
    bytes.fill(0, Math.max(this.#words[STACK_BOTTOM] - unrecorded, 0), top);
    this.#words[STACK_BOTTOM] = top;
    return result;
  }

  /** Growing the memory detaches its views. */
  #refreshViews(): void {
    if (this.#bytes.length !== 0) return;
    this.#bytes = new Uint8Array(this.#exports.memory.buffer);
    this.#words = new Uint32Array(this.#exports.memory.buffer);
  }

  #copyToHeap(bytes: Uint8Array): number {
    const address = bytes.length < 2 ** 31 ? this.#exports.allocate(bytes.length) >>> 0 : 0;
    if (address === 0) {
      throw new MillerloopError('OUT_OF_MEMORY', `${bytes.length} bytes do not fit in wasm memory`);
    }
    this.memory.set(bytes, address);
    return address;
  }

  #residentAddress(resident: Resident, inUse: readonly Argument[]): number {
    let address = this.#residents.get(resident);
    if (address === undefined) {
      this.#makeRoom(resident.bytes.length, inUse);
      address = this.#copyToHeap(resident.bytes);
    }
    this.#residents.delete(resident);
    this.#residents.set(resident, address);
    return address;
  }

  #makeRoom(length: number, inUse: readonly Argument[]): void {
    let total = length;
    for (const { bytes } of this.#residents.keys()) total += bytes.length;
    for (const [resident, address] of this.#residents) {
      if (total <= MAX_RESIDENT_BYTES && this.#residents.size < MAX_RESIDENTS) return;
      if (inUse.includes(resident)) continue;
      this.#residents.delete(resident);
      this.#exports.release(address, resident.bytes.length);
      total -= resident.bytes.length;
    }
  }
}
