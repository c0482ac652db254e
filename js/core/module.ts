import { DEFAULT_BACKEND, REQUIREMENTS, isSupported, type Backend, type Builds } from './builds.js';
import { decodeEmbedded } from './embedded.js';
import { MillerloopError } from './errors.js';
import type { FurtherModule } from './further-module.js';
import { Instance, type BaseExports, type Glue } from './instance.js';

/** Rust has no room for such an argument, and traps without asking its allocator. */
const isTooLong = (value: unknown) => ArrayBuffer.isView(value) && value.byteLength >= 2 ** 31;

type Call = (...args: unknown[]) => unknown;

/** A build: its embedded text, or its compiled module. */
export type Source = string | WebAssembly.Module;

/** Throws, saying what to do, if the engine has no WebAssembly. */
export function requireWebAssembly(): void {
  if (typeof WebAssembly === 'object') return;
  throw new MillerloopError(
    'WASM_UNAVAILABLE',
    'millerloop needs WebAssembly, which is missing or switched off here. Switch it on: ' +
      'leave lockdown mode in a browser, or drop --jitless in Node',
  );
}

/** The error for a build that the engine would not compile. */
export function compileError(backend: Backend, cause: unknown): MillerloopError {
  if (cause instanceof MillerloopError) return cause;
  if (!isSupported(backend)) {
    return new MillerloopError(
      'BACKEND_UNAVAILABLE',
      `This engine cannot run the ${backend} build, as it lacks ${REQUIREMENTS[backend]}. ` +
        'Call `await init()` first, with no backend, to pick one that it can',
      { cause },
    );
  }
  return new MillerloopError(
    'WASM_UNAVAILABLE',
    "Compiling WebAssembly was refused. Add 'wasm-unsafe-eval' to the page's script-src policy, " +
      'or call `await init()` first, or pass a compiled module to `init({ module })`',
    { cause },
  );
}

/** One of a curve's wasm modules: which build it is, and its current instance. */
export class WasmModule<Exports extends BaseExports = BaseExports> {
  #backend: Backend = DEFAULT_BACKEND;
  #source: Source;
  #isChosen = false;
  #isFixed = false;
  #instance: Instance<Exports> | undefined;
  #exports: Exports | undefined;

  /** Those of a `core` module's further modules that the program has. `init` loads them too. */
  readonly further: FurtherModule[] = [];

  constructor(
    readonly curve: string,
    readonly glue: Glue<Exports>,
    embedded: Source,
  ) {
    this.#source = embedded;
  }

  get name(): string {
    return this.glue.name;
  }

  get backend(): Backend {
    return this.#backend;
  }

  /** Whether a build has been chosen, by `choose` or by use. */
  get isChosen(): boolean {
    return this.#isChosen;
  }

  /** Whether values exist, which are in this build's form and would be noise to another. */
  get isFixed(): boolean {
    return this.#isFixed;
  }

  /** The running instance. The first use compiles the build, and fixes it. */
  get instance(): Instance<Exports> {
    return (this.#instance ??= this.#instantiate());
  }

  /**
   * The functions of rust/bindings. A call leaves nothing of its arguments or its reply in wasm
   * memory, so it may carry secrets. A call that throws loses its instance, and the next gets a new one.
   */
  get exports(): Exports {
    return (this.#exports ??= this.#guardFunctions(this.instance));
  }

  /** Sets the build, unless it is fixed. */
  choose(backend: Backend, source: Source): void {
    if (this.#isFixed) return;
    this.#backend = backend;
    this.#source = source;
    this.#isChosen = true;
  }

  /** Imports a build, without choosing it. */
  protected async fetch(backend: Backend, builds: Builds): Promise<Source> {
    if (backend === this.#backend) return this.#source;
    try {
      return (await builds[backend]?.())?.default ?? '';
    } catch (cause) {
      const message = `The ${backend} build of ${this.curve} could not be imported`;
      throw new MillerloopError('BACKEND_UNAVAILABLE', message, { cause });
    }
  }

  /** Imports and compiles a build without blocking, and without choosing it. */
  async compile(backend: Backend, builds: Builds): Promise<WebAssembly.Module> {
    const source = await this.fetch(backend, builds);
    try {
      if (typeof source !== 'string') return source;
      return await WebAssembly.compile(this.#decode(backend, source));
    } catch (cause) {
      throw compileError(backend, cause);
    }
  }

  #guardFunctions(instance: Instance<Exports>): Exports {
    const guard =
      (name: string, unguarded: Call): Call =>
      (...args) => {
        // A caller may have taken this function before its instance was lost.
        if (instance !== this.#instance)
          return (this.exports[name as keyof Exports] as Call)(...args);
        try {
          const reply = unguarded(...args);
          instance.wipeStack();
          if (instance.isOversized) this.#drop();
          return reply;
        } catch (cause) {
          this.#drop();
          const isOutOfMemory = instance.functions.is_out_of_memory() || args.some(isTooLong);
          instance.memory.fill(0);
          throw isOutOfMemory
            ? new MillerloopError('OUT_OF_MEMORY', `${name} ran out of wasm memory`, { cause })
            : new MillerloopError('INTERNAL', `${name} stopped unexpectedly`, { cause });
        }
      };
    const functions = Object.entries(instance.functions);
    return Object.fromEntries(
      functions.map(([name, each]) => [name, guard(name, each)]),
    ) as object as Exports;
  }

  /** Values own their bytes, so a fresh instance carries on where this one stopped. */
  #drop(): void {
    this.#instance = this.#exports = undefined;
  }

  #decode(backend: Backend, text: string): Uint8Array<ArrayBuffer> {
    if (text) return decodeEmbedded(text);
    throw new MillerloopError(
      'BACKEND_UNAVAILABLE',
      `This copy of millerloop has no ${backend} build of ${this.curve}'s ${this.name} module`,
    );
  }

  #instantiate(): Instance<Exports> {
    requireWebAssembly();
    try {
      if (typeof this.#source === 'string') {
        this.#source = new WebAssembly.Module(this.#decode(this.#backend, this.#source));
      }
    } catch (cause) {
      throw compileError(this.#backend, cause);
    }
    try {
      const instance = new Instance(this.glue, this.#source);
      this.#isChosen = this.#isFixed = true;
      return instance;
    } catch (cause) {
      throw new MillerloopError('OUT_OF_MEMORY', 'Could not start a wasm instance', { cause });
    }
  }
}
