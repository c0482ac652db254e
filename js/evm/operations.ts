// What the precompiles of both curves share.
import { checkLimit, readBytes } from '../core/arguments.js';
import type { Bytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import type { Curve, Group } from '../core/internal.js';
import type { GroupName, Pair } from '../core/types.js';

type EvmCurve = 'bn254' | 'bls12-381';

/** A precompile: a call's input in, its output out. It throws where the call must fail. */
export type Precompile = (input: Bytes) => Uint8Array;

/** The encoding of the precompiles' points. */
export const EVM = { format: 'evm' } as const;

/** The length of a scalar, which may exceed r, and of a pairing check's answer. */
export const WORD = 32;

/** Cuts an input into items of `size` bytes, of which there must be at least `min`. */
export function readItems(value: unknown, size: number, min: 0 | 1): Uint8Array[] {
  const input = readBytes(value, 'input');
  const count = input.length / size;
  if (!Number.isInteger(count) || count < min) {
    throw new MillerloopError(
      'INVALID_LENGTH',
      `input must be a ${min ? 'positive ' : ''}multiple of ${size} bytes long, but is ${input.length}`,
    );
  }
  checkLimit(count, 'input');
  return Array.from({ length: count }, (_, i) => input.subarray(i * size, (i + 1) * size));
}

/** The sum of multiples that an input of points and scalars, in turn, asks for. */
export function msm<G extends GroupName>(
  curve: Curve<EvmCurve>,
  group: Group<EvmCurve, G>,
  input: unknown,
): Uint8Array {
  const size = group.encodedSize(EVM);
  const terms = readItems(input, size + WORD, 1);
  const points = terms.map((term, i) =>
    group.decode(term.subarray(0, size), `point ${i} of input`, EVM),
  );
  const scalars = terms.map((term) => curve.fr.reduce(term.subarray(size)));
  const sum =
    points.length === 1 ? points[0].mulVartime(scalars[0]) : group.Point.msm(points, scalars);
  return sum.toBytes(EVM);
}

/** A word that is one if the product of the input's pairings is one, and else zero. */
export function pairingCheck(curve: Curve<EvmCurve>, input: unknown, minPairs: 0 | 1): Uint8Array {
  const { g1, g2 } = curve;
  const split = g1.encodedSize(EVM);
  const pairs = readItems(input, split + g2.encodedSize(EVM), minPairs).map(
    (pair, i): Pair<EvmCurve> => [
      g1.decode(pair.subarray(0, split), `the G1 point of pair ${i} of input`, EVM),
      g2.decode(pair.subarray(split), `the G2 point of pair ${i} of input`, EVM),
    ],
  );
  const output = new Uint8Array(WORD);
  output[WORD - 1] = Number(curve.pairingCheck(pairs));
  return output;
}
