//! Splitting a scalar into short parts (Gallant, Lambert and Vanstone; Galbraith and Scott, 2008/117).

use crate::limits::{MAX_DIMENSION, PART_WORDS, ROUNDING_WORDS};
use millerloop_field::{Choice, words};

/// A signed constant.
#[derive(Clone, Copy)]
pub struct Signed {
    /// The sign.
    pub negative: bool,
    /// The size.
    pub words: &'static [u64],
}

/// The vectors v with Σ v\[i\]·λ^i = 0 mod r, for an endomorphism's eigenvalue λ.
#[derive(Clone, Copy)]
pub struct Lattice {
    /// A reduced basis B, one vector a row.
    pub basis: &'static [&'static [Signed]],
    /// The first row of B⁻¹, times 2^64 for each word of r and once more, rounded.
    pub rounding: &'static [Signed],
    /// Every part has |part| + 1 < 2^bits.
    pub bits: usize,
}

/// One short part of a scalar.
#[derive(Clone, Copy)]
pub struct Part {
    /// The sign.
    pub negative: Choice,
    /// The size.
    pub magnitude: [u64; PART_WORDS],
}

impl From<i128> for Part {
    fn from(value: i128) -> Self {
        let size = value.unsigned_abs();
        Self { negative: Choice::from((value < 0) as u8), magnitude: words::array(&[size as u64, (size >> 64) as u64]) }
    }
}

impl From<&Signed> for Part {
    fn from(value: &Signed) -> Self {
        Self { negative: Choice::from(value.negative as u8), magnitude: low_words(value.words) }
    }
}

impl Lattice {
    /// How many parts a scalar is split into.
    pub const fn dimension(&self) -> usize {
        self.basis.len()
    }

    /// Parts with Σ part\[i\]·λ^i = `scalar` mod r, by Babai's rounding, in constant time.
    /// Those past the lattice's dimension are zero.
    #[inline(never)]
    pub fn split(&self, scalar: &[u64]) -> [Part; MAX_DIMENSION] {
        // The parts are short, so two's complement arithmetic on their words alone gives them exactly.
        let mut parts = [[0; PART_WORDS]; MAX_DIMENSION];
        parts[0] = low_words(scalar);
        for (vector, rounding) in self.basis.iter().zip(self.rounding) {
            let multiple = rounded_product(scalar, rounding.words);
            for (part, entry) in parts.iter_mut().zip(*vector) {
                let mut term = [0; PART_WORDS];
                for (shift, &word) in entry.words.iter().take(PART_WORDS).enumerate() {
                    words::add_product(&mut term[shift..], &multiple, word);
                }
                if entry.negative == rounding.negative {
                    words::sub_assign(part, &term, 0);
                } else {
                    words::add_masked(part, &term, u64::MAX, 0);
                }
            }
        }
        parts.map(|part| {
            let sign = part[PART_WORDS - 1] >> 63;
            let mask = words::mask(sign);
            let mut magnitude = part.map(|word| word ^ mask);
            words::add_masked(&mut magnitude, &[0; PART_WORDS], 0, mask & 1);
            Part { negative: Choice::from(sign as u8), magnitude }
        })
    }
}

fn low_words(words: &[u64]) -> [u64; PART_WORDS] {
    core::array::from_fn(|i| words.get(i).copied().unwrap_or(0))
}

/// The low words of `scalar·factor`, divided by the scale of [`Lattice::rounding`] and rounded.
fn rounded_product(scalar: &[u64], factor: &[u64]) -> [u64; PART_WORDS] {
    let mut product = [0; ROUNDING_WORDS];
    let length = scalar.len();
    for (shift, &word) in factor.iter().enumerate() {
        product[shift + length] = words::add_product(&mut product[shift..], scalar, word);
    }
    let mut quotient = low_words(&product[length + 1..]);
    words::add_masked(&mut quotient, &[0; PART_WORDS], 0, product[length] >> 63);
    quotient
}
