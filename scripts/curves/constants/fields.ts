// The Rust that defines a curve's two prime fields and its tower.
import { check, splitPowerOfTwo } from '../math/integer.js';
import type { Instance } from './instance.js';
import { WORDS, constant, element, elements, impl, integer, marker } from './rust.js';

function moduli({ description, fp, fr }: Instance): string[] {
  const generator = fr.from(description.frGenerator);
  check(!fr.isSquare(generator), 'the generator of Fr is a non-square');
  const { twoAdicity, odd } = splitPowerOfTwo(fr.p - 1n);
  return [
    marker('The prime p of the base field.', 'BaseModulus'),
    impl('impl millerloop_field::Modulus for BaseModulus', [
      constant('WORDS', WORDS, integer(fp.p)),
    ]),
    marker('The order r of the groups.', 'Order'),
    impl('impl millerloop_field::Modulus for Order', [constant('WORDS', WORDS, integer(fr.p))]),
    impl('impl crate::curve::ScalarModulus for Order', [
      constant('TWO_ADICITY', 'u32', twoAdicity),
      constant('GENERATOR', WORDS, element(fr, generator)),
      constant('ROOT_OF_UNITY', WORDS, element(fr, fr.pow(generator, odd))),
    ]),
  ];
}

function tower({ description, twistField: field, xi }: Instance): string[] {
  const powers = [1n, 2n, 3n, 4n, 5n].map((k) => field.pow(xi, (k * (field.p - 1n)) / 6n));
  const frobenius = constant('FROBENIUS', `[${WORDS}; 5]`, elements(field, powers));
  const { tower: shape } = description;
  if (shape.degree === 1) {
    const plusXiTimes =
      '\n#[inline(always)]\nfn plus_xi_times<W: millerloop_field::Wide>(sum: &W, term: &W) -> W {\n' +
      '    sum.combine::<1, { Self::XI }>(term)\n}';
    const items = [constant('XI', 'i32', shape.xi), frobenius, plusXiTimes];
    return [impl('impl crate::tower::PrimeTower for BaseModulus', items)];
  }

  const base = field.extension?.base ?? field;
  const xiFrobenius = field.pow(xi, field.p - 1n).slice(0, base.degree);
  return [
    marker("The constants of the twist's field.", 'Tower'),
    impl('impl millerloop_field::Quadratic for Tower', [
      constant('BETA', 'i32', shape.uSquared),
      constant('XI_REAL', 'i32', shape.xiReal),
    ]),
    shape.degree === 2
      ? impl('impl crate::tower::QuadraticTower for Tower', [frobenius])
      : impl('impl crate::tower::QuarticTower for Tower', [
          constant('XI_FROBENIUS', WORDS, element(base, xiFrobenius)),
          frobenius,
        ]),
  ];
}

export const fieldItems = (instance: Instance): string[] => [
  ...moduli(instance),
  ...tower(instance),
];
