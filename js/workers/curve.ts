// The pool's calls on one curve.
import { readObject } from '../core/arguments.js';
import type { Curve } from '../core/internal.js';
import { isObject } from '../core/kinds.js';
import type { CurveName, GroupName } from '../core/types.js';
import { createBls, createBlsWithEthereum } from '../protocols/bls/create.js';
import type { BlsSuiteOptions } from '../protocols/bls/types.js';
import { loadProvingKey, prove, verifyProofs } from './groth16.js';
import { msm, pairingProduct } from './groups.js';
import { verifySignatures } from './signatures.js';
import type { Start } from './split.js';
import type { PoolCurve } from './types.js';

/** Starts a call whose own settings share one object with the job's. */
export async function withSettings<T>(
  options: unknown,
  call: (jobOptions: object, settings: object) => Promise<T>,
): Promise<T> {
  const { signal, onProgress, ...settings } =
    options === undefined ? ({} as Record<string, unknown>) : readObject(options, 'options');
  return call({ signal, onProgress }, settings);
}

export function createPoolCurve<C extends CurveName>(name: C, start: Start): PoolCurve<C> {
  const group = (groupName: GroupName) => ({
    msm: (points: unknown, scalars: unknown, options?: unknown) =>
      start(options, (job, { curve }) => msm(job, curve, groupName, points, scalars)),
  });

  const suite = (suiteOn: (curve: Curve) => unknown) => ({
    verifyBatch: (items: unknown, options?: unknown) =>
      start(options, (job, { curve }) => verifySignatures(job, curve, suiteOn(curve), items)),
  });
  const ethereum = (curve: Curve) =>
    createBlsWithEthereum(curve as unknown as Curve<'bls12-381'>).ethereum;

  const calls: Record<keyof PoolCurve<C>, unknown> = {
    G1: group('G1'),
    G2: group('G2'),
    pairingProduct: (pairs: unknown, options?: unknown) =>
      start(options, (job, { curve }) => pairingProduct(job, curve, pairs)),
    pairingCheck: (pairs: unknown, options?: unknown) =>
      start(options, async (job, { curve }) => (await pairingProduct(job, curve, pairs)).isOne()),
    bls: {
      suite: (value: unknown) =>
        suite((curve) =>
          isObject(value) && 'verifyBatch' in value
            ? value
            : createBls(curve).suite(value as BlsSuiteOptions),
        ),
      ...(name === 'bls12-381' && { ethereum: suite(ethereum) }),
    },
    groth16: {
      verifyBatch: (key: unknown, claims: unknown, options?: unknown) =>
        start(options, (job, local) => verifyProofs(job, local, key, claims)),
      loadProvingKey: (zkey: unknown, options?: unknown) =>
        withSettings(options, (jobOptions, settings) =>
          start(jobOptions, (job, local) => loadProvingKey(job, local, zkey, settings)),
        ),
      prove: (key: unknown, wtns: unknown, options?: unknown) =>
        start(options, (job, local) => prove(job, local, key, wtns)),
    },
  };
  // The parts are written once for all curves, so only the public type ties them to C.
  return calls as PoolCurve<C>;
}
