// The constants of a curve's fields, tower and groups.
import { cubeRootsOfUnity, primeField, quadraticField } from './field.mjs';
import { check, mod, splitPowerOfTwo } from './integer.mjs';
import { splittingLattice } from './lattice.mjs';
import { constant, element, elements, file, integer, lattice } from './rust.mjs';
import { weierstrass } from './weierstrass.mjs';

/** Builds the fields and both curves from a definition. */
export function instantiate(definition) {
  const { p, r, b, uSquared, twist } = definition;
  const [fp, fr] = [primeField(p), primeField(r)];
  for (const field of [fp, fr])
    check(field.pow(2n, field.p - 1n) === 1n, 'a modulus passes the Fermat test');
  const twistField = uSquared === undefined ? fp : quadraticField(fp, uSquared);
  const xi = twistField.from(definition.xi);
  const isCube = twistField.equals(
    twistField.pow(xi, (twistField.order - 1n) / 3n),
    twistField.one,
  );
  check(!isCube && !twistField.isSquare(xi), 'ξ is neither a square nor a cube');
  const twistFactor = twist === 'M' ? xi : twistField.inv(xi);
  const g1 = weierstrass(fp, fp.zero, fp.from(b));
  const g2 = weierstrass(twistField, twistField.zero, twistField.times(b, twistFactor));
  return {
    definition,
    fp,
    fr,
    twistField,
    xi,
    twistFactor,
    g1,
    g2,
    lambda: mod(definition.lambda, r),
  };
}

function group(name, curve, { x, largerY }, { fp, fr, lambda }) {
  const { field } = curve;
  const generator = curve.lift(field.from(x), largerY);
  check(curve.multiply(generator, fr.p) === null, `the generator of ${name} has order r`);
  const image = curve.multiply(generator, lambda);
  const beta = cubeRootsOfUnity(fp).find((root) =>
    curve.equals([field.times(root, generator[0]), generator[1]], image),
  );
  check(beta !== undefined, `λ is an eigenvalue on ${name}`);
  const items = [
    constant(
      `The generator of ${name}: x, y.`,
      `${name}_GENERATOR`,
      '[&[u64]; 2]',
      elements(field, generator),
    ),
    constant(
      `(x, y) ↦ (βx, y) multiplies ${name} by λ.`,
      `${name}_BETA`,
      '&[u64]',
      element(fp, beta),
    ),
  ];
  return { generator, items };
}

function psi({ fp, fr, twistField: field, twistFactor, g2 }, generator) {
  const factors = [3n, 2n].map((n) => field.inv(field.pow(twistFactor, (fp.p - 1n) / n)));
  const image = generator.map((coordinate, i) =>
    field.mul(field.conjugate(coordinate), factors[i]),
  );
  check(g2.equals(image, g2.multiply(generator, fp.p % fr.p)), 'ψ multiplies G2 by p');
  return [
    constant(
      'ψ conjugates x and y and multiplies them by these.',
      'PSI',
      '[&[u64]; 2]',
      elements(field, factors),
    ),
    constant(
      'Splits a scalar in four along p mod r.',
      'GLS',
      'Lattice',
      lattice(splittingLattice(fr.p, fp.p % fr.p, 4)),
    ),
  ];
}

function scalarField({ fr, definition }) {
  const generator = fr.from(definition.frGenerator);
  check(!fr.isSquare(generator), 'the generator of Fr is a non-residue');
  const { twoAdicity, odd } = splitPowerOfTwo(fr.p - 1n);
  return [
    constant('The largest k for which 2^k divides r − 1.', 'FR_TWO_ADICITY', 'u32', twoAdicity),
    constant(
      'The conventional generator of the units of Fr.',
      'FR_GENERATOR',
      '&[u64]',
      element(fr, generator),
    ),
    constant(
      'Its power of order 2^k.',
      'FR_ROOT_OF_UNITY',
      '&[u64]',
      element(fr, fr.pow(generator, odd)),
    ),
  ];
}

export function groupConstants(curve) {
  const { definition, fp, fr, twistField, xi, lambda } = curve;
  const g1 = group('G1', curve.g1, definition.g1, curve);
  const g2 = group('G2', curve.g2, definition.g2, curve);
  const frobenius = [1n, 2n, 3n, 4n, 5n].map((k) => twistField.pow(xi, (k * (fp.p - 1n)) / 6n));
  return file(
    ['crate::group::{Lattice, Signed}'],
    [
      constant('The modulus of the base field.', 'P', '&[u64]', integer(fp.p)),
      constant('The order of the groups.', 'R', '&[u64]', integer(fr.p)),
      ...scalarField(curve),
      constant(
        'ξ^(k(p − 1)/6) for k = 1 … 5.',
        'FROBENIUS',
        '[&[u64]; 5]',
        elements(twistField, frobenius),
      ),
      ...g1.items,
      constant('G2 lies on y² = x³ + b.', 'G2_B', '&[u64]', element(twistField, curve.g2.b)),
      ...g2.items,
      constant('A cube root of unity mod r.', 'LAMBDA', '&[u64]', element(fr, lambda)),
      constant(
        'Splits a scalar in two along `LAMBDA`.',
        'GLV',
        'Lattice',
        lattice(splittingLattice(fr.p, lambda, 2)),
      ),
      ...(twistField.degree === 2 ? psi(curve, g2.generator) : []),
    ],
  );
}
