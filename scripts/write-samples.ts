// Writes docs/samples/groth16: npx tsx scripts/write-samples.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import * as bls12381 from 'millerloop/bls12-381';
import * as bn254 from 'millerloop/bn254';
import { factors } from '../bench/circuits/circuits.js';
import { circuitFiles } from '../bench/circuits/setup.js';

for (const [name, curve] of Object.entries({ 'bls12-381': bls12381, bn254 })) {
  const { zkey, wtns } = circuitFiles(curve, factors(curve.Fr.ORDER, 61n, 53n));
  const { proof, publicSignals } = curve.groth16.prove(zkey, wtns);
  const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
  const files = {
    'circuit.zkey': zkey,
    'witness.wtns': wtns,
    'verification_key.json': json(curve.groth16.loadProvingKey(zkey).verificationKey()),
    'proof.json': json(proof),
    'public.json': json(publicSignals),
  };
  const folder = new URL(`../docs/samples/groth16/${name}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of Object.entries(files))
    writeFileSync(new URL(file, folder), content);
}
