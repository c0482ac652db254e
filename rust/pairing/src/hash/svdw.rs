//! The Shallue–van de Woestijne map to y² = g(x) = x³ + b (RFC 9380, section 6.6.1).
//!
//! The RFC tests two values of g for squareness and then takes a root. Here two roots do it all:
//! g(x₁)·g(x₂)·g(x₃) is a known square, so the third root follows from the other two.

use super::{Map, with_sign_of};
use crate::sqrt::{NonResidue, RootTables, select, sqrt_ratio};
use crate::tower::CoordinateField;

/// The constants of the map onto one curve.
pub struct Svdw {
    /// The curve's b.
    pub b: &'static [u64],
    /// The RFC's Z.
    pub z: &'static [u64],
    /// The RFC's c1.
    pub g_of_z: &'static [u64],
    /// c2.
    pub midpoint: &'static [u64],
    /// c3.
    pub spread: &'static [u64],
    /// √c4.
    pub third_x_factor: &'static [u64],
    /// 1 / (ζ·g(Z)).
    pub third_y_factor: &'static [u64],
    /// Any non-square ζ.
    pub zeta: NonResidue,
}

impl Map for Svdw {
    fn map<F: CoordinateField>(&self, u: &F, tables: &RootTables) -> [F; 3] {
        let z = F::from_words(self.z);
        let scaled = u.square().mul(&F::from_words(self.g_of_z));
        let (plus, minus) = (F::ONE.add(&scaled), F::ONE.sub(&scaled));

        // x₁ and x₂ over one denominator. If that vanishes, the RFC's candidates are −Z/2 and Z.
        let denominator = plus.mul(&minus);
        let is_exceptional = denominator.is_zero();
        let denominator = select(&denominator, &F::ONE, is_exceptional);
        let centre = denominator.mul(&F::from_words(self.midpoint));
        let offset = select(&u.mul(&minus).mul(&F::from_words(self.spread)), &F::ZERO, is_exceptional);
        let numerators = [centre.sub(&offset), select(&centre.add(&offset), &z, is_exceptional)];

        let square = denominator.square();
        let cube = square.mul(&denominator);
        let constant = cube.mul(&F::from_words(self.b));
        let roots = numerators.map(|x| sqrt_ratio(&x.square().mul(&x).add(&constant), &cube, &self.zeta, tables));
        let inverse = square.mul(&roots[0].inverse_denominator);

        // x₃ = Z + t², and g(x₃) = t⁶·g(x₁)·g(x₂) / g(Z)².
        let t = plus.square().mul(&inverse).mul(&F::from_words(self.third_x_factor));
        let t_squared = t.square();
        let mut x = z.add(&t_squared);
        let mut y = t_squared.mul(&t).mul(&roots[0].root.mul(&roots[1].root)).mul(&F::from_words(self.third_y_factor));
        for (numerator, root) in numerators.iter().zip(&roots).rev() {
            x.assign_if(&numerator.mul(&inverse), root.is_square);
            y.assign_if(&root.root, root.is_square);
        }
        [x, with_sign_of(u, &y), F::ONE]
    }
}
