// Reference arithmetic on y² = x³ + ax + b.
import type { Element, Field } from './field.js';

export interface Affine {
  readonly x: Element;
  readonly y: Element;
}

/** The identity is null. */
export type Point = Affine | null;

export interface Weierstrass {
  readonly field: Field;
  readonly a: Element;
  readonly b: Element;
  rightSide(x: Element): Element;
  add(first: Point, second: Point): Point;
  multiply(point: Point, scalar: bigint): Point;
  equals(first: Affine, second: Point): boolean;
  /** The point with this x, and the larger or the smaller y. */
  lift(x: Element, largerY: boolean): Affine;
}

export function weierstrass(field: Field, a: Element, b: Element): Weierstrass {
  const { add: plus, sub, mul, square, times, div, equals } = field;
  const rightSide = (x: Element) => plus(mul(plus(square(x), a), x), b);

  function add(first: Point, second: Point): Point {
    if (first === null || second === null) return first ?? second;
    const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = [first, second];
    if (equals(x1, x2) && field.isZero(plus(y1, y2))) return null;
    const slope = equals(x1, x2)
      ? div(plus(times(3, square(x1)), a), times(2, y1))
      : div(sub(y2, y1), sub(x2, x1));
    const x = sub(square(slope), plus(x1, x2));
    return { x, y: sub(mul(slope, sub(x1, x)), y1) };
  }

  return {
    field,
    a,
    b,
    rightSide,
    add,
    multiply: (point, scalar) =>
      [...scalar.toString(2)].reduce<Point>(
        (sum, bit) => add(add(sum, sum), bit === '1' ? point : null),
        null,
      ),
    equals: (first, second) =>
      second !== null && equals(first.x, second.x) && equals(first.y, second.y),
    lift(x, largerY) {
      const y = field.sqrt(rightSide(x));
      return { x, y: field.isLarger(y) === largerY ? y : field.neg(y) };
    },
  };
}
