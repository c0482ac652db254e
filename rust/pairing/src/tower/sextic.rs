use super::cubic::{LinearProducts, Terms, mul_wide};
use super::{Cubic, TwistField};
use millerloop_field::{Choice, Wide};

/// c0 + c1·w, where w² = v: the field that pairings take their values in.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sextic<E> {
    pub c0: Cubic<E>,
    pub c1: Cubic<E>,
}

impl<E: TwistField> Sextic<E> {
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

    /// Finishes a Karatsuba product from those of the low halves, the high halves and their sums.
    #[inline(never)]
    fn assign_karatsuba(&mut self, low: Terms<E>, high: Terms<E>, sums: Terms<E>) {
        let ([l0, l1, l2], [h0, h1, h2]) = (&mut self.c0.0, &mut self.c1.0);
        E::assign_both([l0, h0], &E::plus_xi_times::<1>(low[0], high[2]), &sums[0].less_both(low[0], high[0]));
        E::assign_both([l1, h1], &low[1].plus(high[0]), &sums[1].less_both(low[1], high[1]));
        E::assign_both([l2, h2], &low[2].plus(high[1]), &sums[2].less_both(low[2], high[2]));
    }

    /// Normalised, as products in Fp2 share work only if their factors are small.
    #[inline(always)]
    fn sum_of_halves(&self) -> [E; 3] {
        self.c0.add_normalized(&self.c1)
    }

    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        let mut product = *self;
        product.mul_assign(other);
        product
    }

    #[inline(never)]
    pub fn mul_assign(&mut self, other: &Self) {
        let (low, high) = (&mul_wide(&self.c0.0, &other.c0.0), &mul_wide(&self.c1.0, &other.c1.0));
        let sums = &mul_wide(&self.sum_of_halves(), &other.sum_of_halves());
        self.assign_karatsuba(low.each_ref(), high.each_ref(), sums.each_ref());
    }

    /// (c0 + c1)(c0 + v·c1) = c0² + v·c1² + (1 + v)·c0·c1: two cubic products.
    #[inline(never)]
    pub fn square_assign(&mut self) {
        let ([l0, l1, l2], [h0, h1, h2]) = (&self.c0.0, &self.c1.0);
        let twisted = &[l0.combine(1, &h2.mul_by_xi(), 1), l1.combine(1, h0, 1), l2.combine(1, h1, 1)];
        let [o0, o1, o2] = &mul_wide(&self.sum_of_halves(), twisted);
        let [m0, m1, m2] = &mul_wide(&self.c0.0, &self.c1.0);
        let ([l0, l1, l2], [h0, h1, h2]) = (&mut self.c0.0, &mut self.c1.0);
        E::assign_both([l0, h0], &o0.less(&E::plus_xi_times::<1>(m0, m2)), &m0.times::<2>());
        E::assign_both([l1, h1], &o1.less_both(m1, m0), &m1.times::<2>());
        E::assign_both([l2, h2], &o2.less_both(m2, m1), &m2.times::<2>());
    }

    /// Multiplies by a + b·w² + c·w³, a line on a multiplicative twist: 13 products.
    #[inline(never)]
    pub fn mul_by_023(&mut self, a: &E, b: &E, c: &E) {
        let ([h0, h1, h2], sum) = (&self.c1.0, &self.sum_of_halves());
        let [second, third] = &E::mul_both([h0, c], [h1, c]);
        let products = &LinearProducts::new([self.c0.0.each_ref(), sum.each_ref()], [a, b], [a, &b.combine(1, c, 1)]);
        let [low, sums] = products.terms();
        self.assign_karatsuba(low, [&h2.mul_by_xi().mul_wide(c), second, third], sums);
    }

    /// Multiplies by a + b·w + c·w³, a line on a divisive twist: 13 products.
    #[inline(never)]
    pub fn mul_by_013(&mut self, a: &E, b: &E, c: &E) {
        let ([l0, l1, l2], sum) = (&self.c0.0, &self.sum_of_halves());
        let [first, second] = &E::mul_both([l0, a], [l1, a]);
        let products = &LinearProducts::new([self.c1.0.each_ref(), sum.each_ref()], [b, c], [&a.combine(1, b, 1), c]);
        let [high, sums] = products.terms();
        self.assign_karatsuba([first, second, &l2.mul_wide(a)], high, sums);
    }

    /// Multiplies by a + b·w² + w³: 10 products.
    #[inline(never)]
    pub fn mul_by_monic_023(&mut self, a: &E, b: &E) {
        let products = &LinearProducts::new([self.c0.0.each_ref(), self.c1.0.each_ref()], [a, b], [a, b]);
        let ([low, high], [l0, l1, l2], [h0, h1, h2]) = (products.terms(), &mut self.c0.0, &mut self.c1.0);
        let wrapped = &[l2.mul_by_xi(), h1.mul_by_xi(), h2.mul_by_xi()];
        // Each coefficient is read before its own turn.
        l2.assign_reduced_plus(low[2], Some(h0), 1);
        h0.assign_reduced_plus(high[0], Some(&wrapped[0]), 1);
        h1.assign_reduced_plus(high[1], Some(l0), 1);
        h2.assign_reduced_plus(high[2], Some(l1), 1);
        l0.assign_reduced_plus(low[0], Some(&wrapped[1]), 1);
        l1.assign_reduced_plus(low[1], Some(&wrapped[2]), 1);
    }

    /// Multiplies by 1 + b·w + c·w³: 10 products.
    #[inline(never)]
    pub fn mul_by_monic_013(&mut self, b: &E, c: &E) {
        let [h0, h1, h2] = &self.c1.0;
        let factors = [[&h2.mul_by_xi().normalize(), h0, h1], self.c0.0.each_ref()];
        let products = &LinearProducts::new(factors, [b, c], [b, c]);
        for (half, terms) in [&mut self.c0, &mut self.c1].into_iter().zip(products.terms()) {
            half.0.iter_mut().zip(terms).for_each(|(coefficient, term)| coefficient.assign_reduced_plus_self(term, 1));
        }
    }

    /// The power by the size of the cubic subfield; in the cyclotomic subgroup, the inverse.
    #[inline(never)]
    pub fn conjugate(&self) -> Self {
        Self { c0: self.c0, c1: self.c1.neg() }
    }

    /// Zero gives zero.
    #[inline(never)]
    pub fn invert(&self) -> Self {
        let minus_c1 = self.c1.neg();
        let inverse_norm = self.c0.mul(&self.c0).add(&self.c1.mul(&minus_c1).mul_by_v()).invert();
        Self { c0: self.c0.mul(&inverse_norm), c1: minus_c1.mul(&inverse_norm) }
    }

    /// The p-th power.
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

    /// The power by the size of E.
    pub fn frobenius_over_base(&self) -> Self {
        if E::DEGREE == 1 { self.frobenius() } else { self.frobenius().frobenius() }
    }

    pub fn is_zero(&self) -> Choice {
        self.c0.is_zero() & self.c1.is_zero()
    }

    #[inline(never)]
    pub fn equals(&self, other: &Self) -> Choice {
        self.c0.sub(&other.c0).is_zero() & self.c1.sub(&other.c1).is_zero()
    }

    pub fn assign_if(&mut self, other: &Self, choice: Choice) {
        self.c0.assign_if(&other.c0, choice);
        self.c1.assign_if(&other.c1, choice);
    }
}
