//! The transforms of points of order r, in a time that depends on the points.

use super::Domain;
use crate::{Element, Group, Projective};
use millerloop_field::PrimeField;

impl<F: PrimeField> Domain<F> {
    /// [`Self::forward_to_reversed`] on each run of `length` points.
    pub fn forward_points_to_reversed<G: Group<Scalar = F>>(&self, points: &mut [Projective<G>], length: usize) {
        for half in (0..length.trailing_zeros()).rev().map(|level| 1 << level) {
            butterflies(points, half);
            self.twiddle(points, half, self.size / (2 * half));
        }
    }

    /// [`Self::inverse_from_reversed_unscaled`] on each run of `length` points.
    pub fn inverse_points_from_reversed_unscaled<G: Group<Scalar = F>>(
        &self,
        points: &mut [Projective<G>],
        length: usize,
    ) {
        for half in (0..length.trailing_zeros()).map(|level| 1 << level) {
            self.twiddle(points, half, self.size - self.size / (2 * half));
            butterflies(points, half);
        }
    }

    /// Multiplies point i of each block's upper half by ω^(i·step).
    fn twiddle<G: Group<Scalar = F>>(&self, points: &mut [Projective<G>], half: usize, step: usize) {
        for block in points.chunks_exact_mut(2 * half) {
            for (i, point) in block[half..].iter_mut().enumerate().skip(1) {
                *point = point.mul_vartime(self.power(i.wrapping_mul(step)).to_words().as_ref());
            }
        }
    }
}

/// Replaces the halves of each block with their sum and their difference.
fn butterflies<G: Group>(points: &mut [Projective<G>], half: usize) {
    for block in points.chunks_exact_mut(2 * half) {
        let (low, high) = block.split_at_mut(half);
        for (low, high) in low.iter_mut().zip(high) {
            (*low, *high) = (low.add(high), low.sub(high));
        }
    }
}
