import type { KzgSetup } from 'millerloop';
import type { Realm } from '../../worker/realm.js';
import { Stopwatch, fingerprint } from '../../worker/values.js';
import { DENOMINATOR, XS } from './nodes.js';

export { recoverBlob, storeBlob } from './blob-tasks.js';

export interface Claim {
  ys: number[];
  z: number;
  /** What the prover adds to the true value. */
  lie: number;
}

let setup: KzgSetup<'bls12-381'> | undefined;

export function open({ ys, z, lie }: Claim, { entry }: Realm) {
  const { Fr, kzg } = entry;
  const powers = (setup ??= kzg.Setup.insecureFromSecret(Fr.random(), XS.length));
  const watch = new Stopwatch();

  const polynomial = watch.time('Interpolate', () => kzg.interpolate(XS, ys));
  const commitment = watch.time(
    'Commit',
    () => kzg.commit(powers, polynomial),
    (point) => point.toBytes().length,
  );
  const { value, proof } = watch.time(
    'Open',
    () => kzg.open(powers, polynomial, z),
    (opening) => opening.value.toBytes().length + opening.proof.toBytes().length,
  );
  const claimed = value.add(Fr.from(lie));
  const isValid = watch.time('Verify', () => kzg.verify(powers, commitment, z, claimed, proof));

  /** The fraction that an element stands for. */
  function toNumber(element: typeof value): number {
    const numerator = element.mul(Fr.from(DENOMINATOR)).toBigInt();
    return Number(numerator > Fr.ORDER / 2n ? numerator - Fr.ORDER : numerator) / DENOMINATOR;
  }
  return {
    commitment: fingerprint(commitment),
    proof: fingerprint(proof),
    value: toNumber(value),
    claimed: toNumber(claimed),
    isValid,
    steps: watch.steps,
  };
}

export type Opening = ReturnType<typeof open>;
