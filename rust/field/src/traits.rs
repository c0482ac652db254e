use crate::{Choice, Modulus, Pair, Words, words};
use subtle::ConstantTimeEq;

/// An unreduced product, or a sum of them.
pub trait Wide: Copy {
    /// `A·self + B·other`, for factors of at most 64 in size.
    fn combine<const A: i32, const B: i32>(&self, other: &Self) -> Self;

    /// `self − first − second`: the middle term of a Karatsuba product.
    fn less_both(&self, first: &Self, second: &Self) -> Self;
}

/// Arithmetic in constant time.
///
/// A backend may leave sums unreduced, but must then keep their bounds itself: every sequence of
/// these operations gives the right value.
pub trait Ring: Copy + 'static {
    type Wide: Wide;
    /// The smallest form that is still quick to compute from, for large tables.
    type Packed: Copy + 'static;

    const ZERO: Self;
    const ONE: Self;

    fn add(&self, other: &Self) -> Self;
    fn sub(&self, other: &Self) -> Self;
    fn neg(&self) -> Self;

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

    /// Settles pending carries. Only a hint: it saves each later product from doing so again.
    #[inline]
    fn normalize(&self) -> Self {
        *self
    }

    fn mul_wide(&self, other: &Self) -> Self::Wide;

    #[inline]
    fn square_wide(&self) -> Self::Wide {
        self.mul_wide(self)
    }

    /// `self·other + sum`.
    #[inline]
    fn mul_plus(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        sum.combine::<1, 1>(&self.mul_wide(other))
    }

    /// Adds `self·other` to `sum`.
    #[inline]
    fn mul_add_to(&self, other: &Self, sum: &mut Self::Wide) {
        *sum = self.mul_plus(other, sum);
    }

    /// Two products, each plus its sum, which a backend may share work between.
    #[inline(always)]
    fn mul_both(factors: [[&Self; 2]; 2], sums: [Option<&Self::Wide>; 2]) -> [Self::Wide; 2] {
        each_product(factors, sums, Self::mul_wide, Self::mul_plus)
    }

    /// `a·b + c·d`, likewise.
    #[inline(always)]
    fn dot_wide([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Self::Wide {
        c.mul_plus(d, &a.mul_wide(b))
    }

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

    /// As [`Self::reduce`], in place. A plain assignment would copy, which in wasm is a call out of
    /// the module.
    #[inline]
    fn assign_reduced(&mut self, wide: &Self::Wide) {
        *self = Self::reduce(wide);
    }

    /// As [`Self::reduce_plus`], in place. Without an `addend`, it is the old value.
    #[inline]
    fn assign_reduced_plus(&mut self, wide: &Self::Wide, addend: Option<&Self>, factor: i32) {
        *self = Self::reduce_plus(wide, addend.unwrap_or(self), factor);
    }

    /// As [`Self::reduce_both`], in place.
    #[inline(always)]
    fn assign_both([a, b]: [&mut Self; 2], first: &Self::Wide, second: &Self::Wide) {
        a.assign_reduced(first);
        b.assign_reduced(second);
    }

    #[inline]
    fn mul(&self, other: &Self) -> Self {
        Self::reduce(&self.mul_wide(other))
    }

    #[inline]
    fn square(&self) -> Self {
        Self::reduce(&self.square_wide())
    }

    /// Two reduced products, by the methods that share work.
    #[inline(never)]
    fn two_products(factors: [[&Self; 2]; 2]) -> [Self; 2] {
        let [first, second] = &Self::mul_both(factors, [None; 2]);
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

    /// Becomes `other` if `choice` is set.
    fn assign_if(&mut self, other: &Self, choice: Choice);

    #[inline]
    fn negate_if(&mut self, choice: Choice) {
        self.assign_if(&self.neg(), choice);
    }

    fn pack(&self) -> Self::Packed;
    fn unpack(packed: &Self::Packed) -> Self;

    /// Copies a packed value or its negative. Whether it is negated is public.
    #[inline]
    fn copy_packed(copy: &mut Self::Packed, packed: &Self::Packed, negate: bool) {
        *copy = if negate { Self::unpack(packed).neg().pack() } else { *packed };
    }

    /// A hint that the value is about to be read.
    #[inline(always)]
    fn prefetch(_packed: &Self::Packed) {}

    /// Becomes entry `index`, which may be a secret, or zero past the end.
    fn assign_entry(&mut self, table: &[Self::Packed], index: u32) {
        *self = Self::ZERO;
        for (position, entry) in (0u32..).zip(table) {
            self.assign_if(&Self::unpack(entry), position.ct_eq(&index));
        }
    }
}

/// A prime field or its quadratic extension: what a point's coordinates lie in.
pub trait Field: Ring {
    type Prime: PrimeField;

    /// Coefficients over the prime field.
    const DEGREE: usize;
    /// Length of the plain form: each coefficient's canonical words, least significant first.
    const WORDS: usize;

    /// Reads the plain form. A coefficient at or above the modulus is reduced.
    fn from_words(words: &[u64]) -> Self;
    fn write_words(&self, words: &mut [u64]);

    fn from_coefficients(coefficient: impl FnMut(usize) -> Self::Prime) -> Self;
    fn coefficient(&self, index: usize) -> Self::Prime;

    fn is_zero(&self) -> Choice;

    #[inline]
    fn equals(&self, other: &Self) -> Choice {
        self.sub(other).is_zero()
    }

    #[inline]
    fn is_zero_vartime(&self) -> bool {
        self.is_zero().into()
    }

    /// The inverse, or zero for zero.
    fn invert(&self) -> Self;
    /// The inverse, or zero for zero.
    fn invert_vartime(&self) -> Self;

    /// The p-th power.
    fn frobenius(&self) -> Self;
    fn mul_by_prime(&self, factor: &Self::Prime) -> Self;

    /// Two packed elements of the prime field, side by side.
    #[inline]
    fn unpack_pair(first: &Self::Packed, second: &Self::Packed) -> <Self::Prime as PrimeField>::Pair {
        Pair::new(&Self::unpack(first).coefficient(0), &Self::unpack(second).coefficient(0))
    }

    /// Packs one lane, as an element of the prime field.
    #[inline]
    fn pack_lane(pair: &<Self::Prime as PrimeField>::Pair, lane: usize, packed: &mut Self::Packed) {
        *packed = Self::from_coefficients(|_| pair.lane(lane)).pack();
    }
}

pub trait PrimeField: Field<Prime = Self> {
    type Modulus: Modulus;
    type Words: Words;
    type Pair: Pair<Lane = Self>;

    /// The integer in `0..p`.
    fn to_words(&self) -> Self::Words;

    fn from_u64(value: u64) -> Self {
        let mut words = Self::Words::ZERO;
        words.as_mut()[0] = value;
        Self::from_words(words.as_ref())
    }

    /// A big-endian integer of any length, reduced.
    fn from_be_bytes_reduced(bytes: &[u8]) -> Self {
        // A chunk is one byte short of the words, so that its radix fits in them too.
        let chunk_length = 8 * Self::WORDS - 1;
        let mut words = Self::Words::ZERO;
        words.as_mut()[Self::WORDS - 1] = 1 << 56;
        let radix = Self::from_words(words.as_ref());
        bytes.rchunks(chunk_length).rev().fold(Self::ZERO, |high, chunk| {
            words::read_be_bytes(chunk, words.as_mut());
            high.mul(&radix).add(&Self::from_words(words.as_ref()))
        })
    }
}

/// [`Ring::mul_both`], one product after the other.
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
