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
        let mut product = CubicWide([
            a[0].mul_wide(&b[0]),
            a[0].add(&a[1]).mul_wide(&b[0].add(&b[1])),
            a[0].add(&a[2]).mul_wide(&b[0].add(&b[2])),
        ]);
        let [c0, c1, c2] = &mut product.0;
        let (v1, v2) = (a[1].mul_wide(&b[1]), a[2].mul_wide(&b[2]));
        let mut cube_term = a[1].add(&a[2]).mul_wide(&b[1].add(&b[2]));
        cube_term.sub_both(&v1, &v2);
        Wide::sub_both(c1, c0, &v1);
        E::add_xi_times(c1, &v2);
        Wide::sub_both(c2, c0, &v2);
        c2.add_assign(&v1);
        E::add_xi_times(c0, &cube_term);
        product
    }

    /// The product with b0 + b1·v: five products.
    #[inline(never)]
    pub fn mul_by_linear_wide(&self, b0: &E, b1: &E) -> CubicWide<E> {
        let a = &self.0;
        let mut product = CubicWide([a[0].mul_wide(b0), a[0].add(&a[1]).mul_wide(&b0.add(b1)), a[1].mul_wide(b1)]);
        let [c0, c1, c2] = &mut product.0;
        Wide::sub_both(c1, c0, c2);
        a[2].mul_by_xi().mul_add_to(b1, c0);
        a[2].mul_add_to(b0, c2);
        product
    }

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
        let mut norm = a0.mul_wide(&adjugate.0[0]);
        xi_a2.mul_add_to(&adjugate.0[1], &mut norm);
        a1.mul_by_xi().mul_add_to(&adjugate.0[2], &mut norm);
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

    pub fn sub_both(&mut self, first: &Self, second: &Self) {
        for i in 0..3 {
            self.0[i].sub_both(&first.0[i], &second.0[i]);
        }
    }

    /// Adds v·`term`.
    pub fn add_v_times(&mut self, term: &Self) {
        E::add_xi_times(&mut self.0[0], &term.0[2]);
        self.0[1].add_assign(&term.0[0]);
        self.0[2].add_assign(&term.0[1]);
    }
}
