import { Fr, G1, G1Vector, G2, GT, bls, pairing, pairingCheck } from 'millerloop';
import { describe, expect, it } from 'vitest';
import { createCurve } from '../../js/core/curve.ts';
import { Resident } from '../../js/core/resident.ts';
import { curve } from '../../js/curves/bls12-381.ts';
import { CURVES } from '../support/curves.js';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';

const { core } = curve;
const memorySize = () => core.instance.memory.length;
const random = seededRandom('memory');

describe('wasm memory', () => {
  it('stays flat over a million additions in one loop', () => {
    const step = G1.generator();
    let total = step.add(step);
    const [instance, before] = [core.instance, memorySize()];
    for (let i = 2; i < 1_000_000; i++) total = total.add(step);
    expect([core.instance === instance, memorySize()]).toEqual([true, before]);
    expect(total).toEqual(step.mul(1_000_000));
  });

  it('stays flat over a mixed workload, errors included', () => {
    const points = Array.from({ length: 100 }, G1.random);
    const scalars = points.map(Fr.random);
    function round() {
      const q = G2.random().prepare();
      const p = G1.msm(points, scalars).precompute().mul(3);
      pairingCheck(points.slice(0, 8).map((point) => [point, q]));
      GT.fromBytes(pairing(p, q).pow(scalars[0]).toBytes());
      G1Vector.from(points).toBytes();
      expectError(() => G1Vector.fromBytes(new Uint8Array(4800)), 'INVALID_FLAGS');
    }
    for (let i = 0; i < 12; i++) round();
    const before = memorySize();
    for (let i = 0; i < 40; i++) round();
    expect(memorySize()).toBe(before);
  });

  it('evicts tables that are no longer used, and brings them back', () => {
    const plain = curve.g1.pack(Array(500).fill(G1.generator()), 'points');
    const first = new Resident(plain);
    const expected = core.call('g1_sum_plain', plain);
    const churn = () => {
      for (let i = 0; i < 100; i++) core.call('g1_sum_plain', new Resident(plain));
      expect(core.call('g1_sum_plain', first)).toEqual(expected);
      return memorySize();
    };
    expect(churn()).toBe(churn());
  });
});

describe('a failed instance', () => {
  it.each([
    ['a trap', 'INTERNAL', () => core.call('g1_add', new Uint8Array(3))],
    ['a failed allocation', 'OUT_OF_MEMORY', exhaustMemory],
  ])('is replaced after %s, and older values still work', (_, code, fail) => {
    const [p, q] = [G1.generator().mul(6).precompute(), G2.generator().mul(7).prepare()];
    for (let i = 0; i < 10; i++) G1.generator().mul(i);
    const old = core.instance;
    expectError(fail, code);
    expect(core.instance).not.toBe(old);
    expect(pairing(p.mul(2), q)).toEqual(GT.generator().pow(84));
    expect(G1.generator().mul(6)).toEqual(p);
  });

  function exhaustMemory() {
    core.call('fr_reduce', new Uint8Array(2 ** 31));
  }
});

describe.each(CURVES)('$name leaves no secret in wasm memory', ({ name, internals }) => {
  const operations = {
    'Fr arithmetic': (_, k) => k.mul(k).inv().pow(k),
    'G1 mul': (c, k) => c.G1.generator().mul(k).toBytes(),
    'G2 mul with a table': (c, k) => c.G2.generator().mul(k).precompute().mul(k),
    'hashing and decoding': (c, k) =>
      c.G2.fromBytes(c.G2.hashToCurve(k.toBytes(), 'tag').toBytes()),
    pairing: (c, k) => c.pairing(c.G1.generator().mul(k), c.G2.generator().mul(k).prepare()),
    'GT pow': (c, k) => c.GT.generator().pow(k).compress(3).toBytes(),
  };

  // Memory that is the same after two different secrets holds neither, in any representation.
  it.each(Object.keys(operations))('after %s', async (operation) => {
    const build = await import(`../../js/generated/${name}/core.${internals.backend()}.js`);
    const [first, second] = [1, 2].map(() => {
      const fresh = createCurve(internals, build.default);
      operations[operation](fresh, fresh.Fr.from(random.below(internals.r)));
      return Buffer.from(fresh.core.instance.memory);
    });
    expect(first.equals(second) ? -1 : first.findIndex((byte, i) => byte !== second[i])).toBe(-1);
  });
});

it('a scan finds no secret key after signing, and would find one that stayed', () => {
  const secretKey = Buffer.from(bls.ethereum.keyGen(random.bytes(32)));
  const isInMemory = () =>
    [secretKey, secretKey.toReversed()].some((bytes) =>
      Buffer.from(core.instance.memory).includes(bytes),
    );
  bls.ethereum.sign(secretKey, random.bytes(32));
  expect(isInMemory()).toBe(false);
  core.call('fr_reduce', new Resident(secretKey));
  expect(isInMemory()).toBe(true);
});
