use super::{Coordinates, Element, Lattice, mul_parts_vartime};
use crate::curves::Curve;
use crate::engine::Family;
use crate::tower::{Compressed, MAX_BATCH, Sextic};
use core::ops::Range;
use millerloop_field::{Choice, Field};

/// An element of the cyclotomic subgroup: a pairing's value, or a step on the way to one.
///
/// As an [`Element`] it is written additively: `add` multiplies, and `mul` raises to a power.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Gt<C: Curve>(pub Sextic<C::TwistField>);

/// From this many squarings on, compressing them pays for the decompression.
const MIN_COMPRESSED_RUN: u32 = 8;

/// A factor 2^k ± 1 that saves a product when it is raised to first, as 7 does for 105, or else one.
fn cheap_factor(exponent: u64) -> u64 {
    // The digits of the non-adjacent form.
    let weight = |value: u64| (value as u128 ^ (3 * value as u128)).count_ones();
    let saves = |factor: &u64| exponent.is_multiple_of(*factor) && weight(exponent / factor) + 1 < weight(exponent);
    (2..8).flat_map(|k| [(1 << k) - 1, (1 << k) + 1]).find(saves).unwrap_or(1)
}

impl<C: Curve> Gt<C> {
    /// Whether a field element has order r. Constant time.
    pub fn is_member(value: &Sextic<C::TwistField>) -> Choice {
        value.is_cyclotomic() & C::Family::is_in_g2_or_gt(&Self(*value))
    }

    pub fn frobenius(&self) -> Self {
        Self(self.0.frobenius())
    }
}

impl<C: Curve> Coordinates for Gt<C> {
    type Field = C::TwistField;

    const COUNT: usize = 6;
    const NEGATED: Range<usize> = 3..6;
    const SCALED: Range<usize> = 1..6;

    fn coordinate(&self, index: usize) -> &C::TwistField {
        self.0.coefficient(index % 3 * 2 + index / 3)
    }

    fn coordinate_mut(&mut self, index: usize) -> &mut C::TwistField {
        self.0.coefficient_mut(index % 3 * 2 + index / 3)
    }
}

impl<C: Curve> Element for Gt<C> {
    const IDENTITY: Self = Self(Sextic::ONE);
    const LATTICE: Lattice = C::G2_LATTICE;

    #[inline(always)]
    fn neg(&self) -> Self {
        Self(self.0.conjugate())
    }

    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        self.0.mul_assign(&other.0);
    }

    #[inline(never)]
    fn double_assign(&mut self, count: usize) {
        (0..count).for_each(|_| self.0.cyclotomic_square_assign());
    }

    /// The power by p over Fp2, and by p² over Fp, where that is λ.
    fn endomorphism(&self) -> Self {
        if C::TwistField::DEGREE == 2 { self.frobenius() } else { self.frobenius().frobenius() }
    }

    fn equals(&self, other: &Self) -> Choice {
        self.0.equals(&other.0)
    }

    /// Reaches the exponent's sparse low bits by compressed squarings, from the right.
    #[inline(never)]
    fn mul_public(&self, factor: i128) -> Self {
        let base = if factor < 0 { self.neg() } else { *self };
        let is_odd = factor % 2 != 0;
        // What is left of the exponent, over the last power that was kept.
        let mut rest = factor.unsigned_abs();
        let mut power = Compressed::new(&base.0);
        let mut kept = [power; MAX_BATCH];
        let mut count = 0;
        while count < MAX_BATCH && rest > 1 && (rest & !1).trailing_zeros() >= MIN_COMPRESSED_RUN {
            let run = (rest & !1).trailing_zeros();
            (0..run).for_each(|_| power.square_assign());
            rest >>= run;
            kept[count] = power;
            count += 1;
        }
        let raise = |base: &Self, exponent: u128| mul_parts_vartime(base, &[(exponent as i128).into()]);
        if count == 0 {
            return raise(&base, rest);
        }
        let inner = u64::try_from(rest).map_or(1, cheap_factor);

        let mut product = is_odd.then_some(base);
        Compressed::decompress_each(&kept[..count], |power| {
            count -= 1;
            let factor = if count == 0 {
                raise(&raise(&Self(*power), inner.into()), rest / u128::from(inner))
            } else {
                Self(*power)
            };
            product = Some(product.as_ref().map_or(factor, |product| product.add(&factor)));
        });
        product.unwrap_or(Self::IDENTITY)
    }
}
