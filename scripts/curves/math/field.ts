// Reference fields. An element of Fp is a BigInt in 0 … p − 1; one of Fp2 is [c0, c1].
import { check, mod, splitPowerOfTwo, wordCount } from './integer.mjs';

export function primeField(p) {
  return complete({
    p,
    degree: 1,
    from: (a) => mod(BigInt(a), p),
    coefficients: (a) => [a],
    add: (a, b) => (a + b) % p,
    neg: (a) => (p - a) % p,
    mul: (a, b) => (a * b) % p,
    inv(a) {
      check(a !== 0n, 'a divisor is not zero');
      let [f, g, d, e] = [p, a, 0n, 1n];
      while (g !== 0n) [f, g, d, e] = [g, f % g, e, d - (f / g) * e];
      return mod(d, p);
    },
    conjugate: (a) => a,
    sample: (n) => BigInt(n),
  });
}

/** Fp[u] / (u² − nonResidue). */
export function quadraticField(base, nonResidue) {
  const { p } = base;
  const beta = BigInt(nonResidue);
  check(!base.isSquare(base.from(beta)), 'u² is a non-residue');
  return complete({
    p,
    degree: 2,
    from: (a) => (Array.isArray(a) ? a.map(base.from) : [base.from(a), 0n]),
    coefficients: (a) => a,
    add: (a, b) => [(a[0] + b[0]) % p, (a[1] + b[1]) % p],
    neg: (a) => a.map(base.neg),
    mul: (a, b) => [mod(a[0] * b[0] + beta * a[1] * b[1], p), (a[0] * b[1] + a[1] * b[0]) % p],
    inv([a0, a1]) {
      const scale = base.inv(mod(a0 * a0 - beta * a1 * a1, p));
      return [base.mul(a0, scale), base.mul(base.neg(a1), scale)];
    },
    conjugate: (a) => [a[0], base.neg(a[1])],
    sample: (n) => [BigInt(n), 1n],
  });
}

/** Adds the operations that are the same in every field. */
function complete(field) {
  const { from, coefficients, add, neg, mul, inv } = field;
  const order = field.p ** BigInt(field.degree);
  const [zero, one] = [from(0), from(1)];
  const equals = (a, b) => coefficients(a).every((c, i) => c === coefficients(b)[i]);
  const isZero = (a) => equals(a, zero);
  const square = (a) => mul(a, a);
  const pow = (a, exponent) =>
    [...exponent.toString(2)].reduce(
      (x, bit) => (bit === '1' ? mul(square(x), a) : square(x)),
      one,
    );
  const isSquare = (a) => isZero(a) || equals(pow(a, (order - 1n) / 2n), one);

  function nonSquare() {
    for (let n = 0; ; n++) if (!isSquare(field.sample(n))) return field.sample(n);
  }

  // Tonelli and Shanks.
  function sqrt(a) {
    check(isSquare(a), 'a radicand is a square');
    if (isZero(a)) return a;
    const { twoAdicity, odd } = splitPowerOfTwo(order - 1n);
    let unit = pow(nonSquare(), odd);
    let [root, error] = [pow(a, (odd + 1n) / 2n), pow(a, odd)];
    for (let i = twoAdicity - 2; i >= 0; i--) {
      if (!equals(pow(error, 1n << BigInt(i)), one))
        [root, error] = [mul(root, unit), mul(error, square(unit))];
      unit = square(unit);
    }
    check(equals(square(root), a), 'a square root squares back');
    return root;
  }

  return {
    ...field,
    order,
    words: wordCount(field.p),
    zero,
    one,
    equals,
    isZero,
    square,
    pow,
    isSquare,
    nonSquare,
    sqrt,
    sub: (a, b) => add(a, neg(b)),
    div: (a, b) => mul(a, inv(b)),
    times: (n, a) => mul(from(n), a),
    /** The sign of RFC 9380, section 4.1. */
    sgn0: (a) => ((coefficients(a).find((c) => c !== 0n) ?? 0n) & 1n) === 1n,
    /** The sign of compressed points: whether a is above −a, comparing c1 first. */
    isLarger: (a) => (coefficients(a).findLast((c) => c !== 0n) ?? 0n) > field.p / 2n,
  };
}

/** Both primitive cube roots of unity. */
export function cubeRootsOfUnity(field) {
  const root = field.div(field.sub(field.sqrt(field.from(-3)), field.one), field.from(2));
  return [root, field.square(root)];
}
