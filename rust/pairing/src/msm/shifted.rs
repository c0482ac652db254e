//! The bucket method for fixed points (Brickell, Gordon, McCurley and Wilson, 1992).

use super::pippenger::{bucket_index, digit, weigh, window_count};
use super::{Buckets, is_identity, max_part_bits, packed_point, phi, split};
use crate::group::PackedAffine;
use crate::{Affine, Group, Projective};
use alloc::{vec, vec::Vec};
use millerloop_field::Field;

/// 2^(width·i)·P and its image under φ, for each window i and each of some points of order r.
/// All windows then share one set of buckets, and so can be wider.
pub struct ShiftedMultiples<'a, G: Group> {
    table: &'a [PackedAffine<G>],
    width: usize,
}

impl<'a, G: Group> ShiftedMultiples<'a, G> {
    /// The table for points in the plain form. Each point has a row of its own.
    pub fn table(points: &[u64], width: usize) -> Vec<PackedAffine<G>> {
        let (count, windows) = (points.len() / Affine::<G>::WORDS, window_count(max_part_bits::<G>(), width));
        let mut table = vec![Affine::<G>::IDENTITY.pack(); 2 * count * windows];
        let mut multiples = Buckets::<G>::new(count);
        for (i, point) in points.chunks_exact(Affine::<G>::WORDS).enumerate() {
            if let Some(point) = packed_point::<G>(point) {
                multiples.add_packed(i, &point, false);
            }
        }
        let beta = Field::from_words(G::BETA);
        for window in 0..windows {
            for _ in 0..if window == 0 { 0 } else { width } {
                multiples.double_all();
            }
            for (i, row) in table.chunks_exact_mut(2 * windows).enumerate() {
                let Some(multiple) = multiples.get(i) else { continue };
                row[window] = *multiple;
                row[windows + window] = phi::<G>(multiple, &beta);
            }
        }
        table
    }

    /// Takes whole rows of what [`Self::table`] returned for this width.
    pub fn new(table: &'a [PackedAffine<G>], width: usize) -> Self {
        Self { table, width }
    }

    /// Σ scalar\[i\]·point\[i\].
    pub fn msm_vartime(&self, scalars: &[u64]) -> Projective<G> {
        let windows = window_count(max_part_bits::<G>(), self.width);
        let mut buckets = Buckets::<G>::new(bucket_index(1, self.width, 1, 1));
        for (row, scalar) in self.table.chunks_exact(2 * windows).zip(scalars.chunks_exact(G::Scalar::WORDS)) {
            if is_identity::<G>(&row[0]) {
                continue;
            }
            for (multiples, part) in row.chunks_exact(windows).zip(split::<G>(scalar)) {
                for (window, multiple) in multiples.iter().enumerate() {
                    let digit = digit(&part.magnitude, window, self.width);
                    if digit != 0 {
                        let bucket = bucket_index(1, self.width, 0, digit.unsigned_abs() as usize);
                        buckets.add_packed(bucket, multiple, (digit < 0) != bool::from(part.negative));
                    }
                }
            }
        }
        weigh(&mut buckets, 1, self.width)
    }
}
