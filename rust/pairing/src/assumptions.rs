//! What the tuned engine assumes of a curve. Each curve is checked when it is compiled, so one that
//! breaks an assumption fails to build instead of computing wrong values.
//!
//! A family checks its own conditions in its schedule, and a backend those on the moduli. What needs
//! long arithmetic, such as the soundness of the subgroup checks, is checked where the constants are derived.

use crate::curve::ScalarModulus;
use crate::encoding::CurveFormats;
use crate::engine::Family;
use crate::group::Lattice;
use crate::limits::{MAX_ROOT_DIGITS, PART_WORDS, ROUNDING_WORDS};
use millerloop_field::{Field, Modulus, PrimeField};

/// The facts of a curve that the assumptions are about.
#[derive(Clone, Copy)]
struct Facts {
    a: i32,
    b: i32,
    p: &'static [u64],
    scalar_words: usize,
    embedding_degree: usize,
    twist_degree: usize,
    g1_lattice: Lattice,
    g2_lattice: Lattice,
    root_digits: usize,
    scalar_two_adicity: u32,
    /// The most bits that a format of the curve keeps for flags.
    flag_bits: u32,
}

impl Facts {
    const fn of<C: CurveFormats>() -> Self {
        let (mut flag_bits, mut i) = (crate::torus::VERSION_MASK.count_ones(), 0);
        while i < C::POINT_FORMATS.len() {
            let (_, format) = &C::POINT_FORMATS[i];
            if format.flag_bits() > flag_bits {
                flag_bits = format.flag_bits();
            }
            i += 1;
        }
        Self {
            a: C::A,
            b: C::B,
            p: <C::Fp as PrimeField>::Modulus::WORDS,
            scalar_words: C::Fr::WORDS,
            embedding_degree: C::EMBEDDING_DEGREE,
            twist_degree: C::TwistField::DEGREE,
            g1_lattice: C::GLV,
            g2_lattice: C::G2_LATTICE,
            root_digits: C::ROOTS.digit_count,
            scalar_two_adicity: <C::Fr as PrimeField>::Modulus::TWO_ADICITY,
            flag_bits,
        }
    }

    /// The first assumption that fails.
    const fn fault(&self) -> Option<&'static str> {
        let g2_dimension = if self.twist_degree == 1 { 2 } else { 4 };
        Some(if self.a != 0 {
            "the group law and the lines need a = 0"
        } else if self.b == 0 || (3 * self.b).unsigned_abs() > 1024 {
            "3b must be a small constant other than zero"
        } else if self.embedding_degree != 6 * self.twist_degree {
            "the tower and the lines need a sextic twist"
        } else if !matches!(self.twist_degree, 1 | 2 | 4) {
            "square roots and the endomorphisms need a twist over Fp, Fp2 or Fp4"
        } else if self.g1_lattice.dimension() != 2 || self.g2_lattice.dimension() != g2_dimension {
            "scalars split in two over Fp, and in four over an extension"
        } else if !self.fits(&self.g1_lattice) || !self.fits(&self.g2_lattice) {
            "the parts of a scalar are past the limits"
        } else if self.root_digits > MAX_ROOT_DIGITS {
            "the power of two in p − 1 is past the limits"
        } else if self.scalar_two_adicity < 12 {
            "products of the longest polynomials need 2¹² to divide r − 1"
        } else if self.p[self.p.len() - 1].leading_zeros() < self.flag_bits {
            "the top word of p leaves too few bits for the flags of a format"
        } else {
            return None;
        })
    }

    const fn fits(&self, lattice: &Lattice) -> bool {
        let mut i = 0;
        while i < lattice.rounding.len() {
            if self.scalar_words + lattice.rounding[i].words.len() > ROUNDING_WORDS {
                return false;
            }
            i += 1;
        }
        // An MSM keeps a scalar whole if it is up to two bits longer than a part.
        lattice.bits + 2 < 64 * PART_WORDS && PART_WORDS <= self.scalar_words
    }
}

/// Panics unless the engine can run `C`. Evaluated in a constant, it stops the build.
pub const fn assert_supported<C: CurveFormats>() {
    if let Some(fault) = Facts::of::<C>().fault() {
        panic!("{}", fault);
    }
    assert!(!C::Family::SCHEDULE.steps().is_empty());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::curves::Bls12_381;
    use millerloop_field::limb64::Limb64;

    #[test]
    fn each_broken_assumption_is_named() {
        let good = Facts::of::<Bls12_381<Limb64>>();
        assert_eq!(good.fault(), None);
        let broken = [
            (Facts { a: -3, ..good }, "a = 0"),
            (Facts { b: 0, ..good }, "3b"),
            (Facts { b: -342, ..good }, "3b"),
            (Facts { embedding_degree: 8, ..good }, "sextic twist"),
            (Facts { embedding_degree: 18, twist_degree: 3, ..good }, "Fp, Fp2 or Fp4"),
            (Facts { g2_lattice: good.g1_lattice, ..good }, "split"),
            (Facts { g1_lattice: Lattice { bits: 254, ..good.g1_lattice }, ..good }, "parts"),
            (Facts { scalar_words: 12, ..good }, "parts"),
            (Facts { scalar_words: 3, ..good }, "parts"),
            (Facts { root_digits: 17, ..good }, "power of two"),
            (Facts { scalar_two_adicity: 11, ..good }, "polynomials"),
            (Facts { p: &[1 << 61], ..good }, "flags"),
        ];
        for (facts, cause) in broken {
            assert!(facts.fault().is_some_and(|fault| fault.contains(cause)), "{cause}");
        }
    }
}
