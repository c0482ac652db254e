//! The cubic extension of the twist's field.

use super::TwistField;
use millerloop_field::{Choice, Reducible, let_six_products};

/// c0 + c1·v + c2·v², where v³ = ξ.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Cubic<E>(pub [E; 3]);

/// The coefficients of an unreduced [`Cubic`].
pub(super) type CubicWide<E> = [<E as Reducible>::Wide; 3];

/// The same, wherever they lie.
pub(super) type Terms<'a, E> = [&'a <E as Reducible>::Wide; 3];

impl<E: TwistField> Cubic<E> {
    /// The neutral element of `add`.
    pub const ZERO: Self = Self([E::ZERO; 3]);
    /// The neutral element of `mul`.
    pub const ONE: Self = Self([E::ONE, E::ZERO, E::ZERO]);

    /// The sum, whose carries may be pending.
    #[inline(never)]
    pub fn add(&self, other: &Self) -> Self {
        let (a, b) = (&self.0, &other.0);
        Self([a[0].add(&b[0]), a[1].add(&b[1]), a[2].add(&b[2])])
    }

    /// The difference, likewise.
    #[inline(never)]
    pub fn sub(&self, other: &Self) -> Self {
        let (a, b) = (&self.0, &other.0);
        Self([a[0].sub(&b[0]), a[1].sub(&b[1]), a[2].sub(&b[2])])
    }

    /// The sum with its carries settled, for use in several products.
    #[inline(never)]
    pub fn add_normalized(&self, other: &Self) -> [E; 3] {
        let (a, b) = (&self.0, &other.0);
        [a[0].add_normalized(&b[0]), a[1].add_normalized(&b[1]), a[2].add_normalized(&b[2])]
    }

    /// The negative.
    #[inline(never)]
    pub fn neg(&self) -> Self {
        Self([self.0[0].neg(), self.0[1].neg(), self.0[2].neg()])
    }

    /// v·(c0 + c1·v + c2·v²) = ξ·c2 + c0·v + c1·v².
    #[inline(never)]
    pub fn mul_by_v(&self) -> Self {
        Self([self.0[2].mul_by_xi(), self.0[0], self.0[1]])
    }

    /// Multiplies each coefficient by `factor`.
    #[inline(never)]
    pub fn mul_by_base(&self, factor: &E) -> Self {
        Self([self.0[0].mul(factor), self.0[1].mul(factor), self.0[2].mul(factor)])
    }

    /// The reduced product.
    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        let [c0, c1, c2] = &mul_wide(&self.0, &other.0);
        Self([E::reduce(c0), E::reduce(c1), E::reduce(c2)])
    }

    /// The adjugate over the norm (Scott, 2006/371, section 3.2). Zero gives zero.
    ///
    /// ```text
    /// adjugate = (a0² − ξ·a1·a2) + (ξ·a2² − a0·a1)·v + (a1² − a0·a2)·v² = b0 + b1·v + b2·v²
    /// norm     = a0·b0 + ξ·a2·b1 + ξ·a1·b2
    /// ```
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

    /// Whether every coefficient is zero.
    #[inline(never)]
    pub fn is_zero(&self) -> Choice {
        self.0[0].is_zero() & self.0[1].is_zero() & self.0[2].is_zero()
    }

    /// Becomes `other` if `choice` is set.
    #[inline(never)]
    pub fn assign_if(&mut self, other: &Self, choice: Choice) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            own.assign_if(other, choice);
        }
    }
}

// These take bare coefficients, as wrapping a result in `Cubic` would copy it.

/// Karatsuba: six products.
#[inline(never)]
pub(super) fn mul_wide<E: TwistField>(a: &[E; 3], b: &[E; 3]) -> CubicWide<E> {
    let_six_products!(products = a.each_ref(), b.each_ref());
    E::cubic_terms(products)
}
