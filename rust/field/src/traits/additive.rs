use crate::Choice;

/// Sums, small multiples and selection: everything that needs no product of two elements.
pub trait Additive: Copy + 'static {
    /// The neutral element of `add`.
    const ZERO: Self;

    /// The sum, whose carries may be pending.
    fn add(&self, other: &Self) -> Self;
    /// The difference, likewise.
    fn sub(&self, other: &Self) -> Self;
    /// The negative.
    fn neg(&self) -> Self;

    /// Twice the element.
    #[inline]
    fn double(&self) -> Self {
        self.add(self)
    }

    /// Multiplies by a small public constant, of at most 1,024 in size.
    fn scale(&self, factor: i32) -> Self;

    /// `a·self + b·other` for small public constants, normalised.
    #[inline]
    fn combine(&self, a: i32, other: &Self, b: i32) -> Self {
        self.scale(a).add(&other.scale(b))
    }

    /// As [`Self::add`], normalised.
    #[inline(always)]
    fn add_normalized(&self, other: &Self) -> Self {
        self.combine(1, other, 1)
    }

    /// As [`Self::scale`], normalised.
    #[inline(always)]
    fn scale_normalized(&self, factor: i32) -> Self {
        self.combine(factor, self, 0)
    }

    /// Settles pending carries. Only a hint: it saves each later product from doing so again.
    #[inline]
    fn normalize(&self) -> Self {
        *self
    }

    /// Becomes `other` if `choice` is set.
    fn assign_if(&mut self, other: &Self, choice: Choice);

    /// Becomes its negative if `choice` is set.
    #[inline]
    fn negate_if(&mut self, choice: Choice) {
        self.assign_if(&self.neg(), choice);
    }
}
