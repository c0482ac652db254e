//! Products by the lines of a Miller loop, which have three of the six coefficients.
//!
//! A name lists the powers of w that the line has. Below, f = L + H·w, where L = l0 + l1·v + l2·v² and
//! H likewise.

use super::cubic::Terms;
use super::{Sextic, TwistField};
use millerloop_field::{Ring, Wide};

/// The products a·(b0 + b1·v) and c·(d0 + d1·v), from five products each:
///
/// ```text
/// a·(b0 + b1·v) = (a0·b0 + ξ·a2·b1) + ((a0 + a1)(b0 + b1) − a0·b0 − a1·b1)·v + (a1·b1 + a2·b0)·v²
/// ```
struct LinearProducts<E: Ring> {
    low: [E::Wide; 2],
    first_middle: E::Wide,
    second_middle: E::Wide,
    high: [E::Wide; 2],
}

impl<E: TwistField> LinearProducts<E> {
    #[inline(never)]
    fn new([a, c]: [[&E; 3]; 2], [b0, b1]: [&E; 2], [d0, d1]: [&E; 2]) -> Self {
        let v0 = &E::mul_both([a[0], b0], [c[0], d0]);
        let v1 = &E::mul_both([a[1], b1], [c[1], d1]);
        let sums = &E::mul_both([&a[0].add(a[1]), &b0.add(b1)], [&c[0].add(c[1]), &d0.add(d1)]);
        Self {
            low: E::mul_both_plus([[&a[2].mul_by_xi(), b1], [&c[2].mul_by_xi(), d1]], v0.each_ref().map(Some)),
            first_middle: sums[0].less_both(&v0[0], &v1[0]),
            second_middle: sums[1].less_both(&v0[1], &v1[1]),
            high: E::mul_both_plus([[a[2], b0], [c[2], d0]], v1.each_ref().map(Some)),
        }
    }

    #[inline(always)]
    fn terms(&self) -> [Terms<'_, E>; 2] {
        [[&self.low[0], &self.first_middle, &self.high[0]], [&self.low[1], &self.second_middle, &self.high[1]]]
    }
}

impl<E: TwistField> Sextic<E> {
    /// Multiplies by (a + b·v) + c·v·w, a line on a multiplicative twist. Karatsuba takes 13 products:
    ///
    /// ```text
    /// low  = L·(a + b·v)
    /// high = H·c·v = ξ·h2·c + h0·c·v + h1·c·v²
    /// sums = (L + H)·(a + (b + c)·v)
    /// ```
    #[inline(never)]
    pub fn mul_by_023(&mut self, a: &E, b: &E, c: &E) {
        let ([h0, h1, h2], sum) = (&self.c1.0, &self.sum_of_halves());
        let [second, third] = &E::mul_both([h0, c], [h1, c]);
        let products = &LinearProducts::new([self.c0.0.each_ref(), sum.each_ref()], [a, b], [a, &b.add_normalized(c)]);
        let [low, sums] = products.terms();
        self.assign_karatsuba(low, [&h2.mul_by_xi().mul_wide(c), second, third], sums);
    }

    /// Multiplies by a + (b + c·v)·w, a line on a divisive twist. Karatsuba takes 13 products:
    ///
    /// ```text
    /// low  = L·a
    /// high = H·(b + c·v)
    /// sums = (L + H)·((a + b) + c·v)
    /// ```
    #[inline(never)]
    pub fn mul_by_013(&mut self, a: &E, b: &E, c: &E) {
        let ([l0, l1, l2], sum) = (&self.c0.0, &self.sum_of_halves());
        let [first, second] = &E::mul_both([l0, a], [l1, a]);
        let products = &LinearProducts::new([self.c1.0.each_ref(), sum.each_ref()], [b, c], [&a.add_normalized(b), c]);
        let [high, sums] = products.terms();
        self.assign_karatsuba([first, second, &l2.mul_wide(a)], high, sums);
    }

    /// Multiplies by (a + b·v) + v·w, in 10 products:
    ///
    /// ```text
    /// L ← L·(a + b·v) + H·v²,  where H·v² = ξ·h1 + ξ·h2·v + h0·v²
    /// H ← H·(a + b·v) + L·v,   where L·v  = ξ·l2 + l0·v + l1·v²
    /// ```
    #[inline(never)]
    pub fn mul_by_monic_023(&mut self, a: &E, b: &E) {
        let products = &LinearProducts::new([self.c0.0.each_ref(), self.c1.0.each_ref()], [a, b], [a, b]);
        let ([low, high], [l0, l1, l2], [h0, h1, h2]) = (products.terms(), &mut self.c0.0, &mut self.c1.0);
        let [xi_l2, xi_h1, xi_h2] = &[l2.mul_by_xi(), h1.mul_by_xi(), h2.mul_by_xi()];
        // Each coefficient is read before its own turn.
        l2.assign_reduced_plus(low[2], Some(h0), 1);
        h0.assign_reduced_plus(high[0], Some(xi_l2), 1);
        h1.assign_reduced_plus(high[1], Some(l0), 1);
        h2.assign_reduced_plus(high[2], Some(l1), 1);
        l0.assign_reduced_plus(low[0], Some(xi_h1), 1);
        l1.assign_reduced_plus(low[1], Some(xi_h2), 1);
    }

    /// Multiplies by 1 + (b + c·v)·w, in 10 products:
    ///
    /// ```text
    /// L ← L + H·v·(b + c·v),  where H·v = ξ·h2 + h0·v + h1·v²
    /// H ← H + L·(b + c·v)
    /// ```
    #[inline(never)]
    pub fn mul_by_monic_013(&mut self, b: &E, c: &E) {
        let [h0, h1, h2] = &self.c1.0;
        let factors = [[&h2.mul_by_xi().normalize(), h0, h1], self.c0.0.each_ref()];
        let products = &LinearProducts::new(factors, [b, c], [b, c]);
        for (half, terms) in [&mut self.c0, &mut self.c1].into_iter().zip(products.terms()) {
            half.0.iter_mut().zip(terms).for_each(|(coefficient, term)| coefficient.assign_reduced_plus_self(term, 1));
        }
    }
}
