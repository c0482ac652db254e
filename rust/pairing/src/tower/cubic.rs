use super::TwistField;
use millerloop_field::{Choice, Reducible, Ring, Wide, let_six_products};

/// c0 + c1·v + c2·v², where v³ = ξ.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Cubic<E>(pub [E; 3]);

/// The coefficients of an unreduced [`Cubic`].
pub(super) type CubicWide<E> = [<E as Reducible>::Wide; 3];

/// The same, wherever they lie.
pub(super) type Terms<'a, E> = [&'a <E as Reducible>::Wide; 3];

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
    pub fn add_normalized(&self, other: &Self) -> [E; 3] {
        let (a, b) = (&self.0, &other.0);
        [a[0].combine(1, &b[0], 1), a[1].combine(1, &b[1], 1), a[2].combine(1, &b[2], 1)]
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

    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        let [c0, c1, c2] = &mul_wide(&self.0, &other.0);
        Self([E::reduce(c0), E::reduce(c1), E::reduce(c2)])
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

// These take bare coefficients, as wrapping a result in `Cubic` would copy it.

/// Karatsuba: six products.
#[inline(never)]
pub(super) fn mul_wide<E: TwistField>(a: &[E; 3], b: &[E; 3]) -> CubicWide<E> {
    let_six_products!(products = a.each_ref(), b.each_ref());
    E::cubic_terms(products)
}

/// The products a·(b0 + b1·v) and c·(d0 + d1·v), from five products each.
pub(super) struct LinearProducts<E: Ring> {
    low: [E::Wide; 2],
    first_middle: E::Wide,
    second_middle: E::Wide,
    high: [E::Wide; 2],
}

impl<E: TwistField> LinearProducts<E> {
    #[inline(never)]
    pub fn new([a, c]: [[&E; 3]; 2], [b0, b1]: [&E; 2], [d0, d1]: [&E; 2]) -> Self {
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
    pub fn terms(&self) -> [Terms<'_, E>; 2] {
        [[&self.low[0], &self.first_middle, &self.high[0]], [&self.low[1], &self.second_middle, &self.high[1]]]
    }
}
