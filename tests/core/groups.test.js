import { describe, expect, it } from 'vitest';
import { GROUPS, edgeScalars } from '../support/curves.js';
import { expectError } from '../support/errors.js';
import { curveModel } from '../support/model.js';
import { seededRandom } from '../support/random.js';

describe.each(GROUPS)('$label', (subject) => {
  const { label, Group, Vector, entry } = subject;
  const r = entry.Fr.ORDER;
  const random = seededRandom(label);
  const multiple = (k) => Group.generator().mul(k);

  it('adds as the affine formulas do, in every special case', () => {
    const model = curveModel(subject);
    const p = multiple(random.below(r));
    const points = [Group.identity(), p, p.neg(), p.double().sub(p), multiple(random.below(r))];
    for (const a of points) {
      expect(a.double().toAffine()).toEqual(model.sum(a.toAffine(), a.toAffine()));
      expect(Group.fromAffine(a.toAffine()).equals(a)).toBe(true);
      for (const b of points) {
        expect(a.add(b).toAffine()).toEqual(model.sum(a.toAffine(), b.toAffine()));
        expect(a.add(b).sub(b).equals(a)).toBe(true);
        expect(a.equals(b)).toBe(a.toHex() === b.toHex());
        expect(a.add(b).isIdentity()).toBe(a.neg().toHex() === b.toHex());
      }
    }
  });

  it('multiplies as the affine formulas do', () => {
    const [p, k] = [multiple(random.below(r)), random.below(r)];
    expect(p.mul(k).toAffine()).toEqual(curveModel(subject).multiple(p.toAffine(), k));
  });

  it('gives the same multiple by every method', () => {
    const p = multiple(random.below(r));
    const table = p.precompute();
    expect(table.equals(p)).toBe(true);
    for (const k of [...edgeScalars(r), ...Array.from({ length: 10 }, () => random.below(r))]) {
      let expected = Group.identity();
      for (const bit of k.toString(2))
        expected = bit === '1' ? expected.double().add(p) : expected.double();
      for (const product of [p.mul(k), p.mulVartime(k), table.mul(k), table.mulVartime(k)]) {
        expect(product.toHex(), `k = ${k}`).toBe(expected.toHex());
      }
    }
  });

  it('multiplies the generator alike before and after it has a table', () => {
    const copy = Group.fromBytes(Group.generator().toBytes());
    for (let i = 0; i < 12; i++) {
      const k = random.below(r);
      expect(multiple(k)).toEqual(copy.mul(k));
    }
  });

  it('is total', () => {
    const zero = Group.identity();
    const results = [multiple(0), multiple(r), zero.mul(5), zero.mulVartime(5), zero.neg()];
    results.push(
      zero.precompute().mul(5),
      Group.sum([]),
      Group.msm([], []),
      Group.sum(Vector.from([])),
    );
    expect(results.map((point) => point.toAffine())).toEqual(results.map(() => null));
    expect(multiple(-1)).toEqual(Group.generator().neg());
    expect(Group.random().equals(Group.random())).toBe(false);
  });

  it('keeps its accuracy over a long chain of operations', () => {
    let [point, logarithm] = [Group.generator(), 1n];
    for (let i = 0; i < 500; i++) {
      point = point.double().neg().add(Group.generator());
      logarithm = (1n - 2n * logarithm) % r;
    }
    expect(point).toEqual(multiple(logarithm));
  });

  describe('msm', () => {
    /** Terms whose points have known logarithms. `draw` gives a logarithm and a scalar. */
    function check(length, draw) {
      const terms = Array.from({ length }, (_, i) => draw(i));
      const points = terms.map(([logarithm]) => multiple(logarithm));
      const scalars = terms.map(([, scalar]) => scalar);
      const expected = multiple(terms.reduce((total, [a, b]) => total + a * b, 0n));
      expect(Group.msm(points, scalars), `length ${length}`).toEqual(expected);
      expect(Group.msm(Vector.from(points), entry.FrVector.from(scalars))).toEqual(expected);
      const sum = multiple(terms.reduce((total, [a]) => total + a, 0n));
      expect([Group.sum(points), Group.sum(Vector.from(points))]).toEqual([sum, sum]);
    }

    it('equals the plain sum at every length from 0 to 70', () => {
      const [points, scalars] = [[], []];
      let expected = Group.identity();
      for (let length = 0; length <= 70; length++) {
        expect(Group.msm(points, scalars), `length ${length}`).toEqual(expected);
        points.push(multiple(random.below(r)));
        scalars.push(random.below(r));
        expected = expected.add(points.at(-1).mul(scalars.at(-1)));
      }
    });

    it.each([2, 9, 70, 200])(
      'takes %i repeated, opposite and identity points and zero scalars',
      (length) => {
        const [a, k] = [random.below(r), random.below(r)];
        check(length, () => [a, k]);
        check(length, (i) => [i % 2 ? a : -a, k]);
        check(length, () => [random.pick([0n, a, -a, 2n * a]), random.pick([0n, 1n, -1n, k, -k])]);
      },
    );

    it('refuses lists of different lengths', () => {
      expectError(() => Group.msm([multiple(1)], [1, 2]), 'LENGTH_MISMATCH', /points and scalars/);
    });
  });

  it('packs more points than one batch holds', () => {
    const points = [Group.identity()];
    while (points.length < 1030) points.push(points.at(-1).add(Group.generator()));
    const vector = Vector.from(points);
    expect(vector.length).toBe(1030);
    expect([...vector].every((point, i) => point.equals(points[i]))).toBe(true);
    expect(vector.at(-1)).toEqual(multiple(1029));
    const total = multiple((1029 * 1030) / 2);
    expect([Group.sum(points), Group.sum(vector)]).toEqual([total, total]);

    const bytes = vector.toBytes();
    const size = bytes.length / 1030;
    expect(bytes.subarray(-size)).toEqual(points.at(-1).toBytes());
    bytes.fill(0xff, 1027 * size, 1028 * size)[1027 * size] = 0xbf;
    expectError(() => Vector.fromBytes(bytes), 'NON_CANONICAL', /bytes\[1027\]/);
  });
});
