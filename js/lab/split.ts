import { readBoolean, readChoice, readOptions } from '../core/arguments.js';
import { curve } from '../curves/bn254.js';
import type { Plan } from '../generated/glue/lab-exports.js';
import { lab, readPair, type G1, type G2, type GT } from './module.js';

/** How to split the optimal ate loop of BN254. */
export interface SplitOptions {
  /** The number of parts, one for each core. */
  readonly parts: 2 | 4 | 8;
  /** Whether each part's last squarings wait until they are cyclotomic. Off by default. */
  readonly delayedSquaring?: boolean;
}

/** A balanced split. A cost is multiplications plus reductions in Fp. */
export interface SplitPlan {
  /** Each part's bits of the loop length, from `low` up to but not including `high`, and its cost. */
  readonly parts: readonly { readonly low: number; readonly high: number; readonly cost: number }[];
  /** What follows the slowest part: a tree of products, and the final exponentiation's rest. */
  readonly joiningCost: number;
  /** The unsplit `optimal-ate` variant. */
  readonly serialCost: number;
  /** The serial cost over that of the critical path. Nothing is run in parallel to find it. */
  readonly predictedSpeedUp: number;
  /** What Aranha et al. measured with native threads, on their own BN curve. */
  readonly publishedSpeedUp: number;
}

/** Thousands of cycles, from Aranha's talk: without delayed squaring, and with it. */
const PUBLISHED_CYCLES = { 2: [1287, 1260], 4: [1137, 1080], 8: [1107, 1056] };
const PUBLISHED_SERIAL_CYCLES = 1562;

/** Balancing counts a few hundred partial loops, so its replies are kept. */
const balanced = new Map<string, Plan>();

function balance(options: unknown) {
  const settings = readOptions(options, ['parts', 'delayedSquaring']);
  const parts = readChoice(settings.parts, 'parts', [2, 4, 8] as const);
  const delayed = readBoolean(settings.delayedSquaring, 'delayedSquaring', false);
  const key = `${parts} ${delayed}`;
  const plan = balanced.get(key) ?? lab.exports.lab_plan(parts, delayed);
  balanced.set(key, plan);
  return { parts, delayed, plan };
}

/** Balances the parts by their operation counts, and predicts the speed-up of the whole pairing. */
export function planSplit(options: SplitOptions): SplitPlan {
  const { parts, delayed, plan } = balance(options);
  const { cuts, part_costs: costs, joining_cost: joiningCost, serial_cost: serialCost } = plan;
  return {
    parts: Array.from(costs, (cost, i) => ({ low: cuts[i], high: cuts[i + 1], cost })),
    joiningCost,
    serialCost,
    predictedSpeedUp: serialCost / (Math.max(...costs) + joiningCost),
    publishedSpeedUp: PUBLISHED_SERIAL_CYCLES / PUBLISHED_CYCLES[parts][Number(delayed)],
  };
}

/** The optimal ate pairing, from the parts of {@link planSplit}. They run one after another. */
export function pairSplit(p: G1, q: G2, options: SplitOptions): GT {
  const points = readPair(p, q);
  const { plan, delayed } = balance(options);
  if (!points) return curve.GT.one();
  return curve.GT.fromBytes(lab.exports.lab_split(...points, plan.cuts, delayed));
}
