// Textbook arithmetic on BigInt, to compare with. A field element is [c0, c1], with c1 = 0 in Fp.

export function power(base, exponent, modulus) {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result * (bit === '1' ? base : 1n)) % modulus;
  }
  return (result + modulus) % modulus;
}

function invert(value, p) {
  let [a, b, x, y] = [((value % p) + p) % p, p, 1n, 0n];
  while (b) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  return x;
}

/** A square root mod p by Cipolla's method, or `undefined`. */
function squareRoot(n, p) {
  if (n === 0n) return 0n;
  if (power(n, p / 2n, p) !== 1n) return undefined;
  let a = 0n;
  while (power(a * a - n, p / 2n, p) !== p - 1n) a++;
  const { mul } = fieldModel(p, a * a - n);
  let result = [1n, 0n];
  for (const bit of (p / 2n + 1n).toString(2)) {
    result = mul(mul(result, result), bit === '1' ? [a, 1n] : [1n, 0n]);
  }
  return result[0];
}

export function fieldModel(p, beta) {
  const reduce = (element) => element.map((c) => ((c % p) + p) % p);
  const norm = ([a, b]) => reduce([a * a - beta * b * b])[0];
  const mul = ([a, b], [c, d]) => reduce([a * c + beta * b * d, a * d + b * c]);
  return {
    mul,
    add: ([a, b], [c, d]) => reduce([a + c, b + d]),
    sub: ([a, b], [c, d]) => reduce([a - c, b - d]),
    div: (x, [a, b]) => mul(mul(x, [a, -b]), [invert(norm([a, b]), p), 0n]),
    /** Finds no root of an element of Fp that has one only in Fp2. */
    sqrt([a, b]) {
      const root = squareRoot(b === 0n ? a : norm([a, b]), p);
      if (root === undefined) return undefined;
      if (b === 0n) return [root, 0n];
      const halves = [a + root, a - root].map((sum) => reduce([sum * invert(2n, p)])[0]);
      const real = squareRoot(halves[0], p) ?? squareRoot(halves[1], p);
      return reduce([real, b * invert(2n * real, p)]);
    },
  };
}

/** The curve through a group's generator. Points are as `toAffine` gives them. */
export function curveModel({ Group, internals: { p }, beta }) {
  const field = fieldModel(p, beta);
  const { add, sub, mul, div } = field;
  const generator = Group.generator().toAffine();
  const overFp = typeof generator.x === 'bigint';
  const read = (point) => [point.x, point.y].map((c) => (overFp ? [c, 0n] : [c.c0, c.c1]));
  const write = ([c0, c1]) => (overFp ? c0 : { c0, c1 });
  const cube = (x) => mul(x, mul(x, x));
  const [gx, gy] = read(generator);
  const b = sub(mul(gy, gy), cube(gx));

  function sum(first, second) {
    if (!first || !second) return first ?? second;
    const [[x1, y1], [x2, y2]] = [read(first), read(second)];
    const sameX = String(x1) === String(x2);
    if (sameX && String(add(y1, y2)) === '0,0') return null;
    const slope = sameX
      ? div(mul([3n, 0n], mul(x1, x1)), add(y1, y1))
      : div(sub(y2, y1), sub(x2, x1));
    const x = sub(sub(mul(slope, slope), x1), x2);
    return { x: write(x), y: write(sub(mul(slope, sub(x1, x)), y1)) };
  }

  return {
    sum,
    multiple: (point, k) =>
      [...k.toString(2)].reduce(
        (total, bit) => sum(sum(total, total), bit === '1' ? point : null),
        null,
      ),
    /** A random x, with its y if the curve has one. */
    sample(random) {
      const x = [random.below(p), overFp ? 0n : random.below(p)];
      const y = field.sqrt(add(cube(x), b));
      return { x: write(x), y: y && write(y) };
    },
  };
}
