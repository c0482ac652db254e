// The constants of the maps to each curve; rust/pairing/src/hash explains their use.
import { GROUPS, type GroupName, type Sswu } from '../description.js';
import type { Element } from '../math/field.js';
import { isogeny } from '../math/isogeny.js';
import { weierstrass, type Weierstrass } from '../math/weierstrass.js';
import type { Instance } from './instance.js';
import { nonResidue, rootTables } from './roots.js';
import { constant, element, file, impl, packed, rustNames, struct } from './rust.js';

function sswu(target: Weierstrass, suite: Sswu): string {
  const { field } = target;
  const [a, b, z] = [suite.a, suite.b, suite.z].map((value) => field.from(value));
  const factor = field.inv(field.from(suite.negated ? -suite.degree : suite.degree));
  const { kernel, x, y } = isogeny(weierstrass(field, a, b), target, suite.degree, factor);
  return struct('Sswu', {
    a: element(field, a),
    b: element(field, b),
    z: nonResidue(field, z),
    kernel: packed(field, kernel),
    x_numerator: packed(field, x),
    y_numerator: packed(field, y),
  });
}

/** The first of 1, −1, 2, −2 … that meets the criteria of RFC 9380, section 6.6.1. */
function svdwZ({ field, rightSide }: Weierstrass): Element {
  const { from, div, times, isSquare } = field;
  for (let n = 1; ; n = n > 0 ? -n : 1 - n) {
    const [z, gz] = [from(n), rightSide(from(n))];
    // With a = 0, −3Z²/4g(Z) is a square exactly if −3g(Z) is.
    const hasImages = isSquare(gz) || isSquare(rightSide(div(z, from(-2))));
    if (!field.isZero(gz) && isSquare(times(-3, gz)) && hasImages) return z;
  }
}

function svdw(curve: Weierstrass): string {
  const { field, rightSide } = curve;
  const { from, neg, mul, div, times, square, sqrt } = field;
  const z = svdwZ(curve);
  const [gz, slope] = [rightSide(z), times(3, square(z))];
  const spread = sqrt(neg(mul(gz, slope)));
  const zeta = field.nonSquare();
  return struct('Svdw', {
    b: element(field, curve.b),
    z: element(field, z),
    g_of_z: element(field, gz),
    midpoint: element(field, div(z, from(-2))),
    spread: element(field, field.sgn0(spread) ? neg(spread) : spread),
    third_x_factor: element(field, sqrt(div(times(-4, gz), slope))),
    third_y_factor: element(field, field.inv(mul(zeta, gz))),
    zeta: nonResidue(field, zeta),
  });
}

export function mapsSource(instance: Instance): string {
  const { name, securityBits, sswu: suites } = instance.description;
  const kind = suites ? 'Sswu' : 'Svdw';
  const map = (group: GroupName) =>
    suites ? sswu(instance[group].curve, suites[group]) : svdw(instance[group].curve);
  return file(`Hashing to ${name.toUpperCase()}.`, [
    `use crate::hash::{HashCurve, ${kind}};\nuse crate::sqrt::{NonResidue, RootTables};\nuse millerloop_field::hex;\n`,
    impl(`impl<B> HashCurve for super::${rustNames(name).type}<B> where Self: crate::Curve`, [
      `type Map = ${kind};\n`,
      constant('SECURITY_BITS', 'usize', securityBits),
      ...GROUPS.map((group) => constant(`${group}_MAP`, `&'static ${kind}`, `&${map(group)}`)),
      constant('ROOTS', "&'static RootTables", `&${rootTables(instance)}`),
    ]),
  ]);
}
