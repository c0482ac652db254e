import { createCurve } from '../core/curve.js';
import type { Curve } from '../core/internal.js';
import { WasmModule } from '../core/module.js';
import type { CurveName } from '../core/types.js';
import type { Proofs, ProofsModule } from '../core/wasm.js';

/** What is tested: a curve's classes and its `proofs` module. */
export interface Subject {
  readonly curve: Curve;
  readonly proofs: Proofs;
}

/**
 * The curve on its present build, in instances of its own. So a test leaves no wrong table in the
 * program's curve, and does not fix its build: `init` can still choose another after a fault.
 */
export async function copySubject<C extends CurveName>(
  curve: Curve<C>,
  proofs: ProofsModule,
): Promise<Subject> {
  await proofs.load();
  // A module has its present build already, and needs no table of others.
  const [coreBuild, proofsBuild] = await Promise.all(
    [curve.core, proofs].map(async (module) => {
      const { backend } = module;
      return { backend, compiled: await module.compile(backend, {}) };
    }),
  );
  const subject = {
    curve: createCurve<CurveName>(curve.parameters, coreBuild.compiled),
    proofs: new WasmModule(curve.name, proofs.glue, proofsBuild.compiled),
  };
  subject.curve.core.choose(coreBuild.backend, coreBuild.compiled);
  subject.proofs.choose(proofsBuild.backend, proofsBuild.compiled);
  return subject;
}
