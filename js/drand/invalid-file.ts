import { MillerloopError } from '../core/errors.js';

/** The error for a timelock file that cannot be read. */
export function invalidFile(reason: string, cause?: unknown): MillerloopError {
  return new MillerloopError('INVALID_CIPHERTEXT', `ciphertext ${reason}`, { cause });
}
