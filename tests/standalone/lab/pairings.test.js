import { bn254 } from '@noble/curves/bn254.js';
import * as other from 'millerloop';
import { Fr, G1, G2, GT, pairing } from 'millerloop/bn254';
import * as lab from 'millerloop/lab';
import { describe, expect, it } from 'vitest';
import { power } from '../../../js/lab/integers.js';
import { expectError } from '../../support/errors.js';
import { seededRandom } from '../../support/random.js';

const x = lab.SEEDS.bn254;
const { p, r } = lab.curveAt(lab.BN, x);
const random = seededRandom('lab pairings');
const [P, Q] = [G1.generator().mul(random.below(r)), G2.generator().mul(random.below(r))];
const e = (variant) => lab.pair(variant, P, Q);

describe.each(lab.VARIANTS)('%s', (variant) => {
  it('is bilinear and not degenerate', () => {
    const [a, b] = [random.below(r), random.below(r)];
    expect(e(variant).isOne()).toBe(false);
    expect(lab.pair(variant, P.mul(a), Q)).toEqual(e(variant).pow(a));
    expect(lab.pair(variant, P.mul(a), Q.mul(b))).toEqual(e(variant).pow(a * b));
    expect(lab.pair(variant, P.neg(), Q)).toEqual(e(variant).inv());
  });

  it('gives one for the identity', () => {
    expect(lab.pair(variant, G1.identity(), Q)).toEqual(GT.one());
    expect(lab.pair(variant, P, G2.identity())).toEqual(GT.one());
  });
});

// Each comes from writing one Miller function in two ways, with f(ab, A) = f(a, A)^b·f(b, a·A).
describe('relations', () => {
  const easy = (p ** 6n - 1n) * (p * p + 1n);
  const full = ((p ** 12n - 1n) / r) * 2n * x * (6n * x * x + 3n * x + 1n);
  /** The Tate pairing with its loop on the G2 side, as Weil is the ratio of the two. */
  const swappedTate = () => e('tate').div(e('weil').pow(full));
  /** The root of unity mod r² that is p mod r, which Hess's "Pairing lattices" works with. */
  const s = power(p, r, r * r);

  it.each([
    ['compressed-tate', 'tate'],
    ['compressed-eta', 'twisted-ate'],
    ['optimal-ate', 'library'],
  ])('%s equals %s', (first, second) => expect(e(first)).toEqual(e(second)));

  it("optimal-ate is the library's pairing", () => expect(e('optimal-ate')).toEqual(pairing(P, Q)));

  it('twisted-ate and tate', () => {
    const n = (6n * x * x) ** 8n % r;
    expect(e('twisted-ate').pow(3n * n * n)).toEqual(e('tate').pow((n ** 3n - 1n) / r));
  });

  it('ate, tate and weil', () => {
    const n = 6n * x * x;
    expect(e('ate').pow(12n * n ** 11n)).toEqual(swappedTate().pow((n ** 12n - 1n) / r));
  });

  it('optimal-ate, ate, tate and weil', () => {
    const loopOfP = e('ate').mul(swappedTate());
    const left = e('optimal-ate').mul(loopOfP.pow(1n - 2n * p + 3n * p * p));
    expect(left).toEqual(swappedTate().pow((6n * x + 2n + p - p * p + p ** 3n) / r));
  });

  it('alpha-weil and weil', () => {
    const multiple = (2n * x + 1n + (6n * x * x + 2n * x) * s * s) / r;
    expect(e('alpha-weil')).toEqual(e('weil').pow(easy * multiple));
  });

  it('beta-weil and weil', () => {
    const multiple = (6n * x + 2n + s - s * s + s ** 3n) / r;
    expect(e('beta-weil')).toEqual(e('weil').pow(easy * 2n * p * multiple));
  });
});

describe.each([false, true])('the split loop, delayed squaring %s', (delayedSquaring) => {
  it.each([2, 4, 8])('equals the serial value in %i parts', (parts) => {
    expect(lab.pairSplit(P, Q, { parts, delayedSquaring })).toEqual(pairing(P, Q));
    expect(lab.pairSplit(G1.identity(), Q, { parts, delayedSquaring })).toEqual(GT.one());
  });

  it.each([2, 4, 8])('covers the bits with %i balanced parts', (count) => {
    const { parts, serialCost, predictedSpeedUp } = lab.planSplit({
      parts: count,
      delayedSquaring,
    });
    expect(parts).toHaveLength(count);
    expect([...parts.map(({ low }) => low), 64]).toEqual([0, ...parts.map(({ high }) => high)]);
    expect(parts.every(({ low, high }) => low < high)).toBe(true);
    const costs = parts.map(({ cost }) => cost);
    expect(Math.max(...costs) / Math.min(...costs)).toBeLessThan(1.25);
    // Amdahl's law: the final exponentiation does not split.
    const { multiplications, reductions } = lab.countVariant('optimal-ate').finalExponentiation;
    expect(predictedSpeedUp).toBeGreaterThan(1);
    expect(predictedSpeedUp).toBeLessThan(serialCost / (multiplications + reductions));
  });
});

describe('a trace', () => {
  const { Fp12 } = bn254.fields;
  const toNoble = (f) => ({
    c0: { c0: f[0], c1: f[2], c2: f[4] },
    c1: { c0: f[1], c1: f[3], c2: f[5] },
  });

  it.each(['tate', 'twisted-ate', 'ate', 'optimal-ate'])('of %s leads to its value', (variant) => {
    const { length, group, steps } = lab.traceMillerLoop(variant, P, Q);
    const base = group === 'G1' ? P : Q;
    for (const { point, multiple } of steps) expect(point.equals(base.mul(multiple))).toBe(true);
    expect(steps.findLast(({ bit }) => bit === 0).multiple).toBe(length % Fr.ORDER);
    const reduced = Fp12.finalExponentiate(toNoble(steps.at(-1).f));
    expect(GT.fromBytes(Fp12.toBytes(reduced), { format: 'noble' })).toEqual(e(variant));
  });
});

it('times every variant', () => {
  const times = lab.timeVariants({ rounds: 1 });
  expect(Object.keys(times)).toEqual(lab.VARIANTS);
  expect(Object.values(times).flatMap(Object.values).every(Number.isFinite)).toBe(true);
});

it('refuses bad arguments, and carries on', () => {
  expectError(() => lab.pair('eta', P, Q), 'INVALID_ARGUMENT', /variant must be one of "weil"/);
  expectError(() => lab.pair('tate', Q, P), 'INVALID_TYPE', /^p must be a bn254 G1/);
  expectError(() => lab.pair('tate', P, other.G2.generator()), 'INVALID_TYPE', /^q must be/);
  expectError(() => lab.pairSplit(P, Q, { parts: 3 }), 'INVALID_ARGUMENT', /parts/);
  expectError(() => lab.planSplit({ parts: 2, delayed: true }), 'INVALID_ARGUMENT', /"delayed"/);
  expectError(() => lab.planSplit(), 'INVALID_ARGUMENT', /parts/);
  expectError(() => lab.traceMillerLoop('weil', P, Q), 'INVALID_ARGUMENT', /variant/);
  expectError(() => lab.traceMillerLoop('ate', G1.identity(), Q), 'IDENTITY_POINT');
  expectError(() => lab.timeVariants({ rounds: 0 }), 'INVALID_ARGUMENT', /rounds/);
  expect(e('optimal-ate')).toEqual(pairing(P, Q));
});
