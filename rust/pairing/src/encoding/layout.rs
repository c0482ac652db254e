//! Field elements as bytes.

use super::DecodeError;
use millerloop_field::{Choice, Field, Modulus, PrimeField, Words, words};

/// How an element of Fp or an extension is written.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) little_endian: bool,
    pub(super) highest_first: bool,
    /// Zero bytes above each coefficient.
    pub(super) padding: usize,
}

impl Layout {
    /// Big-endian, with the highest coefficient first.
    pub const DESCENDING: Self = Self { little_endian: false, highest_first: true, padding: 0 };
    /// Big-endian, with the lowest coefficient first.
    pub const ASCENDING: Self = Self { little_endian: false, highest_first: false, padding: 0 };
    /// Little-endian, with the lowest coefficient first.
    pub const LITTLE_ENDIAN: Self = Self { little_endian: true, highest_first: false, padding: 0 };
    /// Big-endian in 64 bytes, with the lowest coefficient first.
    pub const EIP_2537: Self = Self { little_endian: false, highest_first: false, padding: 16 };

    /// The bytes in an element.
    pub const fn length<F: Field>(&self) -> usize {
        F::DEGREE * (8 * F::Prime::WORDS + self.padding)
    }

    /// Panics unless `bytes` has the element's length.
    #[inline(never)]
    pub fn write<F: Field>(&self, value: &F, bytes: &mut [u8]) {
        assert!(bytes.len() == self.length::<F>());
        bytes.fill(0);
        for index in 0..F::DEGREE {
            for (place, word) in value.coefficient(index).to_words().as_ref().iter().enumerate() {
                let word = if self.little_endian { word.to_le_bytes() } else { word.to_be_bytes() };
                bytes.as_chunks_mut().0[self.word_index::<F>(index, place)] = word;
            }
        }
    }

    /// Checks the length, and that each coefficient is below p.
    pub fn read<F: Field>(&self, bytes: &[u8]) -> Result<F, DecodeError> {
        self.read_without(bytes, 0)
    }

    /// Reads as if the bits `flag_mask` of the most significant byte were clear.
    #[inline(never)]
    pub(crate) fn read_without<F: Field>(&self, bytes: &[u8], flag_mask: u8) -> Result<F, DecodeError> {
        if bytes.len() != self.length::<F>() {
            return Err(DecodeError::Length);
        }
        let word_at = |index, place| {
            let word = bytes.as_chunks().0[self.word_index::<F>(index, place)];
            if self.little_endian { u64::from_le_bytes(word) } else { u64::from_be_bytes(word) }
        };
        let mut is_canonical = Choice::from(1);
        let value = F::from_coefficients(|index| {
            let mut integer = <F::Prime as PrimeField>::Words::ZERO;
            let integer = integer.as_mut();
            integer.iter_mut().enumerate().for_each(|(place, word)| *word = word_at(index, place));
            // Only layouts whose most significant byte is in the highest coefficient have flags.
            if index == F::DEGREE - 1 {
                integer[F::Prime::WORDS - 1] &= !(u64::from(flag_mask) << 56);
            }
            let padding = (0..self.padding / 8).fold(0, |any, place| any | word_at(index, integer.len() + place));
            let modulus = <F::Prime as PrimeField>::Modulus::WORDS;
            is_canonical &= words::less_than(integer, modulus) & words::is_zero(&[padding]);
            F::Prime::from_words(integer)
        });
        DecodeError::NonCanonical.unless(is_canonical).map(|()| value)
    }

    /// Which eight bytes hold word `place` of coefficient `index`.
    fn word_index<F: Field>(&self, index: usize, place: usize) -> usize {
        let width = self.length::<F::Prime>() / 8;
        let start = width * if self.highest_first { F::DEGREE - 1 - index } else { index };
        start + if self.little_endian { place } else { width - 1 - place }
    }
}
