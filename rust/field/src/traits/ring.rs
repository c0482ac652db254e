use super::{Reducible, Wide};

/// Products. Those that return a [`Wide`] value leave its reduction to the caller.
pub trait Ring: Reducible {
    /// The neutral element of `mul`.
    const ONE: Self;

    /// `self·other`.
    fn mul_wide(&self, other: &Self) -> Self::Wide;

    /// `self²`.
    #[inline]
    fn square_wide(&self) -> Self::Wide {
        self.mul_wide(self)
    }

    /// `self·other + sum`.
    #[inline]
    fn mul_plus(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        sum.plus(&self.mul_wide(other))
    }

    /// Adds `self·other` to `sum`.
    #[inline]
    fn mul_add_to(&self, other: &Self, sum: &mut Self::Wide) {
        *sum = self.mul_plus(other, sum);
    }

    /// `[a·b, c·d]`. A backend may share work between the two, so formulas pair their products.
    #[inline(always)]
    fn mul_both([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> [Self::Wide; 2] {
        Self::mul_both_plus([[a, b], [c, d]], [None; 2])
    }

    /// As [`Self::mul_both`], with each product added to its sum if it has one.
    #[inline(always)]
    fn mul_both_plus(factors: [[&Self; 2]; 2], sums: [Option<&Self::Wide>; 2]) -> [Self::Wide; 2] {
        each_product(factors, sums, Self::mul_wide, Self::mul_plus)
    }

    /// `a·b + c·d`, which may share work too.
    #[inline(always)]
    fn dot_wide([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Self::Wide {
        c.mul_plus(d, &a.mul_wide(b))
    }

    /// The reduced product.
    #[inline]
    fn mul(&self, other: &Self) -> Self {
        Self::reduce(&self.mul_wide(other))
    }

    /// The reduced square.
    #[inline]
    fn square(&self) -> Self {
        Self::reduce(&self.square_wide())
    }

    /// [`Self::mul_both`], reduced.
    #[inline(never)]
    fn two_products(first: [&Self; 2], second: [&Self; 2]) -> [Self; 2] {
        let [first, second] = &Self::mul_both(first, second);
        Self::reduce_both(first, second)
    }

    /// Squares `count` times.
    fn square_times(&self, count: usize) -> Self {
        let mut power = *self;
        for _ in 0..count {
            power = power.square();
        }
        power
    }

    /// `a·b + c·d` with one reduction.
    #[inline]
    fn sum_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        Self::reduce(&Self::dot_wide([a, b], [c, d]))
    }
}

/// [`Ring::mul_both_plus`], one product after the other.
#[inline(always)]
pub(crate) fn each_product<R: Ring>(
    [[a, b], [c, d]]: [[&R; 2]; 2],
    [first, second]: [Option<&R::Wide>; 2],
    mul: impl Fn(&R, &R) -> R::Wide,
    mul_plus: impl Fn(&R, &R, &R::Wide) -> R::Wide,
) -> [R::Wide; 2] {
    [
        if let Some(sum) = first { mul_plus(a, b, sum) } else { mul(a, b) },
        if let Some(sum) = second { mul_plus(c, d, sum) } else { mul(c, d) },
    ]
}
