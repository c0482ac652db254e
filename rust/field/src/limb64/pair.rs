use super::{Fp, FpWide};
use crate::{Additive, Choice, Field, Modulus, Packable, Pair, Quadratic, Reducible, Ring, Wide};

/// Two elements, computed one after the other.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct FpPair<M, const N: usize>(Fp<M, N>, Fp<M, N>);

impl<M: Modulus, const N: usize> Additive for FpPair<M, N> {
    const ZERO: Self = Self(Fp::ZERO, Fp::ZERO);

    fn add(&self, other: &Self) -> Self {
        Self(self.0.add(&other.0), self.1.add(&other.1))
    }

    fn sub(&self, other: &Self) -> Self {
        Self(self.0.sub(&other.0), self.1.sub(&other.1))
    }

    fn neg(&self) -> Self {
        Self(self.0.neg(), self.1.neg())
    }

    fn scale(&self, factor: i32) -> Self {
        Self(self.0.scale(factor), self.1.scale(factor))
    }

    #[inline(never)]
    fn assign_if(&mut self, other: &Self, choice: Choice) {
        self.0.assign_if(&other.0, choice);
        self.1.assign_if(&other.1, choice);
    }
}

impl<M: Modulus, const N: usize> Reducible for FpPair<M, N> {
    type Wide = [FpWide<M, N>; 2];

    fn reduce(wide: &Self::Wide) -> Self {
        Self(Fp::reduce(&wide[0]), Fp::reduce(&wide[1]))
    }
}

impl<M: Modulus, const N: usize> Ring for FpPair<M, N> {
    const ONE: Self = Self(Fp::ONE, Fp::ONE);

    fn mul_wide(&self, other: &Self) -> Self::Wide {
        [self.0.mul_wide(&other.0), self.1.mul_wide(&other.1)]
    }
}

impl<M: Modulus, const N: usize> Packable for FpPair<M, N> {
    type Packed = Self;

    fn pack(&self) -> Self {
        *self
    }

    fn unpack(packed: &Self) -> Self {
        *packed
    }
}

impl<M: Modulus, const N: usize> Pair for FpPair<M, N> {
    type Lane = Fp<M, N>;

    const COMPLEX_ONE: Self = Self(Fp::ONE, Fp::ZERO);

    fn new(first: &Fp<M, N>, second: &Fp<M, N>) -> Self {
        Self(*first, *second)
    }

    fn lane(&self, index: usize) -> Fp<M, N> {
        if index == 0 { self.0 } else { self.1 }
    }

    fn is_zero(&self) -> Choice {
        self.0.is_zero() & self.1.is_zero()
    }

    fn conjugate(&self) -> Self {
        Self(self.0, self.1.neg())
    }

    /// Karatsuba: three products.
    #[inline(never)]
    fn complex_mul_wide<Q: Quadratic>(&self, other: &Self) -> Self::Wide {
        let [mut real, high] = self.mul_wide(other);
        let imaginary = self.0.add(&self.1).mul_wide(&other.0.add(&other.1)).less_both(&real, &high);
        real.add_multiple(&high, Q::BETA);
        [real, imaginary]
    }

    /// (a + b)(a + βb) = a² + βb² + (β + 1)ab: two products.
    #[inline(never)]
    fn complex_square_wide<Q: Quadratic>(&self) -> Self::Wide {
        let mut twisted = self.0;
        twisted.add_multiple(&self.1, Q::BETA);
        let mut real = self.0.add(&self.1).mul_wide(&twisted);
        let imaginary = self.0.double().mul_wide(&self.1);
        const { assert!(Q::BETA % 2 != 0) };
        real.add_multiple(&imaginary, -(Q::BETA + 1) / 2);
        [real, imaginary]
    }

    #[inline(never)]
    fn complex_mul_by_xi<Q: Quadratic>(&self) -> Self {
        let (mut real, mut imaginary) = (self.1.scale(Q::BETA), self.0);
        real.add_multiple(&self.0, Q::XI_REAL);
        imaginary.add_multiple(&self.1, Q::XI_REAL);
        Self(real, imaginary)
    }

    #[inline(never)]
    fn complex_plus_xi_times<Q: Quadratic, const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide {
        let mut sum = *sum;
        sum[0].add_multiple(&term[0], Q::XI_REAL);
        sum[0].add_multiple(&term[1], Q::BETA);
        sum[1].add_multiple(&term[1], Q::XI_REAL);
        sum[1].add_multiple(&term[0], 1);
        if K == 1 { sum } else { sum.times::<K>() }
    }
}
