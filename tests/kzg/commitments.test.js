import * as bls12381 from 'millerloop/bls12-381';
import * as bn254 from 'millerloop/bn254';
import { beforeAll, describe, expect, it } from 'vitest';
import { CURVES } from '../support/curves.js';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';

describe.each(CURVES)('kzg on $name', ({ name, entry: { Fr, FrVector, G1, G2, kzg } }) => {
  const random = seededRandom(name);
  const scalars = (length) => Array.from({ length }, () => random.below(Fr.ORDER));
  const evaluate = (polynomial, x) =>
    polynomial.reduceRight((high, low) => (high * x + low) % Fr.ORDER, 0n);
  const integers = (elements) => elements.map((element) => element.toBigInt());
  const [tau] = scalars(1);
  const polynomial = scalars(200);
  let setup, commitment;

  beforeAll(() => {
    setup = kzg.Setup.insecureFromSecret(tau, 200, { maxPoints: 100 });
    commitment = kzg.commit(setup, polynomial);
  });

  it.each([0, 1, 2, 33, 200])('commits to and opens %i coefficients', (length) => {
    const [coefficients, [z]] = [scalars(length), scalars(1)];
    const committed = kzg.commit(setup, coefficients);
    expect(committed).toEqual(G1.generator().mul(evaluate(coefficients, tau)));
    const { value, proof } = kzg.open(setup, FrVector.from(coefficients), z);
    expect(value.toBigInt()).toBe(evaluate(coefficients, z));
    expect(proof.mul(tau - z)).toEqual(committed.sub(G1.generator().mul(value)));
    expect(kzg.verify(setup, committed, z, value, proof)).toBe(true);
    expect(kzg.verify(setup, committed, z, value.add(1), proof)).toBe(false);
  });

  it('verifies with a key alone, and is false for any wrong or malformed part', () => {
    const key = kzg.VerifierKey.fromBytes(setup.verifierKey().toBytes());
    const { value, proof } = kzg.open(setup, polynomial, 0);
    expect(kzg.verify(key, commitment.toHex(), 0, value, proof.toBytes())).toBe(true);
    expect(kzg.verify(key, commitment, 1, value, proof)).toBe(false);
    expect(kzg.verify(key, proof, 0, value, proof)).toBe(false);
    expect(kzg.verify(key, commitment, 0, value, G1.identity())).toBe(false);
    expect(kzg.verify(key, commitment, 0, value, proof.toBytes().subarray(1))).toBe(false);
    expectError(
      () => kzg.verify(key, commitment, 0, value, G2.generator()),
      'INVALID_TYPE',
      /proof/,
    );
    expectError(() => kzg.commit(key, polynomial), 'INVALID_TYPE', /verifier key/);
    expect([key instanceof kzg.VerifierKey, key instanceof kzg.Setup]).toEqual([true, false]);
  });

  it('verifies batches, in which errors do not cancel', () => {
    const claims = [3, 3, 4].map((z) => ({ commitment, z, ...kzg.open(setup, polynomial, z) }));
    for (const length of [0, 1, 3]) {
      expect(kzg.verifyBatch(setup.verifierKey(), claims.slice(0, length))).toBe(true);
    }
    const shifted = [1, -1, 0].map((by, i) => ({ ...claims[i], value: claims[i].value.add(by) }));
    expect(kzg.verifyBatch(setup, shifted)).toBe(false);
    expect(kzg.verifyBatch(setup, [claims[0], { ...claims[1], proof: '00' }])).toBe(false);
    expectError(() => kzg.verifyBatch(setup, [{ commitment }]), 'INVALID_TYPE', /claims\[0]\.z/);
  });

  it.each([
    [200, 1],
    [200, 5],
    [200, 33],
    [200, 100],
    [120, 100],
    [3, 40],
    [0, 2],
  ])('opens %i coefficients at %i points with one proof', (length, count) => {
    const [coefficients, zs] = [scalars(length), scalars(count)];
    const committed = kzg.commit(setup, coefficients);
    const { values, proof } = kzg.openMany(setup, coefficients, zs);
    expect(integers(values)).toEqual(zs.map((z) => evaluate(coefficients, z)));
    const verify = (...args) => kzg.verifyMany(setup, committed, zs, ...args);
    expect(verify(values, proof)).toBe(true);
    expect(verify(values.with(-1, values.at(-1).add(1)), proof)).toBe(false);
    expect(verify(values, proof.add(G1.generator()))).toBe(false);
    expect(verify(values, 'ff')).toBe(false);
  });

  it.each([0, 1, 2, 32, 33, 65, 80, 128, 160, 301])('interpolates %i points', (count) => {
    const [coefficients, xs] = [scalars(count), scalars(count).fill(0n, 0, 1)];
    const ys = xs.map((x) => evaluate(coefficients, x));
    expect(integers(kzg.interpolate(xs, ys))).toEqual(coefficients);
  });

  it('names what is too large, repeated or mismatched', () => {
    for (const method of ['commit', 'open', 'openMany']) {
      const call = () => kzg[method](setup, scalars(201), method === 'open' ? 1 : [1]);
      expectError(call, 'LIMIT_EXCEEDED', /201 coefficients.*200 powers/);
    }
    expectError(() => kzg.openMany(setup, [1], scalars(101)), 'LIMIT_EXCEEDED', /maxPoints is 100/);
    expectError(() => kzg.openMany(setup, [1], []), 'INVALID_ARGUMENT', /empty/);
    const repeated = [5n, 6n, 5n + Fr.ORDER];
    expectError(() => kzg.openMany(setup, [1], repeated), 'INVALID_ARGUMENT', /zs\[0] and zs\[2]/);
    expectError(() => kzg.interpolate(repeated, repeated), 'INVALID_ARGUMENT', /xs\[0] and xs\[2]/);
    expectError(() => kzg.interpolate([1, 2], [1]), 'LENGTH_MISMATCH');
    expectError(() => kzg.Setup.insecureFromSecret(0, 4), 'INVALID_ARGUMENT', /tau/);
    expectError(() => kzg.Setup.insecureFromSecret(2, 0), 'INVALID_ARGUMENT', /size/);
  });

  it("refuses another curve's setup and key", () => {
    const other = (name === 'bls12-381' ? bn254 : bls12381).kzg.Setup.insecureFromSecret(2, 1);
    expectError(() => kzg.commit(other, [1]), 'WRONG_CURVE');
    expectError(() => kzg.verifyBatch(other, []), 'WRONG_CURVE');
    expectError(() => kzg.VerifierKey.fromBytes(other.verifierKey().toBytes()), 'WRONG_CURVE');
  });
});

describe('the verifier key format', () => {
  const { G2, bytesToHex, kzg } = bls12381;
  // Version 1, BLS12-381, and twice the generator of G2.
  const frozen =
    '0100aa4edef9c1ed7f729f520e47730a124fd70662a904ba1074728114d1031e1572c6c886f6b57ec72a6178288c47c33577' +
    '1638533957d540a9d2370f17cc7ed5863bc0b995b8825e0ee1ea1e1e4d00dbae81f14b0bf3611b78c952aacab827a053';

  it('stays as it is', () => {
    expect(bytesToHex(kzg.Setup.insecureFromSecret(2, 1).verifierKey().toBytes())).toBe(frozen);
    const headers = CURVES.slice(0, 5).map(({ entry }) =>
      bytesToHex(entry.kzg.Setup.insecureFromSecret(2, 1).verifierKey().toBytes().subarray(0, 2)),
    );
    expect(headers).toEqual(['0100', '0101', '0102', '0103', '0104']);
  });

  it('refuses other versions, other lengths and the identity', () => {
    const read = (text) => () => kzg.VerifierKey.fromBytes(text);
    expectError(read(`02${frozen.slice(2)}`), 'INVALID_KEY', /version/);
    expectError(read(frozen.slice(0, -2)), 'INVALID_LENGTH');
    expectError(read(''), 'INVALID_LENGTH');
    expectError(read(`0100${G2.identity().toHex()}`), 'INVALID_KEY', /identity/);
  });
});
