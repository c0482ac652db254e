import { bls12381, bn254 } from 'millerloop/evm';
import * as snarkjs from 'snarkjs';
import { afterAll, describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { describeVectors, vectorBytes, vectorJson, vectorText } from '../support/vectors.js';
import { SNARKJS_CURVES, sample } from './support.js';

describe.each(SNARKJS_CURVES)('$name', ({ name, label, entry: { groth16, Fr } }) => {
  afterAll(async () => (await snarkjs.curves.getCurveFromName(label)).terminate());

  async function expectAgreement(key, zkey, wtns) {
    const ours = groth16.prove(zkey, wtns);
    expect(await snarkjs.groth16.verify(key, ours.publicSignals, ours.proof)).toBe(true);
    const theirs = await snarkjs.groth16.prove(zkey, wtns);
    const prepared = groth16.prepare(key, { allowInsecureKey: true });
    expect(groth16.verify(prepared, theirs.publicSignals, theirs.proof)).toBe(true);
    expect(ours.publicSignals).toEqual(theirs.publicSignals);
    expect(Object.keys(ours.proof)).toEqual(Object.keys(theirs.proof));
    expect(ours.proof.curve).toBe(theirs.proof.curve);
  }

  it('agrees with snarkjs on the sample', async () => {
    const { key, zkey, wtns } = sample(name);
    await expectAgreement(key, zkey, wtns);
    expect(await snarkjs.zKey.exportVerificationKey(zkey)).toEqual(key);
  });

  it('gives calldata that the precompiles accept', () => {
    const { key, proof, publicSignals } = sample(name);
    const hex = (...words) => words.flat(2).join('').replaceAll('0x', '');
    const encode = (pi_a, pi_b) => groth16.toCalldata([], { pi_a, pi_b, pi_c: pi_a }).slice(0, 2);
    const [add, mul, pairingCheck] =
      name === 'bn254'
        ? [bn254.add, bn254.mul, bn254.pairingCheck]
        : [bls12381.addG1, bls12381.msmG1, bls12381.pairingCheck];
    const call = (precompile, ...words) => Buffer.from(precompile(hex(...words))).toString('hex');

    const [a, b, c, [signal]] = groth16.toCalldata(publicSignals, proof);
    for (const word of [a, b, c, signal].flat(2)) expect(word).toMatch(/^0x[\da-f]{64}$/);
    const [alpha, beta] = encode(key.vk_alpha_1, key.vk_beta_2);
    const [constant, gamma] = encode(key.IC[0], key.vk_gamma_2);
    const [slope, delta] = encode(key.IC[1], key.vk_delta_2);
    const inputs = call(add, constant, call(mul, slope, signal));
    const minusA = call(mul, a, (Fr.ORDER - 1n).toString(16));
    expect(call(pairingCheck, minusA, b, alpha, beta, inputs, gamma, c, delta)).toMatch(/^0+1$/);
  });

  it.runIf(name === 'bn254')('gives the calldata that snarkjs gives', async () => {
    const { proof, publicSignals } = sample(name);
    const text = await snarkjs.groth16.exportSolidityCallData(proof, publicSignals);
    expect(groth16.toCalldata(publicSignals, proof)).toEqual(JSON.parse(`[${text}]`));
  });

  for (const circuit of ['multiplier2', 'poseidon']) {
    describeVectors(`the ${circuit} vector`, () => {
      const path = (file) => `groth16/${label}/${circuit}/${file}`;
      const key = vectorJson(path('verification_key.json'));

      it('verifies', () => {
        const claim = [vectorText(path('public.json')), vectorText(path('proof.json'))];
        const isInsecure = label === 'bn128' && circuit === 'poseidon';
        if (isInsecure) expectError(() => groth16.verify(key, ...claim), 'INSECURE_KEY');
        const prepared = groth16.prepare(key, { allowInsecureKey: isInsecure });
        expect(groth16.verify(prepared, ...claim)).toBe(true);
      });

      it('proves', async () => {
        const zkey = vectorBytes(path('circuit.zkey'));
        await expectAgreement(key, zkey, vectorBytes(path('witness.wtns')));
        expect(groth16.loadProvingKey(zkey).verificationKey()).toEqual(key);
      });
    });
  }
});
