// A list past its limit is refused before any of it is read.
import { Fr, FrVector, G1, G1Vector, G2, G2Vector, bls, groth16, kzg } from 'millerloop';
import { millerLoop, pairingCheck, pairingProduct, threshold } from 'millerloop';
import { fromBlobs, loadKzg } from 'millerloop/ethereum';
import { describe, expect, it } from 'vitest';
import { sample, sectionStart, view } from '../groth16/support.js';
import { expectError } from '../support/errors.js';

const LIMIT = 2 ** 22;
const { ethereum } = bls;
const message = Uint8Array.of(1);
const secretKey = ethereum.keyGen();
const signature = ethereum.sign(secretKey, message);
const { key, proof, publicSignals, zkey } = sample('bls12-381');
const setup = kzg.Setup.insecureFromSecret(5, 4);
const blobKzg = await loadKzg();

/** An array of this length that takes no memory, and fails the test if an item is read. */
function unreadable(length) {
  const get = () => expect.unreachable('an item was read');
  return Object.defineProperty(Object.assign([], { length }), 0, { get });
}

const TAKERS = {
  'FrVector.from': (list) => FrVector.from(list),
  'G1Vector.from': (list) => G1Vector.from(list),
  'G1.sum': (list) => G1.sum(list),
  'G2.msm': (list) => G2.msm(list, list),
  'the scalars of G1.msm': (list) => G1.msm([], list),
  millerLoop,
  pairingCheck,
  pairingProduct,
  aggregate: (list) => ethereum.aggregate(list),
  aggregatePublicKeys: (list) => ethereum.aggregatePublicKeys(list),
  aggregateVerify: (list) => ethereum.aggregateVerify(list, list, signature),
  fastAggregateVerify: (list) => ethereum.fastAggregateVerify(list, message, signature),
  verifyBatch: (list) => ethereum.verifyBatch(list),
  'threshold.combine': (list) => threshold.combine(ethereum, list, { commitments: [], message }),
  'kzg.commit': (list) => kzg.commit(setup, list),
  'kzg.openMany': (list) => kzg.openMany(setup, [1], list),
  'kzg.verifyBatch': (list) => kzg.verifyBatch(setup, list),
  'kzg.interpolate': (list) => kzg.interpolate(list, list),
  'kzg.Setup.fromEthereum': (list) => kzg.Setup.fromEthereum({ g1_monomial: list }),
  'groth16.verify': (list) => groth16.verify(key, list, proof),
  'groth16.verifyBatch': (list) => groth16.verifyBatch(key, list),
  "a Groth16 key's IC": (list) => groth16.verify({ ...key, IC: list }, publicSignals, proof),
  verifyBlobKzgProofBatch: (list) => blobKzg.verifyBlobKzgProofBatch(list, list, list),
  verifyCellKzgProofBatch: (list) => blobKzg.verifyCellKzgProofBatch(list, list, list, list),
  recoverCellsAndKzgProofs: (list) => blobKzg.recoverCellsAndKzgProofs(list, list),
  fromBlobs,
};

describe('a list that is too long', () => {
  it.each(Object.keys(TAKERS))('is refused by %s', (name) => {
    for (const length of [LIMIT + 1, 2 ** 32 - 1]) {
      expectError(() => TAKERS[name](unreadable(length)), 'LIMIT_EXCEEDED', /the limit is \d+/);
    }
  });

  it.each([
    [FrVector, 32],
    [G1Vector, 48],
    [G2Vector, 96],
  ])('is refused as the bytes of a vector (%#)', (Vector, size) => {
    expectError(() => Vector.fromBytes(new Uint8Array((LIMIT + 1) * size)), 'LIMIT_EXCEEDED');
  });
});

describe('a count that is too large', () => {
  it('is refused for shares, setups and interpolation', () => {
    const options = { threshold: 2, shares: 65_536 };
    expectError(() => threshold.split(ethereum, secretKey, options), 'INVALID_ARGUMENT', /65535/);
    expectError(() => kzg.Setup.insecureFromSecret(5, LIMIT + 1), 'INVALID_ARGUMENT', /4194304/);
    const xs = Array(2 ** 16 + 1).fill(Fr.from(1));
    expectError(() => kzg.interpolate(xs, xs), 'LIMIT_EXCEEDED', /65536/);
  });

  it('is not believed of a file that is too short for it', () => {
    expectError(() => kzg.Setup.fromEthereum('999999999\n999999999\n'), 'INVALID_FILE', /cut off/);
    const counts = sectionStart(zkey, 2) + 4 + 48 + 4 + 32;
    for (const at of [8, counts, counts + 8, sectionStart(zkey, 4)]) {
      const file = zkey.slice();
      view(file).setUint32(at, 2 ** 31, true);
      expectError(() => groth16.loadProvingKey(file), 'INVALID_FILE');
    }
  });
});
