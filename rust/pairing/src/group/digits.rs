//! Scalars in digits from the ring of the endomorphism.
//!
//! A split scalar is an element of Z\[ζ\], where ζ is a cube root of unity for two parts and a twelfth
//! root for four. Its digits are residues modulo 8 or 4. Multiplying by ±ζ^j is cheap, so a table
//! needs one entry for each orbit of those units: 12 entries serve 64 digits, and 24 serve 256.
//! docs/derivations.md derives this, with an example.

use super::Part;
use crate::limits::MAX_DIMENSION;
use millerloop_field::{Choice, words};

/// The coefficients of 1, ζ, ζ² and ζ³.
type Vector = [i32; MAX_DIMENSION];

const MAX_ENTRIES: usize = 24;
const MAX_RESIDUES: usize = 256;

// A digit's code holds its entry in the lowest bits, and then these.
const POWER_SHIFT: usize = 5;
const SIGN_SHIFT: usize = 8;
/// One bit for each coefficient, which is set if that is negative.
const BORROWS_SHIFT: usize = 9;
const CODE_BITS: usize = 16;
const CODES_PER_WORD: usize = 64 / CODE_BITS;

/// How a table entry comes from an earlier one.
#[derive(Clone, Copy)]
pub(super) enum Recipe {
    Double {
        parent: u8,
    },
    /// The parent plus ±ζ^`power`.
    Add {
        parent: u8,
        power: u8,
        negative: bool,
    },
}

/// ±ζ^`power` times a table entry.
pub(super) struct Digit {
    pub entry: u32,
    pub power: u32,
    pub negative: Choice,
}

pub(super) struct DigitSet {
    dimension: usize,
    /// Bits of each part in a digit.
    pub width: usize,
    /// The least n with ζ^n = ±1.
    pub powers: usize,
    /// The parts' bits that the top digit can take, beside a carry.
    top_bits: usize,
    /// Entry 0 is zero and entry 1 is one. Neither has a recipe.
    pub entries: usize,
    pub recipes: [Recipe; MAX_ENTRIES],
    /// By residue.
    codes: [u64; MAX_RESIDUES / CODES_PER_WORD],
}

impl DigitSet {
    /// Searches outwards from zero, a unit at a time, so each entry takes one operation.
    pub const fn new(dimension: usize) -> Self {
        let (width, powers, top_bits) = match dimension {
            2 => (3, 3, 1),
            4 => (2, 6, 0),
            _ => panic!("there are digits only for a third or a twelfth root of unity"),
        };
        let recipes = [Recipe::Double { parent: 0 }; MAX_ENTRIES];
        let mut set = Self { dimension, width, powers, top_bits, entries: 1, recipes, codes: [0; _] };
        let mut values = [[0; MAX_DIMENSION]; MAX_ENTRIES];
        let mut digits = [None; MAX_RESIDUES];
        digits[0] = Some(values[0]);

        let mut step = 0;
        while step < set.entries * 2 * powers {
            let (parent, unit) = (step / (2 * powers), step % (2 * powers));
            let value = sum(values[parent], set.times_unit([1, 0, 0, 0], unit));
            step += 1;
            if digits[set.residue(&value)].is_some() {
                continue;
            }
            let entry = set.entries;
            values[entry] = value;
            set.entries += 1;
            set.recipes[entry] = Recipe::Add { parent: parent as u8, power: unit as u8 / 2, negative: unit % 2 == 1 };
            let mut half = 1;
            while half < entry {
                if is_same(sum(values[half], values[half]), value) {
                    set.recipes[entry] = Recipe::Double { parent: half as u8 };
                }
                half += 1;
            }
            set.add_orbit(&mut digits, entry, value);
        }
        set.assert_carries_end(&digits);
        set
    }

    /// Makes each unit multiple of an entry the digit of its residue, unless that has one.
    const fn add_orbit(&mut self, digits: &mut [Option<Vector>], entry: usize, value: Vector) {
        let mut unit = 0;
        while unit < 2 * self.powers {
            let digit = self.times_unit(value, unit);
            let residue = self.residue(&digit);
            if digits[residue].is_none() {
                digits[residue] = Some(digit);
                let (mut code, mut i) = (entry | (unit / 2) << POWER_SHIFT | (unit % 2) << SIGN_SHIFT, 0);
                while i < self.dimension {
                    assert!(digit[i].abs() < (1 << self.width) - 1);
                    code |= ((digit[i] < 0) as usize) << (BORROWS_SHIFT + i);
                    i += 1;
                }
                self.codes[residue / CODES_PER_WORD] |= (code as u64) << (residue % CODES_PER_WORD * CODE_BITS);
            }
            unit += 1;
        }
    }

    /// The coefficients of digits are below 2^width − 1, so all lower digits together move those of
    /// the top one by less than one. It must be a digit itself, whichever of those values it has.
    const fn assert_carries_end(&self, digits: &[Option<Vector>]) {
        let reach: usize = 1 << self.top_bits;
        let mut index = (2 * reach + 1).pow(self.dimension as u32);
        while index > 0 {
            index -= 1;
            let (mut top, mut i) = ([0; MAX_DIMENSION], 0);
            while i < self.dimension {
                top[i] = (index / (2 * reach + 1).pow(i as u32) % (2 * reach + 1)) as i32 - reach as i32;
                i += 1;
            }
            assert!(is_same(digits[self.residue(&top)].unwrap(), top));
        }
    }

    /// `value` times ζ^(unit / 2), negated for an odd `unit`.
    const fn times_unit(&self, [a, b, c, d]: Vector, unit: usize) -> Vector {
        match unit {
            0 => [a, b, c, d],
            1 => [-a, -b, -c, -d],
            // ζ² = −ζ − 1, or ζ⁴ = ζ² − 1.
            _ if self.dimension == 2 => self.times_unit([-b, a - b, 0, 0], unit - 2),
            _ => self.times_unit([-d, a, b + d, c], unit - 2),
        }
    }

    const fn residue(&self, value: &Vector) -> usize {
        let (mut residue, mut i) = (0, 0);
        while i < self.dimension {
            residue |= (value[i] as usize & ((1 << self.width) - 1)) << (i * self.width);
            i += 1;
        }
        residue
    }

    /// The digits of parts below 2^`bits`, lowest first, in constant time.
    pub fn recode(&self, parts: &[Part], bits: usize) -> impl Iterator<Item = Digit> {
        let mut carries = [0; MAX_DIMENSION];
        (0..=(bits - self.top_bits).div_ceil(self.width)).map(move |place| {
            for (carry, part) in carries.iter_mut().zip(parts) {
                let sign = words::mask(part.negative.unwrap_u8().into());
                *carry +=
                    (words::bits(&part.magnitude, place * self.width, self.width) ^ sign).wrapping_sub(sign) as i32;
            }
            let code = self.code(self.residue(&carries));
            for (i, carry) in carries.iter_mut().enumerate() {
                *carry = (*carry >> self.width) + (code >> (BORROWS_SHIFT + i) & 1) as i32;
            }
            Digit {
                entry: code % (1 << POWER_SHIFT),
                power: (code % (1 << SIGN_SHIFT)) >> POWER_SHIFT,
                negative: Choice::from((code >> SIGN_SHIFT & 1) as u8),
            }
        })
    }

    /// Each bit of the residue keeps one half of the codes, by a mask.
    #[inline(never)]
    fn code(&self, residue: usize) -> u32 {
        let mut codes = self.codes;
        let mut half = (1 << (self.dimension * self.width)) / CODES_PER_WORD / 2;
        while half > 0 {
            let mask = words::mask((residue >> (half * CODES_PER_WORD).ilog2()) as u64 & 1);
            let (low, high) = codes.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(low, high)| *low ^= (*low ^ *high) & mask);
            half /= 2;
        }
        u32::from((codes[0] >> (residue % CODES_PER_WORD * CODE_BITS)) as u16)
    }
}

const fn sum(a: Vector, b: Vector) -> Vector {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}

const fn is_same(a: Vector, b: Vector) -> bool {
    a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry_value(set: &DigitSet, entry: usize) -> Vector {
        match set.recipes[entry] {
            _ if entry < 2 => [entry as i32, 0, 0, 0],
            Recipe::Double { parent } => entry_value(set, parent.into()).map(|each| 2 * each),
            Recipe::Add { parent, power, negative } => {
                let unit = set.times_unit([1, 0, 0, 0], 2 * usize::from(power) + usize::from(negative));
                sum(entry_value(set, parent.into()), unit)
            }
        }
    }

    #[test]
    fn the_digits_of_every_short_vector_add_up_to_it() {
        for (dimension, bits, entries) in [(2, 7, 12), (4, 4, 24)] {
            let set = DigitSet::new(dimension);
            assert_eq!(set.entries, entries);
            let span = (2i32 << bits) - 1;
            for index in 0..span.pow(dimension as u32) {
                let mut value = [0; MAX_DIMENSION];
                (0..dimension).for_each(|i| value[i] = index / span.pow(i as u32) % span - span / 2);
                let parts = value.map(|each| Part::from(i128::from(each)));
                let terms = set.recode(&parts, bits).enumerate().map(|(place, digit)| {
                    let unit = 2 * digit.power as usize + usize::from(digit.negative.unwrap_u8());
                    set.times_unit(entry_value(&set, digit.entry as usize), unit)
                        .map(|each| each << (place * set.width))
                });
                assert_eq!(terms.reduce(sum), Some(value));
            }
        }
    }
}
