import { G1, G1Vector, blind, bls, groth16, ibe, kzg, schnorr, tripartite } from 'millerloop';
import { bls12381 } from 'millerloop/evm';
import { describe, expect, it } from 'vitest';
import { curve, proofs } from '../../js/curves/bls12-381.ts';
import { SECTION, encodeInteger, readItems, withItems } from '../../scripts/build/wasm-file.ts';
import { sample } from '../groth16/support.js';
import { EFFORT } from '../support/effort.js';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { freshCurve } from './operations.js';
import { shippedWasm } from './shipped.js';

const { ethereum } = bls;
const { key, zkey, wtns } = sample('bls12-381');
const provingKey = groth16.loadProvingKey(zkey);
const setup = kzg.Setup.insecureFromSecret(5, 64);

/** The shipped module, but its memory can grow by only `spare` pages, as on a full device. */
async function cramped(spare) {
  const wasm = await shippedWasm(curve);
  const [[, pages]] = readItems(wasm, SECTION.memory, (reader) => [
    reader.byte(),
    reader.integer(),
  ]);
  const limits = [Buffer.of(1), encodeInteger(pages), encodeInteger(pages + spare)];
  return freshCurve(curve, new WebAssembly.Module(withItems(wasm, SECTION.memory, [limits])));
}

describe('older values and the next call work after', () => {
  it.each([
    ['copying an argument', 20_000],
    ['a computation', 2000],
  ])('memory runs out in %s', async (_, count) => {
    const small = await cramped(4);
    const point = small.G1.generator().mul(3);
    const signature = small.ibe.suite.sign(Buffer.alloc(32, 1), Buffer.of());
    const points = small.g1.vectorFromPlain(
      curve.g1.pack(Array(count).fill(G1.generator().mul(3)), 'points'),
    );
    const message = /point_msm ran out/;

    for (let i = 0; i < 2; i++) {
      const scalars = Array.from({ length: count }, (_, j) => curve.r / BigInt(j + 2));
      expectError(() => small.G1.msm(points, scalars), 'OUT_OF_MEMORY', message);
      expect(small.G1.msm([point, points.at(-1)], [2, 5]).toHex()).toBe(
        G1.generator().mul(21).toHex(),
      );
      expect(small.ibe.suite.sign(Buffer.alloc(32, 1), Buffer.of())).toEqual(signature);
    }
  });

  it('a trap in either module, for keys and setups too', () => {
    const prepared = groth16.prepare(key);
    const opening = kzg.open(setup, [1, 2, 3], 4);
    expectError(() => proofs.exports.kzg_open(new Uint8Array(3), new Uint8Array(3)), 'INTERNAL');
    expectError(() => curve.core.exports.point_neg('G1', new Uint8Array(3)), 'INTERNAL');

    const { publicSignals, proof } = groth16.prove(provingKey, wtns);
    expect(groth16.verify(prepared, publicSignals, proof)).toBe(true);
    expect(kzg.open(setup, [1, 2, 3], 4)).toEqual(opening);
  });
});

it('wasm memory is flat over a long workload of all the protocols, with inputs of all sizes', () => {
  const random = seededRandom('flat memory');
  const authority = ibe.setup();
  const peers = [1, 2].map(() => tripartite.keyPair().publicKey);
  const bases = Array.from({ length: 64 }, G1.random);

  function round(size) {
    const [secretKey, message] = [ethereum.keyGen(), random.bytes(size)];
    const scalars = Array.from({ length: size }, () => random.below(curve.r));
    const item = { publicKey: ethereum.getPublicKey(secretKey), message };
    const { proof, value } = kzg.open(setup, scalars, size);
    const tasks = [
      () =>
        ethereum.verifyBatch(
          [1, 2].map(() => ({ ...item, signature: ethereum.sign(secretKey, message) })),
        ),
      () => kzg.verify(setup, kzg.commit(setup, scalars), size, value, proof),
      () =>
        ibe.decrypt(
          ibe.extract(authority.masterSecretKey, message),
          ibe.encrypt(authority.masterPublicKey, message, message),
        ),
      () => tripartite.sharedKey(secretKey, ...peers),
      () => blind.request(message),
      () => schnorr.prove(G1.msm(bases.slice(0, size), scalars).precompute(), secretKey, message),
      () => groth16.prove(provingKey, wtns),
      () => G1Vector.fromBytes(G1Vector.from(bases.slice(0, size)).toBytes()),
      () => expectError(() => bls12381.msmG1(random.bytes(160 * size)), 'NON_CANONICAL'),
    ];
    for (const task of tasks) expect(task()).toBeTruthy();
  }

  // The generators build their tables during the first rounds.
  for (let i = 0; i < 4; i++) round(64);
  const modules = [curve.core, proofs];
  const state = () => modules.map(({ instance }) => instance.memory.length);
  const [instances, before] = [modules.map(({ instance }) => instance), state()];
  for (let i = 0; i < 20 * EFFORT; i++) round(1 + random.int(64));
  expect(state()).toEqual(before);
  expect(modules.every(({ instance }, i) => instance === instances[i])).toBe(true);
});
