import { readFileSync } from 'node:fs';
import { groth16 } from 'millerloop';
import { check, timed, type Step } from '../step.js';

const sample = (file: string) =>
  readFileSync(new URL(`../../../docs/samples/groth16/bls12-381/${file}`, import.meta.url));

export default {
  title: "A zero-knowledge proof, from snarkjs's files",
  run(say) {
    const provingKey = groth16.loadProvingKey(sample('circuit.zkey'));
    const witness = sample('witness.wtns');
    const { proof, publicSignals } = groth16.prove(provingKey, witness);
    say(`The prover knows two factors of ${publicSignals[0]}, and shows three points instead`);

    const key = groth16.prepare(sample('verification_key.json'));
    check(groth16.verify(key, publicSignals, proof), 'the proof verifies');
    check(!groth16.verify(key, [3251], proof), 'the proof fails for another number');
    say(`The proof verifies for ${publicSignals[0]}, and fails for the prime 3251`);
    say(
      `prove ${timed(() => groth16.prove(provingKey, witness))}, ` +
        `verify ${timed(() => groth16.verify(key, publicSignals, proof))}`,
    );
  },
} satisfies Step;
