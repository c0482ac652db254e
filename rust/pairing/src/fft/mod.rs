//! Fourier transforms of scalars and of points, over the 2^k-th roots of unity of Fr.

mod points;

use crate::curve::ScalarModulus;
use alloc::vec::Vec;
use millerloop_field::{PrimeField, Ring};

/// A primitive root of unity, if `order` is a power of two that divides r − 1.
pub fn root_of_unity<F: PrimeField<Modulus: ScalarModulus>>(order: usize) -> Option<F> {
    let squarings = F::Modulus::TWO_ADICITY.checked_sub(order.trailing_zeros())?;
    order.is_power_of_two().then(|| F::from_words(F::Modulus::ROOT_OF_UNITY).square_times(squarings as usize))
}

/// `index` with its bits reversed, among a power of two of indices.
pub fn reversed_index(index: usize, size: usize) -> usize {
    index.reverse_bits().checked_shr(usize::BITS - size.trailing_zeros()).unwrap_or(0)
}

/// Moves each of a power of two of values to its [`reversed_index`].
pub fn bit_reverse<T>(values: &mut [T]) {
    for i in 0..values.len() {
        let j = reversed_index(i, values.len());
        if i < j {
            values.swap(i, j);
        }
    }
}

/// Multiplies value i by `first·ratio^i`.
#[inline(never)]
pub fn scale_by_powers<F: Ring>(values: &mut [F], first: &F, ratio: &F) {
    let mut factor = *first;
    for value in values {
        *value = value.mul(&factor);
        factor = factor.mul(ratio);
    }
}

/// The powers of a root of unity ω, whose order is a power of two.
///
/// A transform takes any power of two of values up to that order, and uses the matching power of ω.
pub struct Domain<F> {
    size: usize,
    /// The first half of the powers. The second half is their negatives.
    powers: Vec<F>,
}

impl<F: PrimeField<Modulus: ScalarModulus>> Domain<F> {
    /// The domain of [`root_of_unity`].
    pub fn new(size: usize) -> Option<Self> {
        Some(Self::with_root(size, &root_of_unity(size)?))
    }
}

impl<F: PrimeField> Domain<F> {
    /// `root` must have order `size`.
    #[inline(never)]
    pub fn with_root(size: usize, root: &F) -> Self {
        let mut powers = Vec::with_capacity(size.div_ceil(2));
        powers.push(F::ONE);
        for i in 1..size / 2 {
            powers.push(powers[i - 1].mul(root));
        }
        Self { size, powers }
    }

    /// How many roots of unity the domain has.
    pub fn size(&self) -> usize {
        self.size
    }

    /// ω^exponent.
    pub fn power(&self, exponent: usize) -> F {
        let (exponent, half) = (exponent % self.size, self.powers.len());
        if exponent < half { self.powers[exponent] } else { self.powers[exponent - half].neg() }
    }

    /// From coefficients to the values at ω^0, ω^1, ….
    pub fn forward(&self, values: &mut [F]) {
        self.forward_to_reversed(values);
        bit_reverse(values);
    }

    /// From the values at ω^0, ω^1, … to coefficients.
    pub fn inverse(&self, values: &mut [F]) {
        bit_reverse(values);
        self.inverse_from_reversed(values);
    }

    /// From coefficients to the values at `shift`·ω^i.
    pub fn coset_forward(&self, values: &mut [F], shift: &F) {
        scale_by_powers(values, &F::ONE, shift);
        self.forward(values);
    }

    /// From the values at `shift`·ω^i to coefficients.
    pub fn coset_inverse(&self, values: &mut [F], shift: &F) {
        bit_reverse(values);
        self.inverse_from_reversed_unscaled(values);
        scale_by_powers(values, &inverse_of(values.len()), &shift.invert_vartime());
    }

    /// [`Self::forward`], with the result in bit-reversed order (Gentleman and Sande).
    #[inline(never)]
    pub fn forward_to_reversed(&self, values: &mut [F]) {
        let (half, stride) = (values.len() / 2, self.size / values.len());
        if half == 0 {
            return;
        }
        // Depth first, so that each half is finished while it is in the cache.
        let (low, high) = values.split_at_mut(half);
        for (i, (low, high)) in low.iter_mut().zip(high.iter_mut()).enumerate() {
            let difference = low.sub(high);
            *low = low.add(high);
            *high = if i == 0 { difference } else { difference.mul(&self.powers[i * stride]) };
        }
        if half > 1 {
            self.forward_to_reversed(low);
            self.forward_to_reversed(high);
        }
    }

    /// [`Self::inverse`], from values in bit-reversed order.
    pub fn inverse_from_reversed(&self, values: &mut [F]) {
        self.inverse_from_reversed_unscaled(values);
        let factor = inverse_of(values.len());
        values.iter_mut().for_each(|value| *value = value.mul(&factor));
    }

    /// [`Self::inverse_from_reversed`], times the number of values (Cooley and Tukey).
    #[inline(never)]
    pub fn inverse_from_reversed_unscaled(&self, values: &mut [F]) {
        let (half, stride) = (values.len() / 2, self.size / values.len());
        let (low, high) = values.split_at_mut(half);
        if half > 1 {
            self.inverse_from_reversed_unscaled(low);
            self.inverse_from_reversed_unscaled(high);
        }
        for (i, (low, high)) in low.iter_mut().zip(high).enumerate() {
            // ω^−i is −ω^(size/2 − i).
            let negated = if i == 0 { high.neg() } else { high.mul(&self.powers[self.size / 2 - i * stride]) };
            *high = low.add(&negated);
            *low = low.sub(&negated);
        }
    }
}

/// 1/`count`.
pub fn inverse_of<F: PrimeField>(count: usize) -> F {
    F::from_u64(count as u64).invert_vartime()
}
