//! The simplified Shallue–van de Woestijne–Ulas map, through an isogeny (RFC 9380, section 6.6.3).

use super::{Map, with_sign_of};
use crate::sqrt::{NonResidue, RootTables, select, sqrt_ratio};
use core::array::from_fn;
use millerloop_field::{Choice, Field};

/// The map onto y² = x³ + ax + b, and the isogeny (x, y) ↦ (N / h², y·M / h³) from there.
/// Polynomials have their lowest coefficient first.
pub struct Sswu {
    pub a: &'static [u64],
    pub b: &'static [u64],
    pub z: NonResidue,
    /// h.
    pub kernel: &'static [u64],
    /// N.
    pub x_numerator: &'static [u64],
    /// M.
    pub y_numerator: &'static [u64],
}

impl Map for Sswu {
    fn map<F: Field, const N: usize>(&self, inputs: &[F; N], tables: &RootTables) -> [[F; 3]; N] {
        let [a, b, z] = [self.a, self.b, self.z.value].map(F::from_words);
        let candidates = inputs.each_ref().map(|u| Candidate::new(u, &a, &b, &z));
        let roots = sqrt_ratio(candidates.each_ref().map(|candidate| candidate.y_squared), &self.z, tables);

        let xs: [F; N] = from_fn(|i| {
            let x = candidates[i].x_numerator.mul(&roots[i].inverse_denominator);
            select(&x.mul(&candidates[i].ratio), &x, roots[i].is_square)
        });
        let kernel = evaluate(self.kernel, &xs);
        let x_numerator = evaluate(self.x_numerator, &xs);
        let y_numerator = evaluate(self.y_numerator, &xs);

        from_fn(|i| {
            let (u, root) = (&inputs[i], &roots[i]);
            let y = with_sign_of(u, &select(&root.root.mul(u).mul(&candidates[i].ratio), &root.root, root.is_square));
            // gnark's Z for G1 of BLS12-377 and BW6-761 leaves the exceptional inputs without an image.
            let is_identity = kernel[i].is_zero() | (candidates[i].is_exceptional & !root.is_square);
            let point = [x_numerator[i].mul(&kernel[i]), y.mul(&y_numerator[i]), kernel[i].square().mul(&kernel[i])];
            from_fn(|k| select(&point[k], &[F::ZERO, F::ONE, F::ZERO][k], is_identity))
        })
    }
}

/// The first of the two values of x, one of which is on the curve.
struct Candidate<F> {
    /// Over the denominator of `y_squared`.
    x_numerator: F,
    y_squared: (F, F),
    /// Z·u², the second x over the first.
    ratio: F,
    is_exceptional: Choice,
}

impl<F: Field> Candidate<F> {
    #[inline(never)]
    fn new(u: &F, a: &F, b: &F, z: &F) -> Self {
        let ratio = u.square().mul(z);
        let sum = ratio.square().add(&ratio);
        let is_exceptional = sum.is_zero();
        let numerator = sum.add(&F::ONE).mul(b);
        let denominator = select(&sum.neg(), z, is_exceptional).mul(a);
        let square = denominator.square();
        let cube = square.mul(&denominator);
        let quadratic = F::sum_of_products(&numerator, &numerator, a, &square);
        let y_squared = (F::sum_of_products(&quadratic, &numerator, b, &cube), cube);
        Self { x_numerator: numerator.mul(&square), y_squared, ratio, is_exceptional }
    }
}

/// A polynomial at each x, by Horner's rule.
#[inline(never)]
fn evaluate<F: Field, const N: usize>(polynomial: &[u64], xs: &[F; N]) -> [F; N] {
    let coefficients = polynomial.rchunks_exact(F::WORDS).map(|words| [F::from_words(words); N]);
    coefficients.reduce(|sums, next| from_fn(|i| sums[i].mul(&xs[i]).add(&next[i]))).unwrap_or([F::ZERO; N])
}
