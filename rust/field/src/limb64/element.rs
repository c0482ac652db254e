use super::{FpPair, FpWide, add_multiple};
use crate::narrow::negated_inverse;
use crate::{Additive, Choice, Field, Modulus, Packable, PrimeField, Reducible, Ring, words};
use core::marker::PhantomData;

/// `value·R mod p`, in `0..p`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Fp<M, const N: usize>([u64; N], PhantomData<M>);

impl<M: Modulus, const N: usize> Fp<M, N> {
    pub(super) const P: [u64; N] = {
        assert!(M::WORDS.len() == N && M::BITS < 64 * N, "the modulus must leave one spare bit");
        words::array(M::WORDS)
    };
    const R_SQUARED: Self = Self::new(words::shift_left_mod(Self::ONE.0, 64 * N, M::WORDS));
    const QUOTIENT_FACTOR: u64 = negated_inverse(Self::P[0]) as u64;

    const fn new(limbs: [u64; N]) -> Self {
        Self(limbs, PhantomData)
    }

    #[inline(always)]
    pub(super) fn add_multiple(&mut self, term: &Self, factor: i32) {
        add_multiple(self, term, factor, |a, b| *a = a.add(b), |a, b| *a = a.sub(b));
    }
}

impl<M: Modulus, const N: usize> Additive for Fp<M, N> {
    const ZERO: Self = Self::new([0; N]);

    #[inline(never)]
    fn add(&self, other: &Self) -> Self {
        let mut sum = self.0;
        words::add_masked(&mut sum, &other.0, u64::MAX, 0);
        words::reduce_once(&mut sum, &Self::P);
        Self::new(sum)
    }

    #[inline(never)]
    fn sub(&self, other: &Self) -> Self {
        let mut difference = self.0;
        let borrow = words::sub_assign(&mut difference, &other.0, 0);
        words::add_masked(&mut difference, &Self::P, words::mask(borrow), 0);
        Self::new(difference)
    }

    fn neg(&self) -> Self {
        Self::ZERO.sub(self)
    }

    #[inline(never)]
    fn scale(&self, factor: i32) -> Self {
        let mut product = Self::ZERO;
        product.add_multiple(self, factor);
        product
    }

    fn assign_if(&mut self, other: &Self, choice: Choice) {
        let mask = words::mask(choice.unwrap_u8() as u64);
        for (limb, other) in self.0.iter_mut().zip(&other.0) {
            *limb ^= (*limb ^ other) & mask;
        }
    }
}

impl<M: Modulus, const N: usize> Reducible for Fp<M, N> {
    type Wide = FpWide<M, N>;

    /// Montgomery's reduction. The low half reduces to at most p, and the high half is below p.
    #[inline(never)]
    fn reduce(wide: &Self::Wide) -> Self {
        let mut window = wide.low;
        for _ in 0..N {
            let quotient = window[0].wrapping_mul(Self::QUOTIENT_FACTOR);
            add_product_and_shift(&mut window, &Self::P, quotient);
        }
        words::add_masked(&mut window, &wide.high, u64::MAX, 0);
        words::reduce_once(&mut window, &Self::P);
        Self::new(window)
    }
}

impl<M: Modulus, const N: usize> Ring for Fp<M, N> {
    const ONE: Self = Self::new(words::shift_left_mod(words::array(&[1]), 64 * N, M::WORDS));

    /// One factor may be any value below R: the product is still below p·R.
    #[inline(never)]
    fn mul_wide(&self, other: &Self) -> Self::Wide {
        let mut product = FpWide::ZERO;
        let mut window = [0; N];
        for (low, &factor) in product.low.iter_mut().zip(&other.0) {
            *low = add_product_and_shift(&mut window, &self.0, factor);
        }
        product.high = window;
        product
    }
}

impl<M: Modulus, const N: usize> Packable for Fp<M, N> {
    type Packed = Self;

    fn pack(&self) -> Self {
        *self
    }

    fn unpack(packed: &Self) -> Self {
        *packed
    }
}

/// Adds `a·factor` to `window`, moves it down one word, and returns the word that drops out.
#[inline(always)]
fn add_product_and_shift<const N: usize>(window: &mut [u64; N], a: &[u64; N], factor: u64) -> u64 {
    let (dropped, mut carry) = words::mul_add(a[0], factor, window[0], 0);
    for i in 1..N {
        (window[i - 1], carry) = words::mul_add(a[i], factor, window[i], carry);
    }
    window[N - 1] = carry;
    dropped
}

impl<M: Modulus, const N: usize> Field for Fp<M, N> {
    crate::prime_field_items!(M, N);

    fn from_words(words: &[u64]) -> Self {
        Self::R_SQUARED.mul(&Self::new(words::array(words)))
    }

    fn is_zero(&self) -> Choice {
        words::is_zero(&self.0)
    }
}

impl<M: Modulus, const N: usize> PrimeField for Fp<M, N> {
    type Modulus = M;
    type Words = [u64; N];
    type Pair = FpPair<M, N>;

    fn to_words(&self) -> [u64; N] {
        let mut wide = FpWide::ZERO;
        wide.low = self.0;
        Self::reduce(&wide).0
    }
}
