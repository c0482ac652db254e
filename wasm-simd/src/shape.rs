//! The sizes of an element, which all follow from the number of words in its modulus.

use crate::bounds::{self, LIMB_BITS};
use crate::constants::Constants;
use crate::tables::{Counts, Lengths, Tables};
use crate::vector::{Vector, Vectors};
use crate::{Fp, Simd};
use core::marker::PhantomData;
use millerloop_field::{Backend, Modulus};

/// The residues of `M`, a modulus of `WORDS` 64-bit words, written in radix 2^24.
#[derive(Clone, Copy)]
pub struct Radix24<M, const WORDS: usize>(PhantomData<M>);

/// A modulus as the kernels see it: the sizes of its values, and its tables.
pub trait Shape: Copy + 'static {
    /// The limbs of an element. A product has one column fewer than twice as many.
    const LIMBS: usize = Self::PairedLimbs::LENGTH;
    /// The vectors that those limbs fill, at two limbs each.
    const VECTORS: usize = Self::SingleLimbs::LENGTH;

    /// `VECTORS` vectors.
    type SingleLimbs: Constants;
    /// `LIMBS` vectors.
    type SingleColumns: Constants;
    /// `LIMBS` vectors.
    type PairedLimbs: Constants;
    /// 2·`LIMBS` vectors.
    type PairedColumns: Constants;
    /// The arrays that the tables are made of.
    type Lengths: Lengths;

    /// The tables. Naming them runs the proof of the bounds, so an unfit modulus fails to build.
    const TABLES: &'static Tables<Self::Lengths>;
    /// The lowest column that a reduction carries before it folds.
    const FIRST_CARRIED: usize;
}

const fn limbs(words: usize) -> usize {
    (64 * words).div_ceil(LIMB_BITS)
}

const fn vectors(words: usize) -> usize {
    limbs(words).div_ceil(2)
}

/// Stable Rust cannot compute an array's length from a generic parameter, so each size is spelt out.
macro_rules! shapes {
    ($($words:literal)*) => {$(
        impl<M: Modulus> Shape for Radix24<M, $words> {
            type SingleLimbs = [Vector; vectors($words)];
            type SingleColumns = [Vector; limbs($words)];
            type PairedLimbs = [Vector; limbs($words)];
            type PairedColumns = [Vector; 2 * limbs($words)];
            type Lengths = Counts<{ limbs($words) }, { vectors($words) }>;

            const TABLES: &'static Tables<Self::Lengths> = &bounds::proved(Tables::new(M::WORDS));
            const FIRST_CARRIED: usize = bounds::first_carried(Self::TABLES);
        }

        impl Backend<$words> for Simd {
            type Field<M: Modulus> = Fp<M, $words>;
        }
    )*};
}

shapes!(4 5 6 7 8 9 10 11 12);
