import { coreGlue } from '../generated/glue/core.js';
import type { Curve, CurveParameters } from './internal.js';
import { WasmModule, type Source } from './module.js';
import { createPairings } from './pairings.js';
import { createGroup } from './points.js';
import { createScalars } from './scalars.js';
import { createTarget } from './target.js';
import type { CurveName, GT } from './types.js';
import { wipe } from './value.js';

/** Makes a curve's classes over its embedded `core` module. No wasm is touched until first use. */
export function createCurve<C extends CurveName>(
  parameters: CurveParameters<C>,
  embedded: Source,
): Curve<C> {
  const core = new WasmModule(parameters.name, coreGlue, embedded);
  const { Fr, FrVector, fr } = createScalars(parameters, core);
  const g1 = createGroup(parameters, 'G1', core, fr);
  const g2 = createGroup(parameters, 'G2', core, fr);
  const pairGenerators = (): GT<C> => pairings.pairing(g1.Point.generator(), g2.Point.generator());
  const { GT, CompressedGT, wrap } = createTarget(parameters, core, fr, pairGenerators);
  const pairings = createPairings(parameters.name, core, g1, g2, wrap);
  return {
    ...parameters,
    ...pairings,
    parameters,
    Fr,
    G1: g1.Point,
    G2: g2.Point,
    GT,
    CompressedGT,
    FrVector,
    G1Vector: g1.Vector,
    G2Vector: g2.Vector,
    fr,
    g1,
    g2,
    core,
    wipe,
    backend: () => core.backend,
  };
}
