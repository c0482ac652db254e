// Reference arithmetic on y² = x³ + ax + b. A point is [x, y]; the identity is null.

export function weierstrass(field, a, b) {
  const { add: plus, sub, mul, square, times, div, equals } = field;
  const rightSide = (x) => plus(mul(plus(square(x), a), x), b);

  function add(first, second) {
    if (first === null || second === null) return first ?? second;
    const [[x1, y1], [x2, y2]] = [first, second];
    if (equals(x1, x2) && field.isZero(plus(y1, y2))) return null;
    const slope = equals(x1, x2)
      ? div(plus(times(3, square(x1)), a), times(2, y1))
      : div(sub(y2, y1), sub(x2, x1));
    const x = sub(square(slope), plus(x1, x2));
    return [x, sub(mul(slope, sub(x1, x)), y1)];
  }

  return {
    field,
    a,
    b,
    rightSide,
    multiply: (point, scalar) =>
      [...scalar.toString(2)].reduce(
        (sum, bit) => add(add(sum, sum), bit === '1' ? point : null),
        null,
      ),
    equals: (first, second) => first.every((coordinate, i) => equals(coordinate, second[i])),
    /** The point with this x, and the larger or the smaller y. */
    lift(x, larger) {
      const y = field.sqrt(rightSide(x));
      return [x, field.isLarger(y) === larger ? y : field.neg(y)];
    },
  };
}
