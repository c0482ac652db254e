//! The simplified Shallue–van de Woestijne–Ulas map, through an isogeny (RFC 9380, section 6.6.3).

use super::{Map, with_sign_of};
use crate::sqrt::{NonResidue, RootTables, select, sqrt_ratio};
use crate::tower::CoordinateField;
use millerloop_field::Field;

/// The map onto y² = x³ + ax + b, and the isogeny (x, y) ↦ (N / h², y·M / h³) from there.
/// Polynomials have their lowest coefficient first.
pub struct Sswu {
    /// The a of the isogenous curve.
    pub a: &'static [u64],
    /// Its b.
    pub b: &'static [u64],
    /// The RFC's Z.
    pub z: NonResidue,
    /// h.
    pub kernel: &'static [u64],
    /// N.
    pub x_numerator: &'static [u64],
    /// M.
    pub y_numerator: &'static [u64],
}

impl Map for Sswu {
    fn map<F: CoordinateField>(&self, u: &F, tables: &RootTables) -> [F; 3] {
        let [a, b, z] = [self.a, self.b, self.z.value].map(F::from_words);

        // The first x, as a fraction. If it is not on the curve, its product with Z·u² is.
        let ratio = u.square().mul(&z);
        let sum = ratio.square().add(&ratio);
        let is_exceptional = sum.is_zero();
        let numerator = sum.add(&F::ONE).mul(&b);
        let denominator = select(&sum.neg(), &z, is_exceptional).mul(&a);

        let square = denominator.square();
        let cube = square.mul(&denominator);
        let quadratic = F::sum_of_products(&numerator, &numerator, &a, &square);
        let root = sqrt_ratio(&F::sum_of_products(&quadratic, &numerator, &b, &cube), &cube, &self.z, tables);
        let x = numerator.mul(&square).mul(&root.inverse_denominator);
        let x = select(&x.mul(&ratio), &x, root.is_square);
        let y = with_sign_of(u, &select(&root.root.mul(u).mul(&ratio), &root.root, root.is_square));

        let x_squared = x.square();
        let powers = [x, x_squared, x_squared.mul(&x), x_squared.square()];
        let kernel = evaluate(self.kernel, &powers);
        // gnark's Z for G1 of BLS12-377 and BW6-761 leaves the exceptional inputs without an image.
        let is_identity = kernel.is_zero() | (is_exceptional & !root.is_square);
        let kernel = select(&kernel, &F::ZERO, is_identity);
        [
            evaluate(self.x_numerator, &powers).mul(&kernel),
            select(&evaluate(self.y_numerator, &powers).mul(&y), &F::ONE, is_identity),
            kernel.square().mul(&kernel),
        ]
    }
}

/// Horner's rule in x⁴, from x … x⁴, so that four coefficients share a reduction.
#[inline(never)]
fn evaluate<F: Field>(polynomial: &[u64], powers: &[F; 4]) -> F {
    polynomial.chunks(powers.len() * F::WORDS).rfold(F::ZERO, |high, block| {
        let (constant, rest) = block.split_at(F::WORDS);
        let mut sum = high.mul_wide(&powers[3]);
        for (coefficient, power) in rest.chunks_exact(F::WORDS).zip(powers) {
            F::from_words(coefficient).mul_add_to(power, &mut sum);
        }
        F::reduce_plus(&sum, &F::from_words(constant), 1)
    })
}
