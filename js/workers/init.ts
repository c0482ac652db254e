import { createEntryInit, type CurveBuilds, type Init } from '../core/init.js';
import type { CurveName } from '../core/types.js';
import { CURVE_NAMES } from '../curves/list.js';
import { CORE_MODULES } from '../generated/core-modules.js';
import { CURVES } from './split.js';

async function load(name: CurveName): Promise<CurveBuilds> {
  const [{ curve }, { builds }] = await Promise.all([CURVES[name](), CORE_MODULES[name]()]);
  return { curve, builds };
}

/** Makes the `init` of `millerloop/workers`. Like the pool, it imports a curve only on use. */
export function createPoolInit(): Init {
  const loaders = CURVE_NAMES.map((name) => [name, () => load(name)]);
  return createEntryInit({ curves: Object.fromEntries(loaders) });
}
