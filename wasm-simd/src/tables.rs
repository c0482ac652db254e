//! The constants of a modulus, derived at compile time.

use crate::bounds::{self, HALF_RADIX, LIMB_BITS, ROWS};
use crate::kernel::CarryConstants;
use crate::vector::Vector;
use millerloop_field::words;

/// Words in the largest modulus.
const MAX_WORDS: usize = 12;

/// For `N` limbs. Each row is padded with zeros to `H` pairs, so that it also reads as vectors.
#[repr(C, align(16))]
pub struct Tables<const N: usize, const H: usize> {
    /// Row k holds the limbs of 2^(24(N + k)) mod p, taken between −p/2 and p/2.
    pub fold: [[[f64; 2]; H]; N],
    /// The limbs of −p.
    pub minus_p: [[f64; 2]; H],
    /// 2^(24k)/p: what one unit of limb k adds to the quotient by p.
    pub weights: [[f64; 2]; H],
    /// `minus_p` and `weights` again, with each number in both lanes.
    pub paired_minus_p: [Vector; N],
    pub paired_weights: [Vector; N],
    /// The last block of `fold` likewise, by limb and then by row.
    pub paired_fold: [[Vector; ROWS]; N],
    pub carry: CarryConstants,
}

/// The rows in the last block of [`ROWS`], which may be short.
pub const fn last_rows(limbs: usize) -> usize {
    (limbs - 1) % ROWS + 1
}

impl<const N: usize, const H: usize> Tables<N, H> {
    pub const fn new(modulus: &[u64]) -> Self {
        assert!(H == N.div_ceil(2));
        let p: [u64; MAX_WORDS] = words::array(modulus);
        let mut tables = Self {
            fold: [[[0.0; 2]; H]; N],
            minus_p: Self::limbs(&p, -1.0),
            weights: [[0.0; 2]; H],
            paired_minus_p: [Vector::ZERO; N],
            paired_weights: [Vector::ZERO; N],
            paired_fold: [[Vector::ZERO; ROWS]; N],
            carry: CarryConstants::NEW,
        };

        let mut power = words::shift_left_mod::<MAX_WORDS>(words::array(&[1]), LIMB_BITS * N, &p);
        let mut weight = 1.0 / bounds::approximate(modulus);
        let mut k = 0;
        while k < N {
            let mut complement = p;
            words::sub_assign(&mut complement, &power, 0);
            tables.fold[k] = if bounds::approximate(&power) < bounds::approximate(&complement) {
                Self::limbs(&power, 1.0)
            } else {
                Self::limbs(&complement, -1.0)
            };
            tables.weights[k / 2][k % 2] = weight;
            tables.paired_weights[k] = Vector::splat(weight);
            tables.paired_minus_p[k] = Vector::splat(tables.minus_p[k / 2][k % 2]);
            power = words::shift_left_mod(power, LIMB_BITS, &p);
            weight *= bounds::RADIX;
            k += 1;
        }
        k = 0;
        while k < N * last_rows(N) {
            let (row, limb) = (k / N, k % N);
            tables.paired_fold[limb][row] = Vector::splat(tables.fold[N - last_rows(N) + row][limb / 2][limb % 2]);
            k += 1;
        }
        tables
    }

    /// The balanced limbs of `sign·value`.
    const fn limbs(value: &[u64], sign: f64) -> [[f64; 2]; H] {
        let mut limbs = [[0.0; 2]; H];
        let (mut k, mut carry) = (0, 0);
        while k < N {
            let digit = words::bits(value, LIMB_BITS * k, LIMB_BITS) as i64 + carry;
            carry = (digit + HALF_RADIX as i64) >> LIMB_BITS;
            limbs[k / 2][k % 2] = sign * (digit - (carry << LIMB_BITS)) as f64;
            k += 1;
        }
        assert!(carry == 0 && words::bit_length(value) <= LIMB_BITS * N, "too few limbs for the modulus");
        limbs
    }
}
