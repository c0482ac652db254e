import { readChoice } from '../core/arguments.js';
import { littleEndianToBigInt } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import { curve } from '../curves/bn254.js';
import { SEEDS } from './families.js';
import { lab, readPair, type G1, type G2 } from './module.js';
import { readVariant } from './variants.js';

const TRACEABLE = ['tate', 'twisted-ate', 'ate', 'optimal-ate'] as const;

/** The variants that are a single, uncompressed Miller loop. */
export type TraceableVariant = (typeof TRACEABLE)[number];

/** One line of a Miller loop, and where it leaves the loop. */
export interface MillerStep {
  /** A tangent, a chord to the base point, or one of the optimal ate pairing's two last chords. */
  readonly kind: 'double' | 'add' | 'frobenius';
  /** The place of the length's bit that caused the step, or `null` after the last bit. */
  readonly bit: number | null;
  /** The multiple of the base point that is reached, mod r. */
  readonly multiple: bigint;
  /** That point. */
  readonly point: G1 | G2;
  /** The running value, up to what the final exponentiation removes: its coefficients of w⁰ … w⁵. */
  readonly f: readonly { readonly c0: bigint; readonly c1: bigint }[];
}

/** A Miller loop, line by line. */
export interface MillerTrace {
  /** The number whose bits the loop follows. */
  readonly length: bigint;
  /** The group of the base point. The lines are evaluated at the other point. */
  readonly group: 'G1' | 'G2';
  /** One step for each line. */
  readonly steps: readonly MillerStep[];
}

/** Runs a variant's Miller loop on two points other than the identity, and records every step. */
export function traceMillerLoop(variant: TraceableVariant, p: G1, q: G2): MillerTrace {
  const x = SEEDS.bn254;
  const [length, group] = (
    {
      tate: [curve.r, curve.g1],
      'twisted-ate': [36n * x ** 3n + 18n * x * x + 6n * x + 1n, curve.g1],
      ate: [6n * x * x, curve.g2],
      'optimal-ate': [6n * x + 2n, curve.g2],
    } as const
  )[readChoice(variant, 'variant', TRACEABLE)];
  const points = readPair(p, q);
  if (!points) {
    throw new MillerloopError('IDENTITY_POINT', 'p and q must not be the identity: it has no loop');
  }

  const reply = lab.exports.lab_trace(readVariant(variant), ...points);
  let offset = 0;
  const take = (size: number) => reply.slice(offset, (offset += size));
  const coefficient = () => littleEndianToBigInt(take(curve.fpBytes));
  const steps: MillerStep[] = [];
  const record = (kind: MillerStep['kind'], bit: number | null, multiple: bigint) => {
    const point = group.fromPlain(take(group.plainSize));
    const f = Array.from({ length: 6 }, () => ({ c0: coefficient(), c1: coefficient() }));
    steps.push({ kind, bit, multiple: ((multiple % curve.r) + curve.r) % curve.r, point, f });
  };

  for (let bit = length.toString(2).length - 2; bit >= 0; bit--) {
    const prefix = length >> BigInt(bit);
    record('double', bit, prefix & ~1n);
    if (prefix & 1n) record('add', bit, prefix);
  }
  if (variant === 'optimal-ate') {
    record('frobenius', null, length + curve.p);
    record('frobenius', null, length + curve.p - curve.p ** 2n);
  }
  return { length, group: group.name, steps };
}
