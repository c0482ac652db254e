// Textbook arithmetic on BigInt, to compare with. It uses nothing of the library's own arithmetic.
import { instantiate } from '../../scripts/curves/constants/instance.ts';

export function power(base, exponent, modulus) {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result * (bit === '1' ? base : 1n)) % modulus;
  }
  return (result + modulus) % modulus;
}

const instances = new Map();

/** The fields, curves and generators of a description. */
export function instanceOf(description) {
  if (!instances.has(description)) instances.set(description, instantiate(description));
  return instances.get(description);
}

/** A coordinate as `toAffine` gives it, as a list over Fp, lowest first. */
export const coefficientsOf = (c) =>
  typeof c === 'bigint' ? [c] : [c.c0, c.c1].flatMap(coefficientsOf);

/** The inverse of `coefficientsOf`. */
export function coordinateOf(list) {
  if (list.length === 1) return list[0];
  const middle = list.length / 2;
  return { c0: coordinateOf(list.slice(0, middle)), c1: coordinateOf(list.slice(middle)) };
}

/** The curve of a group. Points are as `toAffine` gives them. */
export function curveModel({ description, group }) {
  const { field, add, multiply, rightSide } = instanceOf(description)[group].curve;
  const read = (point) => point && { x: coefficientsOf(point.x), y: coefficientsOf(point.y) };
  const write = (point) =>
    point && { x: coordinateOf(point.x), y: point.y && coordinateOf(point.y) };
  return {
    sum: (first, second) => write(add(read(first), read(second))),
    multiple: (point, k) => write(multiply(read(point), k)),
    /** A random x, with its y if the curve has one. */
    sample(random) {
      const x = field.zero.map(() => random.below(field.p));
      return write({ x, y: field.isSquare(rightSide(x)) ? field.sqrt(rightSide(x)) : undefined });
    },
  };
}
