use crate::{Ring, words};

/// `base^exponent` by sliding windows. The time depends on the exponent, and not on the base.
pub fn pow_public<R: Ring>(base: &R, exponent: &[u64]) -> R {
    const MAX_WIDTH: usize = 5;
    let mut remaining = words::bit_length(exponent);
    let max_width = if remaining > 64 { MAX_WIDTH } else { 1 };

    let mut odd_powers = [base.normalize(); 1 << (MAX_WIDTH - 1)];
    if max_width > 1 {
        let square = base.square();
        for i in 1..odd_powers.len() {
            odd_powers[i] = odd_powers[i - 1].mul(&square);
        }
    }

    let mut power = R::ONE;
    let mut started = false;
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
        if started {
            power = power.square_times(width);
            if window != 0 {
                power = power.mul(factor);
            }
        } else {
            (power, started) = (*factor, true);
        }
        remaining -= width;
    }
    power
}
