import type { Backend, Builds } from './builds.js';
import type { BaseExports, Glue } from './instance.js';
import { WasmModule, requireWebAssembly, type Source } from './module.js';
import type { Core } from './wasm.js';

/** One module of one curve, as the build writes it into js/generated. */
export interface ShippedModule<Exports extends BaseExports> {
  readonly glue: Glue<Exports>;
  /** The default build. */
  readonly embedded: Source;
  readonly builds: Builds;
}

/**
 * A curve's module other than `core`. A program that does not use it never constructs it, and
 * bundles none of it. Values cross to it in the plain form, so it works on any build.
 */
export class FurtherModule<Exports extends BaseExports = BaseExports> extends WasmModule<Exports> {
  readonly #core: Core;
  readonly #builds: Builds;

  constructor(core: Core, { glue, embedded, builds }: ShippedModule<Exports>) {
    super(core.curve, glue, embedded);
    this.#core = core;
    this.#builds = builds;
    core.further.push(this);
  }

  /** Takes the build that `core` is on, and leaves compiling it to the first call. */
  follow(): Promise<void> {
    return this.#adopt((backend) => this.fetch(backend, this.#builds));
  }

  /** Takes the build that `core` is on, and compiles it without blocking. */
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

/** Gives a curve a further module. A bundler would keep a pure call whose argument read `core`. */
export function addModule<Exports extends BaseExports>(
  curve: { readonly core: Core },
  shipped: ShippedModule<Exports>,
): FurtherModule<Exports> {
  return new FurtherModule(curve.core, shipped);
}
