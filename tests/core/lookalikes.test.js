// Things that look like a value or like bytes, and are not: each works, or is refused with advice.
import { inspect } from 'node:util';
import { reactive, ref } from '@vue/reactivity';
import * as entry from 'millerloop';
import { Fr, G1, G2, bls, groth16, ibe, kzg, pairing, threshold } from 'millerloop';
import { describe, expect, it, vi } from 'vitest';
import { sample } from '../groth16/support.js';
import { expectError } from '../support/errors.js';
import { detached, valuesOf } from '../support/values.js';

const values = Object.entries(valuesOf({ name: 'bls12-381', entry }));
const p = G1.generator().mul(7);
const suite = bls.ethereum;
const secretKey = suite.keyGen();
const { key, proof, publicSignals, zkey, wtns } = sample('bls12-381');

const TAKERS = [
  [Fr.from(3), (scalar) => p.mul(scalar)],
  [p, (point) => p.add(point)],
  [p, (point) => suite.verify(point, Uint8Array.of(1), G2.generator())],
  [entry.GT.one(), (element) => entry.GT.one().mul(element)],
  [entry.G1Vector.from([p]), (points) => G1.sum(points)],
  [kzg.Setup.insecureFromSecret(5, 2), (setup) => kzg.commit(setup, [1])],
  [groth16.prepare(key), (prepared) => groth16.verify(prepared, publicSignals, proof)],
  [groth16.loadProvingKey(zkey), (loaded) => groth16.prove(loaded, wtns)],
  [Fr.from(3), (signal) => groth16.verify(key, [signal], proof)],
];

describe('a clone', () => {
  it.each(TAKERS)('of %s is refused with advice', (value, take) => {
    for (const clone of [structuredClone(value), { ...value }]) {
      expectError(() => take(clone), 'INVALID_TYPE', /a clone .*stringify.*parse/);
    }
  });

  it('by JSON.stringify of a secret is refused with advice', () => {
    const written = JSON.parse(JSON.stringify(Fr.from(3)));
    expectError(() => Fr.fromBytes(written), 'INVALID_HEX', /JSON.stringify.*use stringify/);
  });
});

describe('a Proxy', () => {
  it.each(TAKERS)('of %s is named as an argument', (value, take) => {
    expectError(() => take(new Proxy(value, {})), 'INVALID_TYPE', /a Proxy .*pass the original/);
  });

  it('is named as a receiver, and can be logged', () => {
    const proxy = new Proxy(p, {});
    expectError(() => proxy.double(), 'INVALID_TYPE', /^double .*a Proxy .*bls12-381 G1 point/);
    for (const [, { value }] of values) {
      expect(inspect(new Proxy(value, {}))).toMatch(/Proxy.*bls12-381/);
      expect(new Proxy(value, {}).curve).toBe('bls12-381');
    }
  });

  it('of a suite or of bytes is named', () => {
    const options = { threshold: 1, shares: 1 };
    const split = () => threshold.split(new Proxy(suite, {}), secretKey, options);
    expectError(split, 'INVALID_TYPE', /Proxy/);
    expectError(() => suite.getPublicKey(new Proxy(secretKey, {})), 'INVALID_TYPE', /a Proxy of/);
  });

  it("is not what Vue's state makes of a value", () => {
    const state = reactive({ points: [p, p], q: G2.generator(), key, proof, publicSignals });
    expect(pairing(G1.sum(state.points), state.q)).toEqual(pairing(p.double(), G2.generator()));
    expect(groth16.verify(state.key, state.publicSignals, state.proof)).toBe(true);
    for (const [, { value }] of values) expect(ref(value).value).toBe(value);
  });
});

it('names a detached method', () => {
  expectError(() => [1, 2].map(p.mul), 'INVALID_TYPE', /^mul .*detached.*bind/);
  expect([1, 2].map(p.mul, p)).toEqual([p, p.double()]);
});

it('names a value of another copy of the library', async () => {
  vi.resetModules();
  const copy = await import('millerloop');
  expectError(() => p.add(copy.G1.generator()), 'INVALID_TYPE', /another copy of millerloop/);
});

describe('bytes whose memory is gone', () => {
  const { masterPublicKey } = ibe.setup();

  it('are not read as empty', () => {
    const buffer = new ArrayBuffer(8, { maxByteLength: 8 });
    const outOfBounds = new Uint8Array(buffer, 4, 4);
    buffer.resize(2);
    const nodeBuffer = Buffer.alloc(8);
    structuredClone(nodeBuffer.buffer, { transfer: [nodeBuffer.buffer] });
    for (const gone of [detached(), outOfBounds, nodeBuffer]) {
      expectError(() => suite.sign(secretKey, gone), 'INVALID_TYPE', /^message .*transferred/);
      expectError(() => ibe.encrypt(masterPublicKey, 'a', gone), 'INVALID_TYPE', /^plaintext/);
    }
    expectError(() => groth16.loadProvingKey(detached().buffer), 'INVALID_TYPE', /transferred/);
  });

  it('differ from bytes that are empty', () => {
    const empties = [new Uint8Array(), Buffer.alloc(0), new Uint8Array(4).subarray(4)];
    for (const empty of empties) expect(suite.sign(secretKey, empty)).toHaveLength(96);
  });
});

it('refuses options that are not an object of fields, and so would be ignored', () => {
  for (const options of [new Map([['compressed', false]]), Promise.resolve({}), Fr.from(1)]) {
    expectError(() => p.toBytes(options), 'INVALID_TYPE', /^options must be an object/);
  }
});
