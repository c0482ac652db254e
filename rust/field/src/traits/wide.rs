use super::Additive;

/// An unreduced product, or a sum of them.
pub trait Wide: Copy {
    /// `A·self + B·other`, for factors of at most 64 in size.
    fn combine<const A: i32, const B: i32>(&self, other: &Self) -> Self;

    /// `self − first − second`: the middle term of a Karatsuba product.
    fn less_both(&self, first: &Self, second: &Self) -> Self;

    /// `self + other`.
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        self.combine::<1, 1>(other)
    }

    /// `self − other`.
    #[inline(always)]
    fn less(&self, other: &Self) -> Self {
        self.combine::<1, -1>(other)
    }

    /// `K·self`.
    #[inline(always)]
    fn times<const K: i32>(&self) -> Self {
        self.combine::<K, 0>(self)
    }
}

impl<W: Wide> Wide for [W; 2] {
    fn combine<const A: i32, const B: i32>(&self, other: &Self) -> Self {
        [self[0].combine::<A, B>(&other[0]), self[1].combine::<A, B>(&other[1])]
    }

    fn less_both(&self, first: &Self, second: &Self) -> Self {
        [self[0].less_both(&first[0], &second[0]), self[1].less_both(&first[1], &second[1])]
    }
}

/// The way back from a [`Wide`] value to a normalised element.
///
/// The `assign` forms write in place. A plain assignment would copy the result, which in wasm is a
/// call out of the module.
pub trait Reducible: Additive {
    /// What a product of two elements is, until it is reduced.
    type Wide: Wide;

    /// The element that `wide` is congruent to.
    fn reduce(wide: &Self::Wide) -> Self;

    /// `wide + factor·addend`, for a small public `factor`.
    #[inline]
    fn reduce_plus(wide: &Self::Wide, addend: &Self, factor: i32) -> Self {
        Self::reduce(wide).add(&addend.scale(factor))
    }

    /// Two reductions, which a backend may overlap.
    #[inline(always)]
    fn reduce_both(first: &Self::Wide, second: &Self::Wide) -> [Self; 2] {
        [Self::reduce(first), Self::reduce(second)]
    }

    /// As [`Self::reduce`], in place.
    #[inline]
    fn assign_reduced(&mut self, wide: &Self::Wide) {
        *self = Self::reduce(wide);
    }

    /// As [`Self::reduce_plus`], in place. Without an `addend`, it is the old value.
    #[inline]
    fn assign_reduced_plus(&mut self, wide: &Self::Wide, addend: Option<&Self>, factor: i32) {
        *self = Self::reduce_plus(wide, addend.unwrap_or(self), factor);
    }

    /// Becomes `wide + factor·self`.
    #[inline(always)]
    fn assign_reduced_plus_self(&mut self, wide: &Self::Wide, factor: i32) {
        self.assign_reduced_plus(wide, None, factor);
    }

    /// As [`Self::reduce_both`], in place.
    #[inline(always)]
    fn assign_both([a, b]: [&mut Self; 2], first: &Self::Wide, second: &Self::Wide) {
        a.assign_reduced(first);
        b.assign_reduced(second);
    }
}
