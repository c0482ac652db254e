import { readBytes } from '../core/arguments.js';
import { bytesToHex } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import type { Group } from '../core/internal.js';
import { accepted } from '../core/refusals.js';
import { curve } from '../curves/bls12-381.js';
import { EVM, msm, pairingCheck, type Precompile } from './operations.js';

/** The precompiles of EIP-2537. */
export interface Bls12381Precompiles {
  /** `0x0b`: the sum of two points of G1's curve, which need not be in the subgroup. */
  readonly addG1: Precompile;
  /** `0x0c`: the sum of multiples of one or more G1 points. */
  readonly msmG1: Precompile;
  /** `0x0d`: the sum of two points of G2's curve, which need not be in the subgroup. */
  readonly addG2: Precompile;
  /** `0x0e`: the sum of multiples of one or more G2 points. */
  readonly msmG2: Precompile;
  /** `0x0f`: a word that says whether the product of one or more pairs is one. */
  readonly pairingCheck: Precompile;
  /** `0x10`: maps an element of Fp into G1. */
  readonly mapFpToG1: Precompile;
  /** `0x11`: maps an element of Fp2 into G2. */
  readonly mapFp2ToG2: Precompile;
}

/** The length of an element of Fp, with its 16 leading zeros. */
const ELEMENT = 64;

function add(group: Group<'bls12-381'>, input: unknown): Uint8Array {
  const bytes = readBytes(input, 'input', 2 * group.encodedSize(EVM));
  const sum = curve.core.exports.evm_add(group.name, bytes);
  return accepted(sum, (index) => `point ${index} of input`);
}

function map(group: Group<'bls12-381'>, input: unknown): Uint8Array {
  const bytes = readBytes(input, 'input', group.encodedSize(EVM) / 2);
  for (let at = 0; at < bytes.length; at += ELEMENT) {
    if (BigInt(`0x${bytesToHex(bytes.subarray(at, at + ELEMENT))}`) >= curve.p) {
      throw new MillerloopError('NON_CANONICAL', 'input holds a number at or above the modulus');
    }
  }
  // `encode_to_curve` reads 64 uniform bytes an element, so it takes this input as it is.
  const { exports } = curve.core;
  const point = exports.point_encode_to_curve(group.name, bytes);
  return group.fromPlain(exports.point_to_plain(group.name, point)).toBytes(EVM);
}

/** The precompiles of EIP-2537. */
export const bls12381: Bls12381Precompiles = {
  addG1: (input) => add(curve.g1, input),
  msmG1: (input) => msm(curve, curve.g1, input),
  addG2: (input) => add(curve.g2, input),
  msmG2: (input) => msm(curve, curve.g2, input),
  pairingCheck: (input) => pairingCheck(curve, input, 1),
  mapFpToG1: (input) => map(curve.g1, input),
  mapFp2ToG2: (input) => map(curve.g2, input),
};
