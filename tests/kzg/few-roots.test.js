// The scalars of BLS24-509 have only 2¹³ roots of unity of the kind that transforms need.
import { Fr, G1, G2, kzg } from 'millerloop/bls24-509';
import { expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';

const r = Fr.ORDER;
const random = seededRandom('few roots');
const scalars = (length) => Array.from({ length }, () => random.below(r));
const evaluate = (polynomial, x) => polynomial.reduceRight((high, low) => (high * x + low) % r, 0n);

it.each([8193, 12_000])('interpolates %i points', (length) => {
  const [xs, ys] = [scalars(length), scalars(length)];
  const polynomial = Array.from(kzg.interpolate(xs, ys), (each) => each.toBigInt());
  expect(polynomial).toHaveLength(length);
  for (const i of [0, 1, 4096, length - 1]) expect(evaluate(polynomial, xs[i])).toBe(ys[i]);
});

it('opens a longer polynomial at many points', () => {
  const [polynomial, zs] = [scalars(8300), scalars(40)];
  const setup = kzg.Setup.insecureFromSecret(7, polynomial.length, { maxPoints: zs.length });
  const { values, proof } = kzg.openMany(setup, polynomial, zs);
  expect(Array.from(values, (each) => each.toBigInt())).toEqual(
    zs.map((z) => evaluate(polynomial, z)),
  );
  expect(kzg.verifyMany(setup, kzg.commit(setup, polynomial), zs, values, proof)).toBe(true);
});

it('refuses a Lagrange basis with more points than there are roots', () => {
  const g1 = Array(2 ** 14).fill(G1.generator().toHex());
  const setup = {
    g1_lagrange: g1,
    g1_monomial: g1,
    g2_monomial: Array(2).fill(G2.generator().toHex()),
  };
  expectError(() => kzg.Setup.fromEthereum(setup), 'INVALID_SETUP', /fewer roots of unity/);
});
