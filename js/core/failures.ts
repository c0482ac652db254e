import { MillerloopError, type ErrorCode } from './errors.js';
import { Failure } from './wasm.js';

// Indexed by the decoding codes of `Failure` in rust/bindings/src/call.rs.
const CAUSES: readonly (readonly [ErrorCode, string])[] = [
  ['INTERNAL', 'was refused for an unknown reason'],
  ['INVALID_LENGTH', 'has the wrong length'],
  ['INVALID_FLAGS', 'has invalid flag bits'],
  ['NON_CANONICAL', 'is not canonical: it holds a number at or above the modulus'],
  ['NOT_ON_CURVE', 'is not on the curve'],
  ['NOT_IN_SUBGROUP', 'is not in the subgroup of order r'],
];

/** The error for an argument `name` that wasm could not decode. */
export function decodeError(failure: Failure, name: string): MillerloopError {
  const [code, cause] = CAUSES[failure.code] ?? CAUSES[0];
  return new MillerloopError(code, `${name} ${cause}`);
}

/** The reply of a decoding function, or else its error, thrown. */
export function decoded(result: Uint8Array | Failure, name: string): Uint8Array {
  if (result instanceof Failure) throw decodeError(result, name);
  return result;
}
