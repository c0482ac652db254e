// What the pool's calls share: a curve's modules, and even ranges of a list.
import type { Curve } from '../core/internal.js';
import type { WasmModule } from '../core/module.js';
import type { CurveName } from '../core/types.js';
import type { ProofsModule } from '../core/wasm.js';
import { LOADERS } from '../curves/loaders.js';
import type { Engine } from './messages.js';
import type { Job } from './scheduler.js';

/** A curve as the pool's own thread has it. */
export interface Local<C extends CurveName = CurveName> {
  readonly curve: Curve<C>;
  readonly proofs: ProofsModule;
}

/** Starts a job on one curve. */
export type Start<C extends CurveName> = <T>(
  options: unknown,
  split: (job: Job, local: Local<C>) => Promise<T>,
) => Promise<T>;

/** Imported on use, so that a page downloads only the curves that it asks for. */
export const CURVES: { readonly [C in CurveName]: () => Promise<Local<C>> } = LOADERS;

/** Using a module fixes its build, so the workers run the same one as this thread. */
function compiled(module: WasmModule): Promise<WebAssembly.Module> {
  void module.instance;
  return module.compile(module.backend, {});
}

/** What a worker needs for a curve's tasks, with those of the `proofs` module if it is given. */
export async function engineOf(curve: Curve, proofs?: ProofsModule): Promise<Engine> {
  const { hashes: _, ...parameters } = curve.parameters;
  const core = await compiled(curve.core);
  if (proofs && !proofs.isChosen) await proofs.load();
  return {
    parameters,
    core,
    proofs: proofs && (await compiled(proofs)),
  };
}

/** A run of a list's items, and the fraction of the list that it is. */
export interface Range {
  readonly start: number;
  readonly end: number;
  readonly share: number;
}

/** The sizes that a kind of part should have. Smaller wastes work; larger delays progress. */
export interface PartSizes {
  readonly min: number;
  readonly max: number;
}

/** Cuts `length` items into even ranges, as many for each of `workers` as their sizes allow. */
export function ranges(length: number, workers: number, { min, max }: PartSizes): Range[] {
  const wanted = workers * Math.ceil(length / (workers * max));
  const count = Math.min(wanted, Math.max(1, Math.floor(length / min)));
  return Array.from({ length: count }, (_, i) => {
    const [start, end] = [i, i + 1].map((bound) => Math.floor((bound * length) / count));
    return { start, end, share: (end - start) / length };
  });
}

/** The items of a range, out of joined items of `size` bytes. */
export function sliceOf(joined: Uint8Array, { start, end }: Range, size: number): Uint8Array {
  return joined.subarray(start * size, end * size);
}

/** Whether there are verdicts and all are true. The first false one ends the wait. */
export function allTrue(verdicts: Promise<boolean>[]): Promise<boolean> {
  return new Promise((resolve) => {
    let pending = verdicts.length;
    if (pending === 0) resolve(false);
    for (const verdict of verdicts) {
      void verdict.then((isTrue) => (!isTrue || --pending === 0) && resolve(isTrue));
    }
  });
}
