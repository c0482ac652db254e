import { readOptions } from './arguments.js';
import { typeError } from './errors.js';

/** Reads the last argument of a long asynchronous call. */
export function readJobOptions(options: unknown) {
  const { signal, onProgress } = readOptions(options, ['signal', 'onProgress']);
  if (signal !== undefined) {
    const { addEventListener, removeEventListener }: Partial<AbortSignal> = Object(signal);
    if (typeof addEventListener !== 'function' || typeof removeEventListener !== 'function') {
      throw typeError('signal', 'an AbortSignal', signal);
    }
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw typeError('onProgress', 'a function', onProgress);
  }
  return { signal, onProgress } as { signal?: AbortSignal; onProgress?(fraction: number): void };
}
