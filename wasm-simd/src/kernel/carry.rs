//! Carry chains that turn integer columns into balanced limbs, in −2^23..2^23.
//!
//! A column enters offset by the bits of [`OFFSET`]. With the carry's own offset that comes to the
//! bits of `MAGIC` plus 2^23, which keeps the sum positive and makes its shift round to nearest.

use crate::bounds::{HALF_RADIX, LIMB_BITS, MAGIC};
use crate::vector::Vector;

const CARRY_OFFSET: u64 = MAGIC.to_bits() >> LIMB_BITS;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;

/// Adding this to a sum of doubles gives the offset column as its bits.
pub const OFFSET: Vector = Vector::splat(MAGIC + HALF_RADIX - CARRY_OFFSET as f64);

/// One chain in each lane.
pub struct LaneCarry(Vector);

impl LaneCarry {
    pub const START: Self = Self(Vector::splat_bits(CARRY_OFFSET));

    /// Takes the next offset column, and gives its limb.
    #[inline(always)]
    pub fn limb(&mut self, column: Vector) -> Vector {
        let sum = column.int_add(self.0);
        self.0 = sum.shift_right(LIMB_BITS as u32);
        let biased = Vector::splat(MAGIC + HALF_RADIX);
        sum.and(Vector::splat_bits(LIMB_MASK)).or(Vector::splat(MAGIC)).sub(biased)
    }

    /// What is left, whole.
    #[inline(always)]
    pub fn rest(self) -> Vector {
        self.0.int_add(OFFSET).sub(Vector::splat(MAGIC + HALF_RADIX))
    }
}

/// One chain through both lanes in turn, on the scalar units, which are otherwise idle.
pub struct SerialCarry(u64);

impl SerialCarry {
    pub const START: Self = Self(CARRY_OFFSET);

    /// Takes the next two offset columns, and gives their limbs.
    #[inline(always)]
    pub fn limbs(&mut self, columns: [u64; 2]) -> Vector {
        let low = columns[0] + self.0;
        let high = columns[1] + (low >> LIMB_BITS);
        self.0 = high >> LIMB_BITS;
        Self::balance(low & LIMB_MASK, high & LIMB_MASK)
    }

    #[inline(always)]
    fn balance(low: u64, high: u64) -> Vector {
        Vector::from_halves(low | (high << 32)).sub(Vector::splat(HALF_RADIX))
    }

    /// Takes the last offset column, and gives its limb and what is left, which fits 31 bits.
    #[inline(always)]
    pub fn finish(self, column: u64) -> Vector {
        let low = column + self.0;
        Self::balance(low & LIMB_MASK, (low >> LIMB_BITS).wrapping_add((HALF_RADIX as u64).wrapping_sub(CARRY_OFFSET)))
    }
}
