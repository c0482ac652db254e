//! The top of the tower.

use super::cubic::{Terms, mul_wide};
use super::{Cubic, TwistField};
use millerloop_field::{Choice, Wide};

/// c0 + c1·w, where w² = v: the field that pairings take their values in.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sextic<E> {
    /// The coefficients of 1, w² and w⁴.
    pub c0: Cubic<E>,
    /// The coefficients of w, w³ and w⁵.
    pub c1: Cubic<E>,
}

impl<E: TwistField> Sextic<E> {
    /// The neutral element of `mul`.
    pub const ONE: Self = Self { c0: Cubic::ONE, c1: Cubic::ZERO };

    /// The coefficient of w^`power`.
    #[inline]
    pub fn coefficient(&self, power: usize) -> &E {
        &[&self.c0, &self.c1][power % 2].0[power / 2]
    }

    /// The coefficient of w^`power`.
    #[inline]
    pub fn coefficient_mut(&mut self, power: usize) -> &mut E {
        &mut (if power.is_multiple_of(2) { &mut self.c0 } else { &mut self.c1 }).0[power / 2]
    }

    /// Finishes Karatsuba's product (a0 + a1·w)(b0 + b1·w) = (low + v·high) + (sums − low − high)·w,
    /// from low = a0·b0, high = a1·b1 and sums = (a0 + a1)(b0 + b1).
    ///
    /// Multiplying by v moves each coefficient up one place, and the top one to the bottom, times ξ.
    #[inline(never)]
    pub(super) fn assign_karatsuba(&mut self, low: Terms<E>, high: Terms<E>, sums: Terms<E>) {
        let ([l0, l1, l2], [h0, h1, h2]) = (&mut self.c0.0, &mut self.c1.0);
        E::assign_both([l0, h0], &E::plus_xi_times::<1>(low[0], high[2]), &sums[0].less_both(low[0], high[0]));
        E::assign_both([l1, h1], &low[1].plus(high[0]), &sums[1].less_both(low[1], high[1]));
        E::assign_both([l2, h2], &low[2].plus(high[1]), &sums[2].less_both(low[2], high[2]));
    }

    /// Normalised, as products in Fp2 share work only if their factors are small.
    #[inline(always)]
    pub(super) fn sum_of_halves(&self) -> [E; 3] {
        self.c0.add_normalized(&self.c1)
    }

    /// The product.
    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        let mut product = *self;
        product.mul_assign(other);
        product
    }

    /// The product in place, from three cubic products.
    #[inline(never)]
    pub fn mul_assign(&mut self, other: &Self) {
        let (low, high) = (&mul_wide(&self.c0.0, &other.c0.0), &mul_wide(&self.c1.0, &other.c1.0));
        let sums = &mul_wide(&self.sum_of_halves(), &other.sum_of_halves());
        self.assign_karatsuba(low.each_ref(), high.each_ref(), sums.each_ref());
    }

    /// The square in place, from two cubic products:
    ///
    /// ```text
    /// m = c0·c1
    /// o = (c0 + c1)(c0 + v·c1) = c0² + v·c1² + m + v·m
    /// (c0 + c1·w)² = (o − m − v·m) + 2m·w,  where v·m = ξ·m2 + m0·v + m1·v²
    /// ```
    #[inline(never)]
    pub fn square_assign(&mut self) {
        let ([l0, l1, l2], [h0, h1, h2]) = (&self.c0.0, &self.c1.0);
        let twisted = &[l0.add_normalized(&h2.mul_by_xi()), l1.add_normalized(h0), l2.add_normalized(h1)];
        let [o0, o1, o2] = &mul_wide(&self.sum_of_halves(), twisted);
        let [m0, m1, m2] = &mul_wide(&self.c0.0, &self.c1.0);
        let ([l0, l1, l2], [h0, h1, h2]) = (&mut self.c0.0, &mut self.c1.0);
        E::assign_both([l0, h0], &o0.less(&E::plus_xi_times::<1>(m0, m2)), &m0.times::<2>());
        E::assign_both([l1, h1], &o1.less_both(m1, m0), &m1.times::<2>());
        E::assign_both([l2, h2], &o2.less_both(m2, m1), &m2.times::<2>());
    }

    /// The power by the size of the cubic subfield; in the cyclotomic subgroup, the inverse.
    #[inline(never)]
    pub fn conjugate(&self) -> Self {
        Self { c0: self.c0, c1: self.c1.neg() }
    }

    /// (c0 − c1·w) / (c0² − v·c1²). Zero gives zero.
    #[inline(never)]
    pub fn invert(&self) -> Self {
        let minus_c1 = self.c1.neg();
        let inverse_norm = self.c0.mul(&self.c0).add(&self.c1.mul(&minus_c1).mul_by_v()).invert();
        Self { c0: self.c0.mul(&inverse_norm), c1: minus_c1.mul(&inverse_norm) }
    }

    /// The p-th power: Σ aₖ·w^k becomes Σ aₖ^p·ξ^(k(p − 1)/6)·w^k.
    #[inline(never)]
    pub fn frobenius(&self) -> Self {
        let mut image = *self;
        image.c0.0[0] = self.c0.0[0].frobenius();
        for (power, factor) in (1..6).zip(E::FROBENIUS) {
            image
                .coefficient_mut(power)
                .assign_reduced(&self.coefficient(power).frobenius().mul_wide(&E::from_words(factor)));
        }
        image
    }

    /// The power by p^`count`, for a positive `count`.
    pub fn frobenius_times(&self, count: usize) -> Self {
        (1..count).fold(self.frobenius(), |image, _| image.frobenius())
    }

    /// The power by the size of E.
    pub fn frobenius_over_base(&self) -> Self {
        self.frobenius_times(E::DEGREE)
    }

    /// Whether every coefficient is zero.
    pub fn is_zero(&self) -> Choice {
        self.c0.is_zero() & self.c1.is_zero()
    }

    /// Whether the two are the same element.
    #[inline(never)]
    pub fn equals(&self, other: &Self) -> Choice {
        self.c0.sub(&other.c0).is_zero() & self.c1.sub(&other.c1).is_zero()
    }

    /// Becomes `other` if `choice` is set.
    pub fn assign_if(&mut self, other: &Self, choice: Choice) {
        self.c0.assign_if(&other.c0, choice);
        self.c1.assign_if(&other.c1, choice);
    }
}
