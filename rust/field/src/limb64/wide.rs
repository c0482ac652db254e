use super::{Fp, add_multiple};
use crate::{Modulus, Wide, words};
use core::marker::PhantomData;

/// `low + high·R`, kept in `0..p·R` by keeping `high` in `0..p`.
#[derive(Clone, Copy)]
pub struct FpWide<M, const N: usize> {
    pub(super) low: [u64; N],
    pub(super) high: [u64; N],
    modulus: PhantomData<M>,
}

impl<M: Modulus, const N: usize> FpWide<M, N> {
    pub(super) const ZERO: Self = Self { low: [0; N], high: [0; N], modulus: PhantomData };

    #[inline(always)]
    pub(super) fn add_multiple(&mut self, term: &Self, factor: i32) {
        add_multiple(self, term, factor, Self::add_assign, Self::sub_assign);
    }

    #[inline(never)]
    fn add_assign(&mut self, other: &Self) {
        let carry = words::add_masked(&mut self.low, &other.low, u64::MAX, 0);
        words::add_masked(&mut self.high, &other.high, u64::MAX, carry);
        words::reduce_once(&mut self.high, &Fp::<M, N>::P);
    }

    #[inline(never)]
    fn sub_assign(&mut self, other: &Self) {
        let borrow = words::sub_assign(&mut self.low, &other.low, 0);
        let borrow = words::sub_assign(&mut self.high, &other.high, borrow);
        words::add_masked(&mut self.high, &Fp::<M, N>::P, words::mask(borrow), 0);
    }
}

impl<M: Modulus, const N: usize> Wide for FpWide<M, N> {
    #[inline(never)]
    fn combine<const A: i32, const B: i32>(&self, other: &Self) -> Self {
        let mut sum = *self;
        sum.add_multiple(self, A - 1);
        sum.add_multiple(other, B);
        sum
    }

    #[inline(never)]
    fn less_both(&self, first: &Self, second: &Self) -> Self {
        let mut difference = *self;
        difference.sub_assign(first);
        difference.sub_assign(second);
        difference
    }
}
