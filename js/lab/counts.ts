import { readChoice } from '../core/arguments.js';
import type { CurveName } from '../core/types.js';
import { CURVE_NAMES } from '../curves/list.js';
import type * as wasm from '../generated/glue/lab-exports.js';
import { readBigInt } from './integers.js';
import { lab } from './module.js';
import { readVariant, type Phases, type Variant } from './variants.js';

/** Operations in the base field, counted by running on an instrumented backend. */
export interface Counts {
  /** The papers' M: unreduced products and squares, three to a product in Fp2 and two to a square. */
  readonly multiplications: number;
  /** The papers' R: modular reductions. */
  readonly reductions: number;
  /** What R would be without lazy reduction, if each product in Fp or Fp2 were reduced at once. */
  readonly eagerReductions: number;
  /** Inversions, whose own work is in none of the other counts. */
  readonly inversions: number;
}

const readCurve = (value: unknown) => readChoice(value, 'curve', CURVE_NAMES);

function readCounts(counts: wasm.Counts): Counts {
  const { multiplications, reductions, eager_reductions: eagerReductions, inversions } = counts;
  return { multiplications, reductions, eagerReductions, inversions };
}

function readPhases(reply: wasm.PairingCounts): Phases<Counts> {
  return {
    millerLoop: readCounts(reply.miller_loop),
    finalExponentiation: readCounts(reply.final_exponentiation),
  };
}

/** What a variant costs on BN254. A compressed value is left compressed. */
export function countVariant(variant: Variant): Phases<Counts> {
  return readPhases(lab.exports.lab_count_variant(readVariant(variant)));
}

/** What the library's pairing costs on a curve. */
export function countCurve(curve: CurveName): Phases<Counts> {
  return readPhases(lab.exports.lab_count_curve(readCurve(curve)));
}

/**
 * What a power in GT costs, for an exponent of up to 64 bits: `plain` with cyclotomic squarings,
 * and `compressed` with compressed squarings wherever the exponent has a long run of zeros.
 */
export function countPower(
  curve: CurveName,
  exponent: bigint,
): { readonly plain: Counts; readonly compressed: Counts } {
  const signed = readBigInt(exponent, 'exponent', 64);
  const magnitude = signed < 0n ? -signed : signed;
  const { plain, compressed } = lab.exports.lab_count_power(readCurve(curve), magnitude);
  return { plain: readCounts(plain), compressed: readCounts(compressed) };
}

/** A paper's counts for a pairing. */
export interface PublishedCounts {
  /** The authors and year. */
  readonly source: string;
  /** The library's curve that is nearest. The BN papers use other, sparser seeds than BN254's. */
  readonly curve: CurveName;
  /** The papers' M. */
  readonly multiplications: Phases<number>;
  /** The papers' R, where they count it. */
  readonly reductions?: Phases<number>;
}

/** From the tables of Aranha's and El Housni's talks. */
export const PUBLISHED_COUNTS: readonly PublishedCounts[] = [
  {
    source: 'Beuchat et al. 2010',
    curve: 'bn254',
    multiplications: { millerLoop: 6992, finalExponentiation: 4647 },
    reductions: { millerLoop: 5040, finalExponentiation: 4244 },
  },
  {
    source: 'Aranha et al. 2011',
    curve: 'bn254',
    multiplications: { millerLoop: 6504, finalExponentiation: 3648 },
    reductions: { millerLoop: 2736, finalExponentiation: 1926 },
  },
  {
    source: 'El Housni and Guillevic 2020',
    curve: 'bls12-377',
    multiplications: { millerLoop: 6705, finalExponentiation: 7063 },
  },
  {
    source: 'El Housni and Guillevic 2020',
    curve: 'bw6-761',
    multiplications: { millerLoop: 7911, finalExponentiation: 5081 },
  },
];
