/**
 * The classical pairings on BN254, their costs, and the construction of curves. This is for study:
 * nothing here is constant time. Points and values are those of `millerloop/bn254`.
 *
 * @module
 */
import { createEntryInit, type Init } from './core/init.js';
import { curve } from './curves/bn254.js';
import { builds } from './generated/bn254/core.js';
import { lab } from './lab/module.js';

export { MillerloopError } from './core/errors.js';
export type { InitOptions } from './core/init.js';
export { PUBLISHED_COUNTS, countCurve, countPower, countVariant } from './lab/counts.js';
export type { Counts, PublishedCounts } from './lab/counts.js';
export { describeCurve, relateCurves, type CurveNumbers, type CurveReport } from './lab/curve.js';
export { BLS12, BN, SEEDS, curveAt, findSeed, type Family } from './lab/families.js';
export { BW6, brezingWeng, cocksPinch, findLifts } from './lab/methods.js';
export type { BrezingWengInput, CocksPinchInput, Lift } from './lab/methods.js';
export type { G1, G2, GT } from './lab/module.js';
export type { Polynomial } from './lab/polynomial.js';
export { pairSplit, planSplit, type SplitOptions, type SplitPlan } from './lab/split.js';
export { traceMillerLoop } from './lab/trace.js';
export type { MillerStep, MillerTrace, TraceableVariant } from './lab/trace.js';
export { VARIANTS, pair, timeVariants, type Phases, type Variant } from './lab/variants.js';

/** Optional. Does what the `init` of BN254 does, and compiles the lab's module without blocking. */
export const init: Init = /* @__PURE__ */ createEntryInit({
  curves: { bn254: () => ({ curve, builds }) },
  lab,
});
