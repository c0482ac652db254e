// The counts move as formulas improve, so these tests state only what must stay true of them.
import { PUBLISHED_COUNTS, SEEDS, countCurve, countPower, countVariant } from 'millerloop/lab';
import { expect, it } from 'vitest';
import { expectError } from '../../support/errors.js';

const total = ({ millerLoop, finalExponentiation }) => millerLoop + finalExponentiation;

it('shorter loops cost less', () => {
  const costs = ['weil', 'tate', 'twisted-ate', 'ate', 'optimal-ate', 'library'].map(
    (variant) => countVariant(variant).millerLoop.multiplications,
  );
  costs.slice(1).forEach((cost, i) => expect(cost).toBeLessThan(costs[i]));
});

it.each(['compressed-tate', 'compressed-eta'])('%s takes no inversion', (variant) => {
  expect(Object.values(countVariant(variant)).map(({ inversions }) => inversions)).toEqual([0, 0]);
  expect(countVariant('tate').finalExponentiation.inversions).toBeGreaterThan(0);
});

it('weil has no final exponentiation', () => {
  expect(Object.values(countVariant('weil').finalExponentiation)).toEqual([0, 0, 0, 0]);
});

it.each(Object.keys(SEEDS))('lazy reduction saves reductions on %s', (curve) => {
  for (const counts of Object.values(countCurve(curve))) {
    expect(counts.reductions).toBeGreaterThan(0);
    expect(counts.reductions).toBeLessThan(counts.eagerReductions);
    expect(counts.eagerReductions).toBeLessThanOrEqual(counts.multiplications);
  }
});

it("the library's variant is its BN254 pairing", () => {
  expect(countVariant('library')).toEqual(countCurve('bn254'));
});

it('compressed squaring trades an inversion for products', () => {
  const { plain, compressed } = countPower('bn254', -(2n ** 62n + 2n ** 55n + 1n));
  expect([plain.inversions, compressed.inversions]).toEqual([0, 1]);
  expect(compressed.multiplications).toBeLessThan(plain.multiplications);
  expect(countPower('bw6-761', 0n).compressed.multiplications).toBe(0);
});

it("the published halves add up to the papers' totals", () => {
  const totals = PUBLISHED_COUNTS.map(({ multiplications }) => total(multiplications));
  expect(totals).toEqual([11_639, 10_152, 13_768, 12_992]);
  expect(PUBLISHED_COUNTS.slice(0, 2).map(({ reductions }) => total(reductions))).toEqual([
    9284, 4662,
  ]);
});

it('refuses bad arguments', () => {
  expectError(() => countCurve('bn256'), 'INVALID_ARGUMENT', /curve must be one of/);
  expectError(() => countPower('bn254', 5), 'INVALID_TYPE', /exponent must be a bigint/);
  expectError(() => countPower('bn254', 2n ** 64n), 'LIMIT_EXCEEDED', /64 bits/);
});
