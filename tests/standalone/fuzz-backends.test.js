// Random programs, run on every build that this engine has. Each value's discrete logarithm is
// followed in BigInt, so a fault that the builds share shows too.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSupported } from '../../js/core/builds.ts';
import { createCurve } from '../../js/core/curve.ts';
import { BACKENDS } from '../../scripts/build/targets.ts';
import { bigEndian, fuzz } from '../fuzz/support.js';
import { CURVES, edgeScalars } from '../support/curves.js';

const repeat = (count, step, start) => Array.from({ length: count }).reduce(step, start);

/** Each step's effect on points a and b and a scalar k, and then on their logarithms. */
const STEPS = {
  add: [(a, b) => a.add(b), (a, b) => a + b],
  sub: [(a, b) => a.sub(b), (a, b) => a - b],
  neg: [(a) => a.neg(), (a) => -a],
  double: [(a) => a.double(), (a) => 2n * a],
  // Long chains let unreduced limbs grow as far as they can.
  chain: [
    (a, b) => repeat(20, (sum) => sum.add(b).neg().double(), a),
    (a, b) => repeat(20, (sum) => -2n * (sum + b), a),
  ],
  mul: [(a, _, k) => a.mul(k), (a, _, k) => a * k],
  mulVartime: [(a, _, k) => a.mulVartime(k), (a, _, k) => a * k],
  recode: [(a) => a.constructor.fromBytes(a.toBytes()), (a) => a],
  msm: [
    (a, b, k) => a.constructor.msm([a, b, a, b.neg()], [k, k + 1n, -1n, 2n * k]),
    (a, b, k) => (k - 1n) * (a - b),
  ],
};

/** Numbers whose limbs, of any width from 13 to 64 bits, are each extreme or half-way. */
function extremeLimbs(bits) {
  return fc
    .tuple(fc.integer({ min: 13, max: 64 }), fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }))
    .map(([width, pattern]) => {
      const half = 1n << BigInt(width - 1);
      const limbs = [half - 1n, half, 2n * half - 1n, 0n];
      const count = Math.ceil(bits / width);
      const number = repeat(
        count,
        (high, _, i) => 2n * half * high + limbs[pattern[i % pattern.length]],
        0n,
      );
      return BigInt.asUintN(bits, number);
    });
}

describe.each(CURVES)('the builds of $name', async ({ name, internals }) => {
  const { p, r } = internals;
  const builds = await Promise.all(
    Object.keys(BACKENDS)
      .filter(isSupported)
      .map(async (backend) => {
        const build = await import(`../../js/generated/${name}/core.${backend}.js`);
        return createCurve(internals, build.default);
      }),
  );
  function expectAgreement(compute) {
    const [first, ...others] = builds.map(compute);
    expect(others.length).toBeGreaterThan(0);
    for (const other of others) expect(other).toEqual(first);
  }

  const bitsOf = (modulus) => modulus.toString(2).length;
  const scalar = fc.oneof(
    fc.constantFrom(...edgeScalars(r)),
    extremeLimbs(bitsOf(r)),
    fc.bigInt(0n, r),
  );
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(), fc.nat(), scalar);
  const program = fc.array(step, { minLength: 1, maxLength: 10 });

  function run(steps, side, start) {
    const values = [...start];
    for (const [kind, i, j, k] of steps) {
      values.push(STEPS[kind][side](values.at(-1 - (i % 2)), values[j % values.length], k));
    }
    return values.at(-1);
  }

  it('agree on programs of group operations and a pairing', () => {
    fuzz(8, fc.tuple(program, program), (programs) => {
      const [x, y] = programs.map((steps) => run(steps, 1, [0n, 1n]));
      expectAgreement(({ G1, G2, GT, pairing }) => {
        const [a, b] = [G1, G2].map((G, i) => run(programs[i], 0, [G.identity(), G.generator()]));
        const element = pairing(a, b);
        const values = [a, b, element].map((value) => value.toHex());
        const expected = [G1.generator().mul(x), G2.generator().mul(y), GT.generator().pow(x * y)];
        expect(values).toEqual(expected.map((value) => value.toHex()));
        return [...values, element.compress(3).decompress().toHex()];
      });
    });
  });

  it('agree on sums of many multiples, with repeated and opposite points', () => {
    const terms = fc.array(fc.tuple(fc.bigInt(-4n, 4n), scalar), { maxLength: 200, size: 'max' });
    fuzz(4, fc.tuple(fc.constantFrom('G1', 'G2'), terms), ([group, list]) => {
      const total = list.reduce((sum, [logarithm, k]) => sum + logarithm * k, 0n);
      for (const Group of builds.map((build) => build[group])) {
        const bases = [0, 1, 2, 3, 4, -4, -3, -2, -1].map((n) => Group.generator().mul(n));
        const sum = Group.msm(
          list.map(([n]) => bases.at(Number(n))),
          list.map(([, k]) => k),
        );
        expect(sum.toHex()).toBe(Group.generator().mul(total).toHex());
      }
    });
  });

  // Only the map to the curve lets a test choose the field elements that the kernels start from.
  it('agree on maps of field elements with extreme limbs', () => {
    const size = Math.ceil((bitsOf(p) + internals.securityBits) / 8);
    const count = 2 * internals.g2Degree;
    const nearZero = fc.bigInt(-3n, 3n).map((n) => (n + p) % p);
    const element = fc.oneof(extremeLimbs(bitsOf(p) - 1), extremeLimbs(8 * size), nearZero);
    fuzz(25, fc.array(element, { minLength: count, maxLength: count }), (elements) => {
      const uniform = Buffer.concat(elements.map((number) => bigEndian(number, size)));
      expectAgreement((build) =>
        [build.g1, build.g2].map((group) => {
          const { point_hash_to_curve, point_to_plain } = build.core.exports;
          const length = (size * group.plainSize) / build.fpBytes;
          const point = point_hash_to_curve(group.name, uniform.subarray(0, length));
          return group.checkPlain(point_to_plain(group.name, point), 'point').toHex();
        }),
      );
    });
  });
});
