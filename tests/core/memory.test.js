import { Fr, G1, G1Vector, G2, GT, bls, pairing, pairingCheck } from 'millerloop';
import { describe, expect, it, vi } from 'vitest';
import { createCurve } from '../../js/core/curve.ts';
import { residentTable, secretTable } from '../../js/core/table.ts';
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
    const { point_generator, point_precompute, point_mul_fixed } = core.exports;
    const bytes = point_precompute('G1', point_generator('G1'));
    const multiply = (table) => point_mul_fixed('G1', table, curve.fr.toPlain(5, 'scalar'));
    const first = residentTable(bytes);
    const expected = multiply(first);
    const churn = () => {
      for (let i = 0; i < 100; i++) multiply(residentTable(bytes));
      expect(multiply(first)).toEqual(expected);
      return memorySize();
    };
    expect(churn()).toBe(churn());
  });

  it('gets a resident table once for each instance, and a secret one for each call', () => {
    const bytes = core.exports.point_precompute('G1', core.exports.point_generator('G1'));
    function copiesOf({ key }) {
      const read = vi.fn(() => bytes);
      const table = Object.defineProperty({ key }, 'bytes', { get: read });
      const use = () => core.exports.point_mul_fixed('G1', table, new Uint8Array(32));
      use();
      use();
      expectError(() => core.exports.fr_inv(new Uint8Array(3)), 'INTERNAL');
      use();
      use();
      return read.mock.calls.length;
    }
    expect([residentTable(bytes), secretTable(bytes)].map(copiesOf)).toEqual([2, 4]);
  });
});

describe('a failed instance', () => {
  it.each([
    ['a trap', 'INTERNAL', () => core.exports.point_neg('G1', new Uint8Array(3))],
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

  it('is not used by a function that was taken from it', () => {
    const { fr_mul } = core.exports;
    const [two, three] = [2, 3].map((n) => curve.fr.toPlain(n, 'n'));
    expectError(() => fr_mul(two, new Uint8Array(3)), 'INTERNAL');
    expect(fr_mul(two, three)).toEqual(curve.fr.toPlain(6, 'n'));
  });

  function exhaustMemory() {
    core.exports.fr_reduce(new Uint8Array(2 ** 31));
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
  const { point_generator, point_precompute, point_mul_fixed } = core.exports;
  const table = point_precompute('G1', point_generator('G1'));
  table.set(secretKey);
  point_mul_fixed('G1', residentTable(table), new Uint8Array(32));
  expect(isInMemory()).toBe(true);
});
