use super::TwistField;
use millerloop_field::{Choice, Wide};

/// c0 + c1·v + c2·v², where v³ = ξ.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Cubic<E>(pub [E; 3]);

/// An unreduced [`Cubic`].
#[derive(Clone, Copy)]
pub struct CubicWide<E: TwistField>(pub [E::Wide; 3]);

impl<E: TwistField> Cubic<E> {
    pub const ZERO: Self = Self([E::ZERO; 3]);
    pub const ONE: Self = Self([E::ONE, E::ZERO, E::ZERO]);

    #[inline(never)]
    pub fn add(&self, other: &Self) -> Self {
        let (a, b) = (&self.0, &other.0);
        Self([a[0].add(&b[0]), a[1].add(&b[1]), a[2].add(&b[2])])
    }

    #[inline(never)]
    pub fn sub(&self, other: &Self) -> Self {
        let (a, b) = (&self.0, &other.0);
        Self([a[0].sub(&b[0]), a[1].sub(&b[1]), a[2].sub(&b[2])])
    }

    /// The sum with its carries settled, for use in several products.
    #[inline(never)]
    pub fn add_normalized(&self, other: &Self) -> Self {
        let (a, b) = (&self.0, &other.0);
        Self([a[0].combine(1, &b[0], 1), a[1].combine(1, &b[1], 1), a[2].combine(1, &b[2], 1)])
    }

    #[inline(never)]
    pub fn neg(&self) -> Self {
        Self([self.0[0].neg(), self.0[1].neg(), self.0[2].neg()])
    }

    #[inline(never)]
    pub fn mul_by_v(&self) -> Self {
        Self([self.0[2].mul_by_xi(), self.0[0], self.0[1]])
    }

    #[inline(never)]
    pub fn mul_by_base(&self, factor: &E) -> Self {
        Self([self.0[0].mul(factor), self.0[1].mul(factor), self.0[2].mul(factor)])
    }

    /// Karatsuba: six products.
    #[inline(never)]
    pub fn mul_wide(&self, other: &Self) -> CubicWide<E> {
        let (a, b) = (&self.0, &other.0);
        let (v0, v1, v2) = (a[0].mul_wide(&b[0]), a[1].mul_wide(&b[1]), a[2].mul_wide(&b[2]));
        CubicWide([
            E::plus_xi_times::<1>(&v0, &a[1].add(&a[2]).mul_wide(&b[1].add(&b[2])).less_both(&v1, &v2)),
            E::plus_xi_times::<1>(&a[0].add(&a[1]).mul_wide(&b[0].add(&b[1])).less_both(&v0, &v1), &v2),
            a[0].add(&a[2]).mul_plus(&b[0].add(&b[2]), &v1).less_both(&v0, &v2),
        ])
    }

    /// The product with b0 + b1·v: five products.
    #[inline(never)]
    pub fn mul_by_linear_wide(&self, b0: &E, b1: &E) -> CubicWide<E> {
        let a = &self.0;
        let (v0, v1) = (a[0].mul_wide(b0), a[1].mul_wide(b1));
        CubicWide([
            a[2].mul_by_xi().mul_plus(b1, &v0),
            a[0].add(&a[1]).mul_wide(&b0.add(b1)).less_both(&v0, &v1),
            a[2].mul_plus(b0, &v1),
        ])
    }

    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        self.mul_wide(other).reduce()
    }

    /// The adjugate over the norm (Scott, 2006/371, section 3.2). Zero gives zero.
    #[inline(never)]
    pub fn invert(&self) -> Self {
        let [a0, a1, a2] = &self.0;
        let xi_a2 = a2.mul_by_xi();
        let adjugate = Self([
            E::sum_of_products(a0, a0, &a1.neg(), &xi_a2),
            E::sum_of_products(a2, &xi_a2, &a0.neg(), a1),
            E::sum_of_products(a1, a1, &a0.neg(), a2),
        ]);
        let norm = xi_a2.mul_plus(&adjugate.0[1], &a0.mul_wide(&adjugate.0[0]));
        let norm = a1.mul_by_xi().mul_plus(&adjugate.0[2], &norm);
        adjugate.mul_by_base(&E::reduce(&norm).invert())
    }

    #[inline(never)]
    pub fn is_zero(&self) -> Choice {
        self.0[0].is_zero() & self.0[1].is_zero() & self.0[2].is_zero()
    }

    #[inline(never)]
    pub fn assign_if(&mut self, other: &Self, choice: Choice) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            own.assign_if(other, choice);
        }
    }
}

impl<E: TwistField> CubicWide<E> {
    #[inline(always)]
    pub fn reduce(&self) -> Cubic<E> {
        Cubic([E::reduce(&self.0[0]), E::reduce(&self.0[1]), E::reduce(&self.0[2])])
    }

    /// `self − first − second`, reduced.
    #[inline(always)]
    pub fn reduce_less_both(&self, first: &Self, second: &Self) -> Cubic<E> {
        let (a, b, c) = (&self.0, &first.0, &second.0);
        Cubic([
            E::reduce(&a[0].less_both(&b[0], &c[0])),
            E::reduce(&a[1].less_both(&b[1], &c[1])),
            E::reduce(&a[2].less_both(&b[2], &c[2])),
        ])
    }

    /// `self + v·term`, reduced.
    #[inline(always)]
    pub fn reduce_plus_v_times(&self, term: &Self) -> Cubic<E> {
        let (a, b) = (&self.0, &term.0);
        Cubic([
            E::reduce(&E::plus_xi_times::<1>(&a[0], &b[2])),
            E::reduce(&a[1].combine::<1, 1>(&b[0])),
            E::reduce(&a[2].combine::<1, 1>(&b[1])),
        ])
    }
}
