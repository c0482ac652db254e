// Random programs of lazy field operations, run as wasm and on BigInt.
import { beforeAll, describe, expect, test } from 'vitest';
import { REGISTERS, loadProbe } from '../../scripts/probe.ts';
import { CURVES } from '../support/curves.js';
import { instanceOf } from '../support/model.js';
import { seededRandom } from '../support/random.js';

/** The operations of rust/probe, in its order, on lists of coefficients. */
function operations(field, xi) {
  const { mul } = field;
  const sum = (...terms) =>
    terms.map(([k, x]) => field.times(k, x)).reduce((a, b) => field.add(a, b));
  const invert = (a) => (field.isZero(a) ? a : field.inv(a));
  const all = [
    (a, b) => sum([1, a], [1, b]),
    (a, b) => sum([1, a], [-1, b]),
    (a, b, c, k) => sum([k, a]),
    (a, b, c, k) => sum([k, a], [1 - k, b]),
    (a, b) => mul(a, b),
    (a) => mul(a, a),
    (a, b, c) => sum([1, mul(a, b)], [1, mul(c, c)]),
    (a, b, c, k) => sum([1, mul(a, b)], [-1, mul(b, b)], [-1, mul(c, c)], [k, c]),
    (a, b, c) => sum([12 * 63, mul(a, b)], [-12 * 12, mul(c, c)], [1, mul(c, a)]),
    (a) => a,
    invert,
    invert,
    (a, b, c, k) => (String(a) === String(b) || k & 1 ? c : a),
    (a, b, c, k) => sum([1, mul(a, b)], [-1, mul(b, c)], [-(k & 1), mul(c, c)]),
    (a, b, c, k) => sum([1, mul(a, c)], [(k & 3) === 0 ? k : 0, a], [(k & 3) === 1 ? k : 0, b]),
    xi &&
      ((a, b) => {
        // (a + b·v + a·v²)(b + b·v + a·v²), with v³ = ξ.
        const [aa, ab, bb] = [mul(a, a), mul(a, b), mul(b, b)];
        const c0 = sum([1, ab], [2, mul(xi, ab)]);
        const c1 = sum([1, ab], [1, bb], [1, mul(xi, aa)]);
        const c2 = sum([1, aa], [1, bb], [1, ab]);
        return sum([3, aa], [3, mul(xi, mul(xi, ab))], [1, c0], [-1, c1], [2, c2]);
      }),
  ];
  return all.filter(Boolean);
}

/** Values whose 24-bit signed limbs, or whose words, are all at an extreme. */
function extremes(p, words, random) {
  const limbs = Math.floor((p.toString(2).length - 2) / 24);
  const withLimbs = (limb) =>
    Array.from({ length: limbs }, limb).reduce((high, low) => (high << 24n) + low, 0n);
  const [least, most] = [-(1n << 23n), (1n << 23n) - 1n];
  const signed = [() => least, () => most, () => random.pick([least, most])].map(withLimbs);
  const full = (1n << BigInt(64 * words)) - 1n;
  return [0n, 1n, p - 1n, p, p / 2n, p / 2n + 1n, full, full >> 64n, random.below(p)].concat(
    signed.map((value) => (value + p) % p),
  );
}

let probe;
beforeAll(async () => {
  probe = await loadProbe(process.env.MILLERLOOP_BACKEND);
});

describe.each(CURVES)('$name', ({ name, description }) => {
  test.each(['Fp', 'Fr', 'twist'])('%s agrees with BigInt', (field) => {
    const { fp, fr, twistField, xi } = instanceOf(description);
    const model = { Fp: fp, Fr: fr, twist: twistField }[field];
    const { p, words } = model;
    const list = operations(model, field === 'twist' ? xi : undefined);
    const random = seededRandom(`fields ${name} ${field}`);

    for (let program = 0; program < 40; program++) {
      const values = extremes(p, words, random);
      const element = () => model.zero.map(() => random.pick(values));
      const inputs = Array.from({ length: REGISTERS }, element);
      const steps = Array.from({ length: 40 }, (_, i) => ({
        // Sums and multiples keep limbs extreme, so each program starts with a run of them.
        operation: random.int(i < program % 20 ? 3 : list.length),
        target: random.int(REGISTERS),
        operands: [0, 1, 2].map(() => random.int(REGISTERS)),
        factor: random.pick([0, -1, 2, 3, 4, -8, 9, 1024, -1023]),
      }));
      const registers = inputs.map((input) => model.from(input));
      const expected = steps.map(({ operation, target, operands, factor }) => {
        registers[target] = list[operation](...operands.map((i) => registers[i]), factor);
        return registers[target];
      });
      expect(probe.evaluate({ curve: name, field, words }, inputs, steps)).toEqual(expected);
    }
  });
});
