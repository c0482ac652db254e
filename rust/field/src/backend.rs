use crate::{PrimeField, words};

/// An odd prime that leaves the top bit of its top word clear.
pub trait Modulus: Copy + 'static {
    /// The prime, least significant word first.
    const WORDS: &'static [u64];
    /// Its length in bits.
    const BITS: usize = words::bit_length(Self::WORDS);
    /// Its length in bytes.
    const BYTES: usize = Self::BITS.div_ceil(8);
}

/// Prime fields for moduli of `WORDS` words. A backend implements this for each size that it has.
pub trait Backend<const WORDS: usize>: Copy + 'static {
    /// The integers modulo `M`.
    type Field<M: Modulus>: PrimeField<Modulus = M, Words = [u64; WORDS]>;
}

/// The items of [`Field`](crate::Field) that are the same for every backend's prime field.
#[macro_export]
macro_rules! prime_field_items {
    ($modulus:ty, $words:ident) => {
        type Prime = Self;

        const DEGREE: usize = 1;
        const WORDS: usize = $words;

        fn write_words(&self, words: &mut [u64]) {
            words.copy_from_slice(&self.to_words());
        }

        fn from_coefficients(mut coefficient: impl FnMut(usize) -> Self) -> Self {
            coefficient(0)
        }

        fn coefficient(&self, _index: usize) -> Self {
            *self
        }

        #[inline(never)]
        fn invert(&self) -> Self {
            Self::from_words(&$crate::inverse::invert::<$modulus, $words>(&self.to_words()))
        }

        #[inline(never)]
        fn invert_vartime(&self) -> Self {
            Self::from_words(&$crate::inverse::invert_vartime::<$modulus, $words>(&self.to_words()))
        }

        fn frobenius(&self) -> Self {
            *self
        }

        fn mul_by_prime(&self, factor: &Self) -> Self {
            self.mul(factor)
        }
    };
}
