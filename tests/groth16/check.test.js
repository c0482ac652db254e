import * as bn254 from 'millerloop/bn254';
import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { describeVectors, vectorBytes } from '../support/vectors.js';
import { expectRefusal } from '../support/verdicts.js';
import { SNARKJS_CURVES, sample } from './support.js';

const exchangeHalves = (point) => point.map((pair, i) => (i < 2 ? pair.toReversed() : pair));

describe.each(SNARKJS_CURVES)('$name', ({ name, entry: { groth16 } }) => {
  const { key, proof, publicSignals } = sample(name);
  const [proofText, signalsText] = [proof, publicSignals].map((json) =>
    JSON.stringify(json, null, 1),
  );
  const otherName = name === 'bn254' ? 'bls12-381' : 'bn254';
  const other = sample(otherName);

  it('is valid for a valid proof, with any white space around its numbers', () => {
    expect(groth16.check(key, signalsText, proofText)).toEqual({ valid: true });
    const spaced = JSON.parse(proofText.replace(/"(\d+)"/g, '" $1\\r\\n"'));
    const signals = publicSignals.map((signal) => `\t0x${BigInt(signal).toString(16)}\n`);
    expect(groth16.verify(key, signals, spaced)).toBe(true);
    expect(groth16.verify(key, new TextEncoder().encode(signalsText).buffer, proof)).toBe(true);
  });

  const refused = (signals, claimed, code, reason) => {
    expect(groth16.verify(key, signals, claimed)).toBe(false);
    expectRefusal(groth16.check(key, signals, claimed), code, reason);
  };

  it.each([
    ['a trailing comma', proofText.replace(/\n}$/, ',\n}'), /^proof .*trailing comma/],
    ['its end missing', proofText.slice(0, 200), /^proof .*cut off/],
    ['a path', 'build/proof.json', /^proof .*not its path/],
    ['a key', JSON.stringify(key), /^proof is a verification key/],
    ['another protocol', { ...proof, protocol: 'plonk' }, /not a groth16 proof/],
    ['other points', { ...proof, pi_a: proof.pi_c }, /^proof does not hold/],
  ])('names a proof file with %s', (_, claimed, reason) => {
    refused(signalsText, claimed, 'INVALID_PROOF', reason);
  });

  it('names what is wrong with the signals', () => {
    refused('public.json', proof, 'INVALID_PROOF', /^publicSignals .*not its path/);
    refused([...publicSignals, 1], proof, 'INVALID_PROOF', /has \d+ signals, but the key takes/);
    refused('["-1"]', proof, 'INVALID_PROOF', /^publicSignals\[0\] must be an unsigned integer/);
  });

  it('names signals and a proof that are exchanged', () => {
    refused(proofText, signalsText, 'INVALID_PROOF', /exchanged/);
    expectError(() => groth16.check(key, proof, publicSignals), 'INVALID_TYPE', /exchanged/);
  });

  it("names another curve's proof, with or without its label", () => {
    refused(other.publicSignals, other.proof, 'WRONG_CURVE', `use millerloop/${otherName}`);
    const unlabelled = { ...other.proof, curve: undefined };
    refused(other.publicSignals, unlabelled, 'WRONG_CURVE', /likely for another curve/);
    const damaged = { ...proof, pi_a: ['1', '1', '1'] };
    refused(publicSignals, damaged, 'NOT_ON_CURVE', /^proof.pi_a is not on the curve$/);
  });

  it('names exchanged halves, in a proof or a key', () => {
    const exchanged = { ...proof, pi_b: exchangeHalves(proof.pi_b) };
    refused(publicSignals, exchanged, 'NOT_ON_CURVE', /^proof.pi_b .*halves .* exchanged/);
    const damaged = { ...proof, pi_b: [proof.pi_b[1], proof.pi_b[0]] };
    refused(publicSignals, damaged, 'NOT_ON_CURVE', /^proof.pi_b is not on the curve$/);
    const badKey = { ...key, vk_delta_2: exchangeHalves(key.vk_delta_2) };
    expectError(() => groth16.check(badKey, [], proof), 'NOT_ON_CURVE', /vk_delta_2 .*halves/);
  });

  it('names the first bad claim of a batch', () => {
    const good = { publicSignals, proof };
    const batch = (...claims) => groth16.checkBatch(key, claims);
    expect(batch(good, good)).toEqual({ valid: true });
    const wrong = { publicSignals: publicSignals.map(() => 0), proof };
    expectRefusal(batch(good, wrong, wrong), 'INVALID_PROOF', /^claims\[1\].proof does not hold/);
    expectRefusal(batch(good, { ...good, proof: '{' }), 'INVALID_PROOF', /^claims\[1\].*cut off/);
    expectRefusal(batch(), 'INVALID_ARGUMENT', /empty/);
  });

  it("throws for the caller's mistake, whatever else is wrong", () => {
    expectError(() => groth16.check(key, '[', Promise.resolve(proof)), 'INVALID_TYPE', /await/);
    expectError(() => groth16.checkBatch(key, [{ publicSignals, proof: '' }, 5]), 'INVALID_TYPE');
  });
});

describeVectors("a user's files", () => {
  it('have the halves of B exchanged', () => {
    const files = ['verification_key', 'public', 'proof'].map((file) =>
      vectorBytes(`reports/exchanged-halves/${file}.json`),
    );
    expect(bn254.groth16.verify(...files)).toBe(false);
    expectRefusal(bn254.groth16.check(...files), 'NOT_ON_CURVE', /pi_b .*halves .* exchanged/);
  });
});
