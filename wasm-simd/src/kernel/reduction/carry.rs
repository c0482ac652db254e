//! Carry chains that turn integer columns into balanced limbs, in −2^23..2^23.
//!
//! A column enters offset by the bits of [`OFFSET`]. With the carry's own offset that comes to the
//! bits of `MAGIC` plus 2^23, which keeps the sum positive and makes its shift round to nearest.

use crate::bounds::{HALF_RADIX, LIMB_BITS, MAGIC, ROWS};
use crate::kernel::unroll;
use crate::vector::Vector;

const CARRY_OFFSET: u64 = MAGIC.to_bits() >> LIMB_BITS;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;

/// Adding this to a sum of doubles gives the offset column as its bits.
pub const OFFSET: Vector = Vector::splat(MAGIC + HALF_RADIX - CARRY_OFFSET as f64);

/// What a [`LaneCarry`] computes with. V8 loads a vector faster than it builds one.
#[derive(Clone, Copy)]
pub struct CarryConstants {
    pub offset: Vector,
    pub no_carry: Vector,
    mask: Vector,
    magic: Vector,
    bias: Vector,
}

impl CarryConstants {
    pub const NEW: Self = Self {
        offset: OFFSET,
        no_carry: Vector::splat_bits(CARRY_OFFSET),
        mask: Vector::splat_bits(LIMB_MASK),
        magic: Vector::splat(MAGIC),
        bias: Vector::splat(MAGIC + HALF_RADIX),
    };
}

/// One chain in each lane.
pub struct LaneCarry {
    pub carry: Vector,
    pub constants: CarryConstants,
}

impl LaneCarry {
    #[inline(always)]
    pub fn new(constants: &CarryConstants) -> Self {
        Self { carry: constants.no_carry, constants: *constants }
    }

    /// Takes the next offset column, and gives its limb.
    ///
    /// With t = column + carry + 2^23, the next carry is ⌊t/2^24⌋ and the limb is (t mod 2^24) − 2^23.
    /// Setting those 24 bits in `MAGIC` and subtracting converts them to a double.
    #[inline(always)]
    pub fn limb(&mut self, column: Vector) -> Vector {
        let sum = column.int_add(self.carry);
        self.carry = sum.shift_right(LIMB_BITS as u32);
        sum.and(self.constants.mask).or(self.constants.magic).sub(self.constants.bias)
    }

    /// Writes the limbs of `count` columns that have no offset, and after them the carry.
    ///
    /// # Safety
    /// There must be that many columns, and room for one vector more.
    #[inline(always)]
    pub unsafe fn run(mut self, limbs: *mut Vector, columns: *const Vector, count: usize) {
        assert!(count <= 3 * ROWS);
        // SAFETY: the caller's promise.
        unsafe {
            unroll!(k in 3 * ROWS => if k < count {
                limbs.add(k).write(self.limb(columns.add(k).read().int_add(self.constants.offset)));
            });
            limbs.add(count).write(self.carry);
        }
    }

    /// What is left, whole.
    #[inline(always)]
    pub fn rest(self) -> Vector {
        self.carry.int_add(self.constants.offset).sub(self.constants.bias)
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
    pub fn finish(&self, column: u64) -> Vector {
        let low = column + self.0;
        Self::balance(low & LIMB_MASK, (low >> LIMB_BITS).wrapping_add((HALF_RADIX as u64).wrapping_sub(CARRY_OFFSET)))
    }
}
