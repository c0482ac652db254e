// Recovers an isogeny from its two curves and its degree (Bostan, Morain, Salvy, Schost, "Fast algorithms for
// computing isogenies between elliptic curves"). Polynomials are arrays of coefficients, lowest degree first.
import type { Element, Field } from './field.js';
import { check, range } from './integer.js';
import type { Weierstrass } from './weierstrass.js';

type Polynomial = readonly Element[];

/** The map (x, y) ↦ (`x` / `kernel`², y·`y` / `kernel`³). */
export interface Isogeny {
  readonly kernel: Polynomial;
  readonly x: Polynomial;
  readonly y: Polynomial;
}

function polynomials(field: Field) {
  const sum = (terms: readonly Element[]) => terms.reduce(field.add, field.zero);
  const at = (f: Polynomial, i: number) => f[i] ?? field.zero;
  const productCoefficient = (f: Polynomial, g: Polynomial, k: number) =>
    sum(f.map((c, i) => field.mul(c, at(g, k - i))));
  return {
    productCoefficient,
    mul: (f: Polynomial, g: Polynomial) =>
      range(f.length + g.length - 1).map((k) => productCoefficient(f, g, k)),
    sub: (f: Polynomial, g: Polynomial) =>
      range(Math.max(f.length, g.length)).map((i) => field.sub(at(f, i), at(g, i))),
    scale: (f: Polynomial, factor: Element) => f.map((c) => field.mul(c, factor)),
    derivative: (f: Polynomial) => f.slice(1).map((c, i) => field.times(i + 1, c)),
  };
}

/** The h with I(x) = x + Σ h[k] / xᵏ, from the equation (x³ + ax + b) I′² = I³ + imageB. */
function expansion({ field, a, b }: Weierstrass, imageB: Element, length: number): Polynomial {
  const { from, sub, mul, div, times } = field;
  const h = [field.zero, div(a, from(5)), div(sub(b, imageB), from(7))];
  for (let k = 3; k < length; k++) {
    const square = times(3, polynomials(field).productCoefficient(h, h, k - 1));
    const fromA = times((2 * k - 3) * (k - 2), mul(a, h[k - 2]));
    const fromB = times(2 * (k - 3) * (k - 2), mul(b, h[k - 3]));
    h.push(div(sub(sub(square, fromA), fromB), from((k - 2) * (2 * k + 3))));
  }
  return h;
}

/** Berlekamp and Massey: the shortest c with c[0] = 1 and Σ c[i] sequence[n − i] = 0. */
function recurrence(field: Field, sequence: Polynomial): Polynomial {
  const { productCoefficient, sub, scale } = polynomials(field);
  let [current, correction, order] = [[field.one], [field.one], 0];
  for (const n of sequence.keys()) {
    correction = [field.zero, ...correction];
    const error = productCoefficient(current, sequence, n);
    if (field.isZero(error)) continue;
    const next = sub(current, scale(correction, error));
    if (2 * order <= n) [correction, order] = [scale(current, field.inv(error)), n + 1 - order];
    current = next;
  }
  return current.slice(0, order + 1);
}

/** The square root of a square whose constant term is one. */
function polynomialRoot(field: Field, square: Polynomial): Polynomial {
  const root = [field.one];
  for (let k = 1; 2 * k < square.length; k++) {
    root.push(
      field.div(
        field.sub(square[k], polynomials(field).productCoefficient(root, root, k)),
        field.from(2),
      ),
    );
  }
  return root;
}

/**
 * The isogeny (x, y) ↦ (N / h², y M / h³) of a prime degree from `source` to `target`, which has a = 0.
 * It is Vélu's map followed by (x, y) ↦ (factor² x, factor³ y).
 */
export function isogeny(
  source: Weierstrass,
  target: Weierstrass,
  degree: number,
  factor: Element,
): Isogeny {
  const { field } = source;
  const { productCoefficient, mul, sub, scale, derivative } = polynomials(field);
  const series = expansion(source, field.div(target.b, field.pow(factor, 6n)), 2 * degree + 1);

  // Reversed, these are power series in 1/x.
  const denominator = recurrence(field, series.slice(1));
  check(denominator.length === degree, 'the curves are isogenous with this degree');
  const reversedKernel = degree === 2 ? denominator : polynomialRoot(field, denominator);
  const reversedSquare = mul(reversedKernel, reversedKernel);
  const numerator = range(reversedSquare.length + 1)
    .map((k) => productCoefficient(reversedSquare, [field.one, ...series], k))
    .toReversed();
  const kernel = reversedKernel.toReversed();

  const slope = sub(
    mul(derivative(numerator), kernel),
    scale(mul(numerator, derivative(kernel)), field.from(2)),
  );
  const [x, y] = [scale(numerator, field.square(factor)), scale(slope, field.pow(factor, 3n))];

  const cube = (f: Polynomial) => mul(f, mul(f, f));
  const left = mul([source.b, source.a, field.zero, field.one], mul(y, y));
  check(
    sub(sub(left, cube(x)), scale(cube(mul(kernel, kernel)), target.b)).every(field.isZero),
    'the image is on the curve',
  );
  return { kernel, x, y };
}
