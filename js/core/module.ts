import { DEFAULT_BACKEND, REQUIREMENTS, isSupported, readManifest } from './builds.js';
import type { Backend, Builds, Manifest, ModuleName } from './builds.js';
import { decodeEmbedded } from './embedded.js';
import { MillerloopError } from './errors.js';
import { Instance } from './instance.js';
import { Failure, type Argument, type Proofs, type Wasm } from './wasm.js';

/** Wasm memory never shrinks, so an instance that has grown past this is dropped after its call. */
const MAX_IDLE_BYTES = 512 << 20;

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
export class WasmModule implements Wasm {
  #backend: Backend = DEFAULT_BACKEND;
  #source: Source;
  #isChosen = false;
  #isFixed = false;
  #instance: Instance | undefined;

  /** The curve's `proofs` module, if the program has it. `init` loads it along with this one. */
  companion: ProofsModule | undefined;

  constructor(
    readonly curve: string,
    readonly name: ModuleName,
    embedded: Source,
  ) {
    this.#source = embedded;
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
  get instance(): Instance {
    return (this.#instance ??= this.#instantiate());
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

  call(name: string, ...args: Argument[]): Uint8Array {
    const result = this.#run(name, args);
    if (!(result instanceof Failure)) return result;
    throw new MillerloopError('INTERNAL', `${name} failed with code ${result.code}`);
  }

  attempt(name: string, ...args: Argument[]): Uint8Array | Failure {
    return this.#run(name, args);
  }

  #run(name: string, args: readonly Argument[]): Uint8Array | Failure {
    const { instance } = this;
    try {
      const result = instance.run(name, args);
      if (instance.memory.length > MAX_IDLE_BYTES) this.#instance = undefined;
      return result;
    } catch (cause) {
      // Values own their bytes, so a fresh instance carries on where this one stopped.
      this.#instance = undefined;
      const { isOutOfMemory } = instance;
      instance.memory.fill(0);
      if (cause instanceof MillerloopError) throw cause;
      if (isOutOfMemory) {
        throw new MillerloopError('OUT_OF_MEMORY', `${name} ran out of wasm memory`, { cause });
      }
      throw new MillerloopError('INTERNAL', `${name} stopped unexpectedly`, { cause });
    }
  }

  #decode(backend: Backend, text: string): Uint8Array<ArrayBuffer> {
    if (text) return decodeEmbedded(text);
    throw new MillerloopError(
      'BACKEND_UNAVAILABLE',
      `This copy of millerloop has no ${backend} build of ${this.curve}'s ${this.name} module`,
    );
  }

  #instantiate(): Instance {
    requireWebAssembly();
    try {
      if (typeof this.#source === 'string') {
        this.#source = new WebAssembly.Module(this.#decode(this.#backend, this.#source));
      }
    } catch (cause) {
      throw compileError(this.#backend, cause);
    }
    try {
      const instance = new Instance(this.#source, readManifest(this.#source) as Manifest);
      this.#isChosen = this.#isFixed = true;
      return instance;
    } catch (cause) {
      throw new MillerloopError('OUT_OF_MEMORY', 'Could not start a wasm instance', { cause });
    }
  }
}

/**
 * Values cross to this module in the plain form, so it works even on another build than `core`.
 * A program that uses neither KZG nor Groth16 never constructs it, and bundles none of it.
 */
export class ProofsModule extends WasmModule implements Proofs {
  readonly #core: WasmModule;
  readonly #builds: Builds;

  constructor(core: WasmModule, embedded: Source, builds: Builds) {
    super(core.curve, 'proofs', embedded);
    this.#core = core;
    this.#builds = builds;
    core.companion = this;
  }

  /** Takes the build that `core` is on, and leaves compiling it to the first call. */
  follow(): Promise<void> {
    return this.#adopt((backend) => this.fetch(backend, this.#builds));
  }

  async load(): Promise<void> {
    requireWebAssembly();
    await this.#adopt((backend) => this.compile(backend, this.#builds));
  }

  async #adopt(obtain: (backend: Backend) => Promise<Source>): Promise<void> {
    if (this.isFixed) return;
    const { backend } = this.#core;
    const source = await obtain(backend);
    if (backend === this.#core.backend) this.choose(backend, source);
  }
}

/** Takes the curve, since a bundler keeps a pure call whose argument reads a property. */
export function createProofs(
  curve: { core: WasmModule },
  embedded: Source,
  builds: Builds,
): ProofsModule {
  return new ProofsModule(curve.core, embedded, builds);
}
