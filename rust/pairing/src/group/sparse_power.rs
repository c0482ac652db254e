//! Powers in the cyclotomic subgroup by exponents with long runs of zeros, as seeds have.
//!
//! Compressed squarings cost a third less, but their results cannot be multiplied. So the exponent is
//! read from the right, the power at each digit is kept, and one inversion decompresses them all.

use super::{Element, Gt, mul_parts_vartime};
use crate::Curve;
use crate::limits::MAX_COMPRESSED_POWERS;
use crate::tower::Compressed;

/// From this many squarings on, compressing them pays for the decompression.
const MIN_COMPRESSED_RUN: u32 = 8;

/// An exponent as `digit + rest·2^run`.
struct LowDigit {
    digit: i128,
    run: u32,
    rest: i128,
}

impl LowDigit {
    /// The small digit below which a long run of zeros begins, if there is one.
    fn of(exponent: i128) -> Option<Self> {
        let digit =
            [0, 1, -1, 2].into_iter().find(|digit| (exponent - digit).trailing_zeros() >= MIN_COMPRESSED_RUN)?;
        let run = (exponent - digit).trailing_zeros();
        (exponent != digit).then(|| Self { digit, run, rest: (exponent - digit) >> run })
    }
}

/// A factor 2^k ± 1 that saves a product when it is raised to first, as 7 does for 105, or else one.
fn cheap_factor(exponent: u64) -> u64 {
    // The digits of the non-adjacent form.
    let weight = |value: u64| (value as u128 ^ (3 * value as u128)).count_ones();
    let saves = |factor: &u64| exponent.is_multiple_of(*factor) && weight(exponent / factor) + 1 < weight(exponent);
    (2..8).flat_map(|k| [(1 << k) - 1, (1 << k) + 1]).find(saves).unwrap_or(1)
}

/// The power by plain cyclotomic squarings.
fn raise_plainly<C: Curve>(base: &Gt<C>, exponent: i128) -> Gt<C> {
    mul_parts_vartime(base, &[exponent.into()])
}

/// `base^exponent`, in a time that depends on the exponent alone.
#[inline(never)]
pub(super) fn raise<C: Curve>(base: &Gt<C>, exponent: i128) -> Gt<C> {
    let base = &if exponent < 0 { base.neg() } else { *base };
    // What is left of the exponent, over the last power that was kept.
    let mut rest = exponent.abs();
    let mut power = Compressed::new(&base.0);
    // Digit i belongs to the power that comes before `kept[i]`.
    let (mut kept, mut digits) = ([power; MAX_COMPRESSED_POWERS], [0; MAX_COMPRESSED_POWERS]);
    let mut count = 0;
    while count < MAX_COMPRESSED_POWERS
        && let Some(low) = LowDigit::of(rest)
    {
        (0..low.run).for_each(|_| power.square_assign());
        (kept[count], digits[count], rest) = (power, low.digit, low.rest);
        count += 1;
    }
    if count == 0 {
        return raise_plainly(base, rest);
    }

    let mut product = (digits[0] != 0).then(|| raise_plainly(base, digits[0]));
    let mut later_digits = digits[1..count].iter();
    Compressed::decompress_each(&kept[..count], |power| {
        let power = Gt(*power);
        let factor = match later_digits.next() {
            Some(1) => power,
            // What is left after a run is odd, so this digit is −1.
            Some(_) => power.neg(),
            None if rest == 1 => power,
            None => {
                let inner = i128::from(u64::try_from(rest).map_or(1, cheap_factor));
                raise_plainly(&raise_plainly(&power, inner), rest / inner)
            }
        };
        match &mut product {
            Some(product) => product.add_assign(&factor),
            None => product = Some(factor),
        }
    });
    product.unwrap_or(Gt::IDENTITY)
}
