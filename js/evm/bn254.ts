import { readBytes } from '../core/arguments.js';
import { curve } from '../curves/bn254.js';
import { EVM, WORD, msm, pairingCheck, type Precompile } from './operations.js';

/** The precompiles of EIP-196 and EIP-197. */
export interface Bn254Precompiles {
  /** `0x06`: the sum of two G1 points. Short input is padded with zeros, and extra is ignored. */
  readonly add: Precompile;
  /** `0x07`: a G1 point times a scalar. Short input is padded with zeros, and extra is ignored. */
  readonly mul: Precompile;
  /** `0x08`: a word that says whether the pairs' product is one. No pairs at all give one. */
  readonly pairingCheck: Precompile;
}

const POINT = 64;

function fitted(input: unknown, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  bytes.set(readBytes(input, 'input').subarray(0, length));
  return bytes;
}

/** The precompiles of EIP-196 and EIP-197. */
export const bn254: Bn254Precompiles = {
  add(input) {
    const bytes = fitted(input, 2 * POINT);
    const first = curve.g1.decode(bytes.subarray(0, POINT), 'point 0 of input', EVM);
    return first.add(curve.g1.decode(bytes.subarray(POINT), 'point 1 of input', EVM)).toBytes(EVM);
  },
  mul: (input) => msm(curve, curve.g1, fitted(input, POINT + WORD)),
  pairingCheck: (input) => pairingCheck(curve, input, 0),
};
