import { checkPrimeSync } from 'node:crypto';
import * as lab from 'millerloop/lab';
import { describe, expect, it } from 'vitest';
import { isPrime, squareRoot } from '../../../js/lab/integers.js';
import { expectError } from '../../support/errors.js';

const { BLS12, BN, BW6, SEEDS, brezingWeng, cocksPinch, curveAt, relateCurves } = lab;
const bw6 = brezingWeng(BW6, { ht: 13, hy: 9 });
const inner = curveAt(BLS12, SEEDS['bls12-377']);

/** The number of points on each curve y² = x³ + a·x + b over a small field, for these (a, b). */
function pointCounts(prime, coefficients) {
  const p = Number(prime);
  const field = [...Array(p).keys()];
  const roots = Array(p).fill(0);
  for (const y of field) roots[(y * y) % p]++;
  return coefficients.map(([a, b]) =>
    BigInt(field.reduce((sum, x) => sum + roots[(((x * x) % p) * x + a * x + b) % p], 1)),
  );
}
const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const twistsFor = { 1: upTo(40).map((a) => [a, 0]), 3: upTo(40).map((b) => [0, b]) };

it.each([
  ['bls12-381', BLS12, 12, 1.49, { p: 1, r: 32 }],
  ['bn254', BN, 12, 1, { p: 1, r: 28 }],
  ['bls12-377', BLS12, 12, 1.49, { p: 46, r: 47 }],
  ['bw6-761', bw6, 6, 2.02, { p: 1, r: 46 }],
])('derives %s again', async (name, family, embeddingDegree, rho, twoAdicity) => {
  const { p, r } = (await import(`../../../js/curves/${name}.ts`)).curve;
  const expected = { p, r, embeddingDegree, rho: expect.closeTo(rho, 2), twoAdicity };
  expect(curveAt(family, SEEDS[name])).toMatchObject(expected);
});

describe('families', () => {
  it('finds a small BN curve, whose points can be counted', () => {
    const { seed, curve } = lab.findSeed(BN, 2n);
    expect([seed, curve.p, curve.cofactor]).toEqual([5n, 27_631n, 1n]);
    expect(pointCounts(curve.p, twistsFor[3])).toContain(curve.r);
  });

  it('finds BLS12-377 among seeds of high 2-adicity', () => {
    const step = 3n << 46n;
    expect(lab.findSeed(BLS12, SEEDS['bls12-377'] - 3n * step, { step }).curve).toEqual(inner);
  });

  it('says why a seed gives no curve', () => {
    expectError(() => curveAt(BLS12, 0x8508c00000000n), 'INVALID_ARGUMENT', /integers|prime/);
    expectError(() => curveAt(BLS12, 3n), 'INVALID_ARGUMENT', /not all integers/);
    expectError(() => curveAt(BN, 0n), 'INVALID_ARGUMENT', /p is not prime/);
    expectError(() => curveAt(BN, 2n ** 2000n), 'LIMIT_EXCEEDED', /p must have at most/);
    expectError(() => curveAt(BN, 5), 'INVALID_TYPE', /seed must be a bigint/);
    expectError(() => curveAt('BN', 5n), 'INVALID_TYPE', /family must be an object/);
  });

  it('stops at its bound', () => {
    expectError(() => lab.findSeed(BN, 2n, { bound: 3 }), 'LIMIT_EXCEEDED', /no curve.* 3 seeds/);
  });
});

describe('Brezing–Weng', () => {
  it("gives the paper's polynomial for BW6-761", () => {
    const published = [103, -379, 250, 691, -911, -79, 623, -640, 274, 763, 73, 254, 229];
    expect(bw6.p).toEqual({ coefficients: published.toReversed().map(BigInt), denominator: 9n });
  });

  it('gives BLS12 from the twelfth cyclotomic polynomial', () => {
    const family = brezingWeng({
      r: BLS12.r,
      embeddingDegree: 12,
      discriminant: 3,
      rootOfUnity: { coefficients: [0n, 1n] },
      rootOfDiscriminant: { coefficients: [-1n, 0n, 2n] },
    });
    expect(family).toMatchObject(BLS12);
  });

  it('needs a lift over BLS12-377, and finds 13 and 9', () => {
    const seed = SEEDS['bw6-761'];
    expectError(() => curveAt(brezingWeng(BW6), seed), 'INVALID_ARGUMENT', /p is not prime/);
    expectError(() => lab.findLifts(BW6, seed, { bound: 1 }), 'LIMIT_EXCEEDED', /bound of 1$/);
    const found = lab.findLifts(BW6, seed, { bound: 13 });
    expect(found).toContainEqual({ ht: 13, hy: 9, curve: curveAt(bw6, seed) });
  });

  it('refuses polynomials that would take minutes to divide', () => {
    for (const coefficients of [Array(34).fill(1n), [1n, 2n ** 64n]]) {
      expectError(
        () => brezingWeng({ ...BW6, r: { coefficients } }),
        'LIMIT_EXCEEDED',
        /^r\.coeff/,
      );
    }
  });

  it.each([
    [{ embeddingDegree: 3 }, /order 3/],
    [{ embeddingDegree: 12 }, /order 12/],
    [{ discriminant: 1 }, /must square to/],
    [{ r: { coefficients: [7n, 0n] } }, /constant/],
    [{ r: { coefficients: [1n, 1n], denominator: 0n } }, /denominator/],
  ])('refuses the input %o', (change, message) => {
    expectError(() => brezingWeng({ ...BW6, ...change }), 'INVALID_ARGUMENT', message);
  });
});

describe('Cocks–Pinch', () => {
  it.each([
    [61n, 5, 3],
    [61n, 4, 1],
    [43n, 7, 3],
    [41n, 2, 1],
  ])('gives a curve that exists for r = %d, k = %i, D = %i', (r, embeddingDegree, discriminant) => {
    const curve = cocksPinch({ r, embeddingDegree, discriminant });
    expect(curve).toMatchObject({ r, embeddingDegree });
    expect(pointCounts(curve.p, twistsFor[discriminant])).toContain(curve.cofactor * r);
  });

  it('builds a chain over BLS12-377', () => {
    const outer = cocksPinch({ r: inner.p, embeddingDegree: 6, discriminant: 3 }, { bound: 40 });
    expect(checkPrimeSync(outer.p)).toBe(true);
    expect(outer).toMatchObject({ embeddingDegree: 6, rho: expect.closeTo(2, 1) });
    expect(relateCurves(inner, outer)).toBe('chain');
  });

  it('names the condition that fails', () => {
    const run = (r, embeddingDegree, discriminant, options) => () =>
      cocksPinch({ r, embeddingDegree, discriminant }, options);
    expectError(run(91n, 6, 3), 'INVALID_ARGUMENT', /r must be prime/);
    expectError(run(2n, 2, 1), 'INVALID_ARGUMENT', /must divide r − 1/);
    expectError(run(43n, 6, 1), 'INVALID_ARGUMENT', /square mod r/);
    expectError(run(43n, 6, 43), 'INVALID_ARGUMENT', /square mod r/);
    expectError(run(inner.p, 6, 3, { bound: 0 }), 'LIMIT_EXCEEDED', /no curve.*bound of 0/);
  });
});

describe('chains and cycles', () => {
  const mnt4 = { p: 43n, r: 37n, trace: 7n };
  const mnt6 = { p: 37n, r: 43n, trace: -5n };

  it('tells them apart', () => {
    const outer = curveAt(bw6, SEEDS['bw6-761']);
    expect([relateCurves(inner, outer), relateCurves(outer, inner)]).toEqual(['chain', 'none']);
    expect([relateCurves(mnt4, mnt6), relateCurves(mnt6, mnt4)]).toEqual(['cycle', 'cycle']);
    expect(relateCurves({ p: 43n, r: 43n }, { p: 43n, r: 43n })).toBe('none');
  });

  it('describes any curve, and only curves', () => {
    expect([mnt4, mnt6].map((curve) => lab.describeCurve(curve).embeddingDegree)).toEqual([4, 6]);
    const [p, r] = [2n ** 255n - 19n, 2n ** 252n + 27742317777372353535851937790883648493n];
    const curve25519 = lab.describeCurve({ p, r, trace: p + 1n - 8n * r });
    expect(curve25519).toMatchObject({ cofactor: 8n, embeddingDegree: null });
    expectError(() => lab.describeCurve({ ...mnt4, trace: 44n }), 'INVALID_ARGUMENT', /Hasse/);
    expectError(() => lab.describeCurve({ ...mnt4, trace: 6n }), 'INVALID_ARGUMENT', /divide/);
  });
});

it('tells primes and finds square roots', () => {
  // The last two are strong pseudoprimes to all prime bases up to 23 and 37.
  const hard = [3825123056546413051n, 318665857834031151167461n];
  for (const n of [...upTo(1100).map(BigInt), ...hard]) expect(isPrime(n)).toBe(checkPrimeSync(n));
  for (const prime of [3n, 17n, 43n]) {
    const roots = upTo(Number(prime) - 1).map((n) => squareRoot(BigInt(n), prime));
    roots.forEach((root, i) => root && expect(root ** 2n % prime).toBe(BigInt(i + 1)));
    expect(roots.filter(Boolean)).toHaveLength(Number(prime / 2n));
  }
});
