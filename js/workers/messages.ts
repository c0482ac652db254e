// What crosses between the pool and a worker. Values cross in the plain form.
import type { ErrorCode } from '../core/errors.js';
import type { CurveParameters } from '../core/internal.js';
import type { TASKS } from './tasks.js';

export type TaskName = keyof typeof TASKS;
export type TaskInput<T extends TaskName> = Parameters<(typeof TASKS)[T]>[1];
export type TaskOutput<T extends TaskName> = ReturnType<(typeof TASKS)[T]>;

/** What a worker builds a curve from. Compiled modules are shared between threads, not copied. */
export interface Engine {
  readonly parameters: CurveParameters;
  readonly core: WebAssembly.Module;
  readonly proofs?: WebAssembly.Module;
}

export interface Request {
  readonly engine: Engine;
  readonly task: TaskName;
  readonly input: unknown;
}

export type Reply =
  | { readonly output: unknown }
  | { readonly error: { readonly code: ErrorCode; readonly message: string } };

/**
 * Gives each `Uint8Array` in `value` a buffer of its own, and lists those for transfer. Cloning a
 * view would copy the whole of its buffer, which may be a key of gigabytes.
 */
export function detach<T>(value: T, buffers: ArrayBuffer[]): T {
  if (value instanceof Uint8Array) {
    const copy = new Uint8Array(value);
    // Each transfer has a fixed cost, above that of copying a few kilobytes again.
    if (copy.length >= 4096) buffers.push(copy.buffer);
    return copy as T;
  }
  if (Array.isArray(value)) return value.map((item) => detach(item, buffers)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, detach(item, buffers)]);
  return Object.fromEntries(entries) as T;
}
