//! Powers with public exponents. The time depends on the exponent, and not on the base.

use crate::narrow::pow_narrow;
use crate::{PrimeField, Ring, words};

/// `base^exponent` in any ring.
pub fn pow_public<R: Ring>(base: &R, exponent: &[u64]) -> R {
    slide_windows(&base.normalize(), exponent, |a, b| *a = a.mul(b), |a| *a = a.square()).unwrap_or(R::ONE)
}

/// `base^exponent` on the fastest kernel for a full-size exponent, at the cost of its code.
pub fn pow_long<F: PrimeField>(base: &F, exponent: &[u64]) -> F {
    if words::HAS_WIDE_ARITHMETIC { pow_public(base, exponent) } else { pow_narrow(base, exponent) }
}

/// Left-to-right sliding windows. Returns `None` for the exponent zero.
pub(crate) fn slide_windows<T: Copy>(
    base: &T,
    exponent: &[u64],
    mul: impl Fn(&mut T, &T),
    square: impl Fn(&mut T),
) -> Option<T> {
    const MAX_WIDTH: usize = 5;
    let mut remaining = words::bit_length(exponent);
    let max_width = if remaining > 64 { MAX_WIDTH } else { 1 };

    let mut odd_powers = [*base; 1 << (MAX_WIDTH - 1)];
    if max_width > 1 {
        let mut step = *base;
        square(&mut step);
        for i in 1..odd_powers.len() {
            odd_powers[i] = odd_powers[i - 1];
            mul(&mut odd_powers[i], &step);
        }
    }

    let mut power = None;
    while remaining > 0 {
        let mut width = max_width.min(remaining);
        let mut window = words::bits(exponent, remaining - width, width);
        if window >> (width - 1) == 0 {
            (window, width) = (0, 1);
        } else {
            width -= window.trailing_zeros() as usize;
            window >>= window.trailing_zeros();
        }
        let factor = &odd_powers[window as usize / 2];
        if let Some(power) = &mut power {
            (0..width).for_each(|_| square(power));
            if window != 0 {
                mul(power, factor);
            }
        } else {
            power = Some(*factor);
        }
        remaining -= width;
    }
    power
}
