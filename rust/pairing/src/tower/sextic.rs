use super::{Cubic, CubicWide, TwistField};
use millerloop_field::Choice;
use millerloop_field::in_place::overwrite;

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
    fn from_karatsuba(low: &CubicWide<E>, high: &CubicWide<E>, sums: &CubicWide<E>) -> Self {
        Self { c0: low.reduce_plus_v_times(high), c1: sums.reduce_less_both(low, high) }
    }

    #[inline(never)]
    fn karatsuba_products(&self, other: &Self) -> [CubicWide<E>; 3] {
        [
            self.c0.mul_wide(&other.c0),
            self.c1.mul_wide(&other.c1),
            self.c0.add(&self.c1).mul_wide(&other.c0.add_normalized(&other.c1)),
        ]
    }

    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        let [low, high, sums] = &self.karatsuba_products(other);
        Self::from_karatsuba(low, high, sums)
    }

    #[inline(never)]
    pub fn mul_assign(&mut self, other: &Self) {
        let [low, high, sums] = &self.karatsuba_products(other);
        overwrite(self, || Self::from_karatsuba(low, high, sums));
    }

    /// (c0 + c1)(c0 + v·c1) = c0² + v·c1² + (1 + v)·c0·c1: two cubic products.
    #[inline(never)]
    pub fn square(&self) -> Self {
        let (c0, c1) = (&self.c0, &self.c1);
        let twisted = Cubic([
            c0.0[0].combine(1, &c1.0[2].mul_by_xi(), 1),
            c0.0[1].combine(1, &c1.0[0], 1),
            c0.0[2].combine(1, &c1.0[1], 1),
        ]);
        let outer = c0.add(c1).mul_wide(&twisted);
        let [m0, m1, m2] = &c0.mul(c1).0;
        Self {
            c0: Cubic([
                E::reduce_plus(&outer.0[0], &m0.add(&m2.mul_by_xi()), -1),
                E::reduce_plus(&outer.0[1], &m1.add(m0), -1),
                E::reduce_plus(&outer.0[2], &m2.add(m1), -1),
            ]),
            c1: Cubic([m0.combine(1, m0, 1), m1.combine(1, m1, 1), m2.combine(1, m2, 1)]),
        }
    }

    /// The product with a + b·w² + c·w³, a line on a multiplicative twist: 13 products.
    #[inline(never)]
    pub fn mul_by_023(&self, a: &E, b: &E, c: &E) -> Self {
        let [h0, h1, h2] = &self.c1.0;
        Self::from_karatsuba(
            &self.c0.mul_by_linear_wide(a, b),
            &CubicWide([h2.mul_by_xi().mul_wide(c), h0.mul_wide(c), h1.mul_wide(c)]),
            &self.c0.add(&self.c1).mul_by_linear_wide(a, &b.combine(1, c, 1)),
        )
    }

    /// The product with a + b·w + c·w³, a line on a divisive twist: 13 products.
    #[inline(never)]
    pub fn mul_by_013(&self, a: &E, b: &E, c: &E) -> Self {
        let [l0, l1, l2] = &self.c0.0;
        Self::from_karatsuba(
            &CubicWide([l0.mul_wide(a), l1.mul_wide(a), l2.mul_wide(a)]),
            &self.c1.mul_by_linear_wide(b, c),
            &self.c0.add(&self.c1).mul_by_linear_wide(&a.combine(1, b, 1), c),
        )
    }

    /// The product with a + b·w² + w³: 10 products.
    #[inline(never)]
    pub fn mul_by_monic_023(&self, a: &E, b: &E) -> Self {
        let ([l0, l1, l2], [h0, h1, h2]) = (&self.c0.0, &self.c1.0);
        Self {
            c0: reduce_plus(&self.c0.mul_by_linear_wide(a, b), [&h1.mul_by_xi(), &h2.mul_by_xi(), h0]),
            c1: reduce_plus(&self.c1.mul_by_linear_wide(a, b), [&l2.mul_by_xi(), l0, l1]),
        }
    }

    /// The product with 1 + b·w + c·w³: 10 products.
    #[inline(never)]
    pub fn mul_by_monic_013(&self, b: &E, c: &E) -> Self {
        Self {
            c0: reduce_plus(&self.c1.mul_by_v().mul_by_linear_wide(b, c), self.c0.0.each_ref()),
            c1: reduce_plus(&self.c0.mul_by_linear_wide(b, c), self.c1.0.each_ref()),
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
        let inverse_norm = self.c0.mul_wide(&self.c0).reduce_plus_v_times(&self.c1.mul_wide(&minus_c1)).invert();
        Self { c0: self.c0.mul(&inverse_norm), c1: minus_c1.mul(&inverse_norm) }
    }

    /// The p-th power.
    #[inline(never)]
    pub fn frobenius(&self) -> Self {
        let mut image = *self;
        image.c0.0[0] = self.c0.0[0].frobenius();
        for (power, factor) in (1..6).zip(E::FROBENIUS) {
            *image.coefficient_mut(power) = self.coefficient(power).frobenius().mul(&E::from_words(factor));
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

#[inline(always)]
fn reduce_plus<E: TwistField>(wide: &CubicWide<E>, addend: [&E; 3]) -> Cubic<E> {
    Cubic([
        E::reduce_plus(&wide.0[0], addend[0], 1),
        E::reduce_plus(&wide.0[1], addend[1], 1),
        E::reduce_plus(&wide.0[2], addend[2], 1),
    ])
}
