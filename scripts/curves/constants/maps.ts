// The constants of the maps to each curve; rust/pairing/src/hash explains their use.
import { check } from './integer.mjs';
import { isogeny } from './isogeny.mjs';
import { nonResidue, rootTables } from './roots.mjs';
import { constant, element, file, packed, struct } from './rust.mjs';
import { weierstrass } from './weierstrass.mjs';

function sswu(fp, target, suite) {
  const { field } = target;
  const [a, b, z] = [suite.a, suite.b, suite.z].map((value) => field.from(value));
  const source = weierstrass(field, a, b);
  const factor = field.inv(field.from(suite.negated ? -suite.degree : suite.degree));
  const { kernel, x, y } = isogeny(source, target, suite.degree, factor);
  return struct('Sswu', {
    a: element(field, a),
    b: element(field, b),
    z: nonResidue(fp, field, z),
    kernel: packed(field, kernel),
    x_numerator: packed(field, x),
    y_numerator: packed(field, y),
  });
}

function svdw(fp, curve, suite) {
  const { field, rightSide } = curve;
  const { from, neg, mul, div, times, square, sqrt, isSquare } = field;
  const z = from(suite.z);
  const [gz, midpoint, slope] = [rightSide(z), div(z, from(-2)), times(3, square(z))];
  check(
    isSquare(gz) || isSquare(rightSide(midpoint)),
    'the exceptional inputs of SVDW have an image',
  );
  const spread = sqrt(neg(mul(gz, slope)));
  const zeta = field.nonSquare();
  return struct('Svdw', {
    b: element(field, curve.b),
    z: element(field, z),
    g_of_z: element(field, gz),
    midpoint: element(field, midpoint),
    spread: element(field, field.sgn0(spread) ? neg(spread) : spread),
    third_x_factor: element(field, sqrt(div(times(-4, gz), slope))),
    third_y_factor: element(field, field.inv(mul(zeta, gz))),
    zeta: nonResidue(fp, field, zeta),
  });
}

export function mapConstants(curve, suites) {
  const [kind, derive] = suites.g1.degree === undefined ? ['Svdw', svdw] : ['Sswu', sswu];
  const map = (name, key) =>
    constant(
      `The map to ${name}'s curve.`,
      `${name}_MAP`,
      kind,
      derive(curve.fp, curve[key], suites[key]),
    );
  return file(
    [`crate::hash::${kind}`, 'crate::sqrt::{NonResidue, RootTables}'],
    [
      map('G1', 'g1'),
      map('G2', 'g2'),
      constant('For square roots in Fp and Fp2.', 'ROOTS', 'RootTables', rootTables(curve)),
    ],
  );
}
