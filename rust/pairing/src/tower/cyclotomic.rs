//! Squaring in the cyclotomic subgroup, of order q² − q + 1 for q the size of E.
//!
//! Karabina (2010/542) writes an element as (g0 + g1·s) + (g2 + g3·s)·w + (g4 + g5·s)·w², with
//! s = w³. The names g0 … g5 here are his.

use super::{Cubic, Sextic, TwistField};
use crate::limits::MAX_COMPRESSED_POWERS;
use millerloop_field::{Additive, Choice, Wide, batch_invert};

/// 3·(a² + ξ·b²).
#[inline(never)]
fn sum_of_squares<E: TwistField>(a: &E, b: &E) -> E::Wide {
    E::plus_xi_times::<3>(&a.square_wide(), &b.square_wide())
}

/// Two thirds of a Granger–Scott squaring (2009/565, section 3.2), which need nothing of the rest:
///
/// ```text
/// g2 ← 6ξ·g4·g5 + 2g2        g3 ← 3(g4² + ξ·g5²) − 2g3
/// g5 ← 6·g2·g3 + 2g5         g4 ← 3(g2² + ξ·g3²) − 2g4
/// ```
#[inline(never)]
fn square_compressed<E: TwistField>([g2, g3, g4, g5]: [&mut E; 4]) {
    let [twisted, plain] = &E::mul_both([g4, &g5.mul_by_xi()], [g2, g3]);
    let (for_g3, for_g4) = (&sum_of_squares(g4, g5), &sum_of_squares(g2, g3));
    g2.assign_reduced_plus_self(&twisted.times::<6>(), 2);
    g3.assign_reduced_plus_self(for_g3, -2);
    g4.assign_reduced_plus_self(for_g4, -2);
    g5.assign_reduced_plus_self(&plain.times::<6>(), 2);
}

/// The four coefficients that squaring maps among themselves.
#[derive(Clone, Copy)]
pub struct Compressed<E> {
    g2: E,
    g3: E,
    g4: E,
    g5: E,
}

#[derive(Clone, Copy)]
struct Fraction<E> {
    numerator: E,
    denominator: E,
}

impl<E: TwistField> Compressed<E> {
    /// Drops g0 and g1 from an element of the cyclotomic subgroup.
    pub fn new(f: &Sextic<E>) -> Self {
        Self { g2: f.c1.0[0], g3: f.c0.0[2], g4: f.c0.0[1], g5: f.c1.0[2] }
    }

    /// Squares in place.
    pub fn square_assign(&mut self) {
        square_compressed([&mut self.g2, &mut self.g3, &mut self.g4, &mut self.g5]);
    }

    /// g1 = (3g4² + ξ·g5² − 2g3) / 4g2, or 2g4·g5 / g3 if g2 is zero. Both parts of the fraction are
    /// zero only for the identity, where g1 is zero.
    fn g1_fraction(&self) -> Fraction<E> {
        let Self { g2, g3, g4, g5 } = self;
        let numerator = E::plus_xi_times::<1>(&g4.scale(3).mul_wide(g4), &g5.square_wide());
        let (mut numerator, mut denominator) = (E::reduce_plus(&numerator, g3, -2), g2.scale(4));
        let degenerate = g2.is_zero();
        numerator.assign_if(&g4.double().mul(g5), degenerate);
        denominator.assign_if(g3, degenerate);
        Fraction { numerator, denominator }
    }

    /// g0 = ξ·(2g1² + g2·g5 − 3g3·g4) + 1.
    fn with_g1(&self, g1: E) -> Sextic<E> {
        let Self { g2, g3, g4, g5 } = self;
        let sum = g3.scale(-3).mul_plus(g4, &g2.mul_plus(g5, &g1.double().mul_wide(&g1)));
        let g0 = E::reduce(&sum).mul_by_xi().add_normalized(&E::ONE);
        Sextic { c0: Cubic([g0, *g4, *g3]), c1: Cubic([*g2, g1, *g5]) }
    }

    /// Decompresses the elements with one inversion, and hands them to `visit` in order.
    #[inline(never)]
    pub fn decompress_each(batch: &[Self], mut visit: impl FnMut(&Sextic<E>)) {
        let mut fractions = [Fraction { numerator: E::ZERO, denominator: E::ZERO }; MAX_COMPRESSED_POWERS];
        let mut norms = [E::Prime::ZERO; MAX_COMPRESSED_POWERS];
        for (i, element) in batch.iter().enumerate() {
            fractions[i] = element.g1_fraction();
            norms[i] = fractions[i].denominator.norm();
        }
        batch_invert(&mut norms[..batch.len()]);
        for (i, element) in batch.iter().enumerate() {
            let Fraction { numerator, denominator } = &fractions[i];
            visit(&element.with_g1(numerator.mul(&denominator.invert_with(&norms[i]))));
        }
    }
}

impl<E: TwistField> Sextic<E> {
    /// Squares an element of the cyclotomic subgroup: the compressed part, and
    ///
    /// ```text
    /// g0 ← 3(g0² + ξ·g1²) − 2g0        g1 ← 6·g0·g1 + 2g1
    /// ```
    #[inline(never)]
    pub fn cyclotomic_square_assign(&mut self) {
        let ([g0, g4, g3], [g2, g1, g5]) = (&mut self.c0.0, &mut self.c1.0);
        let (for_g0, for_g1) = (&sum_of_squares(g0, g1), &g0.scale(6).mul_wide(g1));
        g0.assign_reduced_plus_self(for_g0, -2);
        g1.assign_reduced_plus_self(for_g1, 2);
        square_compressed([g2, g3, g4, g5]);
    }

    /// The power (q³ − 1)(q + 1), which maps any unit into the cyclotomic subgroup.
    #[inline(never)]
    pub fn to_cyclotomic(&self) -> Self {
        let unitary = self.conjugate().mul(&self.invert());
        unitary.frobenius_over_base().mul(&unitary)
    }

    /// Whether f^(q² + 1) = f^q, and f is not zero.
    #[inline(never)]
    pub fn is_cyclotomic(&self) -> Choice {
        let image = self.frobenius_over_base();
        image.frobenius_over_base().mul(self).equals(&image) & !self.is_zero()
    }
}
