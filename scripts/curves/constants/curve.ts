// The Rust that defines a curve: its groups, their endomorphisms and their formats.
import { GROUPS, type GroupName } from '../description.js';
import { cubeRootsOfUnity, type Field } from '../math/field.js';
import { bitLength, check, mod } from '../math/integer.js';
import { splittingLattice } from '../math/lattice.js';
import { fieldItems } from './fields.js';
import type { Instance } from './instance.js';
import { WORDS, array, capitalize, constant, element, elements, file, impl } from './rust.js';
import { lattice, marker, rustNames } from './rust.js';

/** The SIMD backend reads any words as a small multiple of the modulus, so it leaves no more spare. */
const MAX_SPARE_BITS = 10;

function groupItems(instance: Instance, name: GroupName, lambda: bigint): string[] {
  const { curve, generator } = instance[name];
  const { field } = curve;
  const image = curve.multiply(generator, lambda);
  const beta = cubeRootsOfUnity(instance.fp).find((root) =>
    curve.equals({ ...generator, x: field.times(root, generator.x) }, image),
  );
  check(beta !== undefined, `λ is an eigenvalue on ${name}`);
  return [
    constant(`${name}_GENERATOR`, `[${WORDS}; 2]`, elements(field, [generator.x, generator.y])),
    constant(`${name}_BETA`, WORDS, element(instance.fp, beta)),
  ];
}

function frobeniusItems(
  { fr, twistField: field, twistFactor, G2 }: Instance,
  lambda: bigint,
): string[] {
  const { p, degree } = field;
  const factors = [3n, 2n].map((n) => field.inv(field.pow(twistFactor, (p - 1n) / n)));
  const [x, y] = [G2.generator.x, G2.generator.y].map((coordinate, i) =>
    field.mul(field.pow(coordinate, p), factors[i]),
  );
  check(
    G2.curve.equals({ x, y }, G2.curve.multiply(G2.generator, p % fr.p)),
    'ψ multiplies G2 by p',
  );
  // Modulo r, p has order 6·degree. The engine's endomorphism is its power of order 3 or 12.
  check(degree > 1 || (p * p) % fr.p === lambda, 'λ is p² mod r');
  const split =
    degree === 1 ? 'Self::GLV' : lattice(splittingLattice(fr.p, p ** BigInt(degree / 2) % fr.p, 4));
  return [
    constant('PSI', `[${WORDS}; 2]`, elements(field, factors)),
    constant('G2_LATTICE', 'Lattice', split),
  ];
}

/** The backend of each prime field, and the bounds on `B` that these need. */
function backends({ fp, fr }: Instance): { bounds: string; fp: string; fr: string } {
  const isOnBackend = (field: Field) =>
    field === fp || 64 * field.words - bitLength(field.p) <= MAX_SPARE_BITS;
  const backend = (field: Field) =>
    `<${isOnBackend(field) ? 'B' : 'Limb64'} as Backend<${field.words}>>`;
  const sizes = new Set([fp, fr].filter(isOnBackend).map(({ words }) => `Backend<${words}>`));
  return { bounds: [...sizes].join(' + '), fp: backend(fp), fr: backend(fr) };
}

function formats(name: string, type: string, layouts: Readonly<Record<string, string>>): string {
  const entries = Object.entries(layouts).map(
    ([format, layout]) => `(Format::${capitalize(format)}, ${type}::${layout})`,
  );
  return constant(name, `&'static [(Format, ${type})]`, `&${array(entries)}`);
}

const IMPORTS = `use crate::encoding::{CurveFormats, Format, GtFormat, PointFormat};
use crate::group::{Lattice, Signed};
use millerloop_field::limb64::Limb64;
use millerloop_field::{Backend, hex};
`;

export function curveSource(instance: Instance): string {
  const { description, fr, twistField } = instance;
  const { family, tower } = description;
  const [title, { type }] = [description.name.toUpperCase(), rustNames(description.name)];
  const lambda = mod(family.lambda, fr.p);
  const backend = backends(instance);
  return file(`${title}: a ${bitLength(family.p)}-bit p and a ${bitLength(family.r)}-bit r.`, [
    'mod maps;\n',
    IMPORTS,
    ...fieldItems(instance),
    marker(`${title} on the field backend \`B\`.`, `${type}<B>(core::marker::PhantomData<B>)`),
    impl(`impl<B: ${backend.bounds}> crate::Curve for ${type}<B>`, [
      `type Fp = ${backend.fp}::Field<BaseModulus>;`,
      `type Fr = ${backend.fr}::Field<Order>;`,
      `type TwistField = ${tower.degree === 1 ? 'Self::Fp' : `crate::tower::Fp${tower.degree}<Self::Fp, Tower>`};`,
      `type Family = crate::engine::${family.engine};\n`,
      constant('SEED', 'i128', family.seed),
      constant('EMBEDDING_DEGREE', 'usize', family.embeddingDegree),
      constant('A', 'i32', 0),
      constant('B', 'i32', description.b),
      constant('TWIST', 'crate::curve::Twist', `crate::curve::Twist::${description.twist}`),
      constant('G2_B', WORDS, element(twistField, instance.G2.curve.b)),
      ...GROUPS.flatMap((name) => groupItems(instance, name, lambda)),
      constant('GLV', 'Lattice', lattice(splittingLattice(fr.p, lambda, 2))),
      ...frobeniusItems(instance, lambda),
    ]),
    impl(`impl<B> CurveFormats for ${type}<B> where Self: crate::Curve`, [
      formats('POINT_FORMATS', 'PointFormat', description.formats.points),
      formats('GT_FORMATS', 'GtFormat', description.formats.gt),
    ]),
    `const _: () = crate::assumptions::assert_supported::<${type}<Limb64>>();\n`,
  ]);
}
