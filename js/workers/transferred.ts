// The pool reads its arguments after the call has returned, and by then a buffer may be gone.
import { MillerloopError } from '../core/errors.js';

/** Refuses a view whose buffer was transferred, which would otherwise look empty. */
export function checkNotTransferred(bytes: Uint8Array, name: string): void {
  try {
    bytes.at(0);
  } catch (cause) {
    throw new MillerloopError(
      'INVALID_ARGUMENT',
      `The buffer of ${name} was transferred while the pool needed it: ` +
        'wait until the call settles, or pass a copy',
      { cause },
    );
  }
}
