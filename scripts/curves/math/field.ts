// Reference fields: Fp, and chains of quadratic extensions of it.
import { check, mod, range, splitPowerOfTwo, wordCount } from './integer.js';

/** The coefficients over Fp, lowest first, each in 0 … p − 1. */
export type Element = readonly bigint[];

/** The same as any integers, where those left out are zero. */
export type Coefficients = readonly (bigint | number)[];

/** What differs between the prime field and an extension. */
interface Core {
  readonly p: bigint;
  readonly degree: number;
  /** The field below an extension, and the element of it that the extension has a root of. */
  readonly extension?: { readonly base: Field; readonly generatorSquare: Element };
  mul(a: Element, b: Element): Element;
  inv(a: Element): Element;
}

export interface Field extends Core {
  readonly order: bigint;
  /** The words in a coefficient. */
  readonly words: number;
  readonly zero: Element;
  readonly one: Element;
  from(value: Coefficients | bigint | number): Element;
  equals(a: Element, b: Element): boolean;
  isZero(a: Element): boolean;
  add(a: Element, b: Element): Element;
  sub(a: Element, b: Element): Element;
  neg(a: Element): Element;
  square(a: Element): Element;
  div(a: Element, b: Element): Element;
  times(factor: Coefficients | bigint | number, a: Element): Element;
  pow(a: Element, exponent: bigint): Element;
  isSquare(a: Element): boolean;
  nonSquare(): Element;
  sqrt(a: Element): Element;
  /** The sign of RFC 9380, section 4.1. */
  sgn0(a: Element): boolean;
  /** The sign of compressed points: whether a is above −a, from the highest coefficient down. */
  isLarger(a: Element): boolean;
}

export function primeField(p: bigint): Field {
  return complete({
    p,
    degree: 1,
    mul: ([a], [b]) => [(a * b) % p],
    inv([a]) {
      check(a !== 0n, 'a divisor is not zero');
      let [f, g, d, e] = [p, a, 0n, 1n];
      while (g !== 0n) [f, g, d, e] = [g, f % g, e, d - (f / g) * e];
      return [mod(d, p)];
    },
  });
}

const halves = (a: Element) => [a.slice(0, a.length / 2), a.slice(a.length / 2)];

/** The product of an element of an extension and its conjugate, in the field below. */
export function normBelow(
  { base, generatorSquare }: NonNullable<Field['extension']>,
  a: Element,
): Element {
  const [a0, a1] = halves(a);
  return base.sub(base.square(a0), base.mul(generatorSquare, base.square(a1)));
}

/** base[t] / (t² − generatorSquare). */
export function quadraticField(base: Field, generatorSquare: Element): Field {
  check(!base.isSquare(generatorSquare), 'each extension takes a root of a non-square');
  const { add, mul, neg } = base;
  const extension = { base, generatorSquare };
  return complete({
    p: base.p,
    degree: 2 * base.degree,
    extension,
    mul(a, b) {
      const [[a0, a1], [b0, b1]] = [halves(a), halves(b)];
      const low = add(mul(a0, b0), mul(generatorSquare, mul(a1, b1)));
      return [...low, ...add(mul(a0, b1), mul(a1, b0))];
    },
    inv(a) {
      const [[a0, a1], scale] = [halves(a), base.inv(normBelow(extension, a))];
      return [...mul(a0, scale), ...mul(neg(a1), scale)];
    },
  });
}

/** Adds the operations that are the same in every field. */
function complete(core: Core): Field {
  const { p, degree, extension, mul, inv } = core;
  const order = p ** BigInt(degree);
  const from: Field['from'] = (value) => {
    const coefficients = [value].flat();
    check(coefficients.length <= degree, 'an element has no more coefficients than its field');
    return range(degree).map((i) => mod(BigInt(coefficients[i] ?? 0), p));
  };
  const [zero, one] = [from(0), from(1)];
  const equals = (a: Element, b: Element) => a.every((c, i) => c === b[i]);
  const isZero = (a: Element) => equals(a, zero);
  const add = (a: Element, b: Element) => a.map((c, i) => (c + b[i]) % p);
  const neg = (a: Element) => a.map((c) => (p - c) % p);
  const square = (a: Element) => mul(a, a);
  const pow = (a: Element, exponent: bigint) =>
    [...exponent.toString(2)].reduce(
      (x, bit) => (bit === '1' ? mul(square(x), a) : square(x)),
      one,
    );
  const isSquare = (a: Element): boolean =>
    extension
      ? extension.base.isSquare(normBelow(extension, a))
      : isZero(a) || equals(pow(a, (p - 1n) / 2n), one);

  /** The first of n, or in an extension of n + t, for n = 0, 1, 2 … */
  function nonSquare(): Element {
    for (let n = 0; ; n++) {
      const candidate = extension ? [...extension.base.from(n), ...extension.base.one] : from(n);
      if (!isSquare(candidate)) return candidate;
    }
  }

  // Tonelli and Shanks.
  function sqrt(a: Element): Element {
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
    ...core,
    order,
    words: wordCount(p),
    zero,
    one,
    from,
    equals,
    isZero,
    add,
    neg,
    square,
    pow,
    isSquare,
    nonSquare,
    sqrt,
    sub: (a, b) => add(a, neg(b)),
    div: (a, b) => mul(a, inv(b)),
    times: (factor, a) => mul(from(factor), a),
    sgn0: (a) => ((a.find((c) => c !== 0n) ?? 0n) & 1n) === 1n,
    isLarger: (a) => (a.findLast((c) => c !== 0n) ?? 0n) > p / 2n,
  };
}

/** Both primitive cube roots of unity. */
export function cubeRootsOfUnity(field: Field): Element[] {
  const root = field.div(field.sub(field.sqrt(field.from(-3)), field.one), field.from(2));
  return [root, field.square(root)];
}
