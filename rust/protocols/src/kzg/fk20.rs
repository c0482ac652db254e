//! The proofs of all of a blob's cells at once (Feist and Khovratovich, 2023/033).
//!
//! The proof of the cell where X^64 = a is Σ a^t·H\[t\], with H\[t\] = Σ c\[i + 64(t + 1)\]·τ^i·G.
//! For each offset i mod 64 that sum is a convolution of coefficients with powers of τ. So H is
//! the inverse transform of 128 short MSMs, over points that depend on the setup alone.

use super::blob::BLOB_LENGTH;
use super::cells::{CELL_COUNT, CELL_LENGTH};
use super::polynomial::domain;
use super::{from_plain, point_at, points_to_plain};
use alloc::{vec, vec::Vec};
use millerloop_field::{Additive, Field, Ring};
use millerloop_pairing::fft::inverse_of;
use millerloop_pairing::group::PackedAffine;
use millerloop_pairing::msm::OddMultiples;
use millerloop_pairing::{Affine, Curve, Element, G1, Projective};

/// The digits' width in [`table`]. One more bit doubles its size, to save an eighth of the additions.
const WIDTH: usize = 6;

/// The 64 points of each of the 128 MSMs, from 4,096 powers of τ. Both are in the plain form.
pub fn transform_setup<C: Curve>(powers: &[u64]) -> Vec<u64> {
    let mut rows = vec![Projective::<G1<C>>::IDENTITY; CELL_LENGTH * CELL_COUNT];
    for power in 0..BLOB_LENGTH {
        let (block, offset) = (power / CELL_LENGTH, power % CELL_LENGTH);
        rows[offset * CELL_COUNT + CELL_COUNT - 1 - block] = point_at(powers, power);
    }
    domain(CELL_COUNT).forward_points_to_reversed(&mut rows, CELL_COUNT);
    let columns: Vec<_> = (0..rows.len()).map(|i| rows[i % CELL_LENGTH * CELL_COUNT + i / CELL_LENGTH]).collect();
    points_to_plain(&columns)
}

/// The multiples of some points of [`transform_setup`]. [`prove`] takes those of all, joined.
pub fn table<C: Curve>(points: &[u64]) -> Vec<PackedAffine<G1<C>>> {
    OddMultiples::<G1<C>>::table(points, WIDTH)
}

/// The proof of each cell of a blob in the plain form.
pub fn prove<C: Curve>(table: &[PackedAffine<G1<C>>], blob: &[u64]) -> Vec<Affine<G1<C>>> {
    let domain = domain::<C::Fr>(BLOB_LENGTH);
    let mut coefficients = from_plain(blob);
    domain.inverse_from_reversed_unscaled(&mut coefficients);
    // Both inverse transforms are scaled here, where it is cheap.
    let scale = inverse_of::<C::Fr>(BLOB_LENGTH * CELL_COUNT);

    let words = C::Fr::WORDS;
    let mut scalars = vec![0; CELL_COUNT * CELL_LENGTH * words];
    for offset in 0..CELL_LENGTH {
        let mut row: Vec<_> = coefficients[offset..].iter().step_by(CELL_LENGTH).map(|c| c.mul(&scale)).collect();
        row.resize(CELL_COUNT, C::Fr::ZERO);
        domain.forward_to_reversed(&mut row);
        for (value, column) in row.iter().zip(scalars.chunks_exact_mut(CELL_LENGTH * words)) {
            value.write_words(&mut column[offset * words..][..words]);
        }
    }

    let columns = table.chunks_exact(table.len() / CELL_COUNT).zip(scalars.chunks_exact(CELL_LENGTH * words));
    let mut points: Vec<Projective<G1<C>>> =
        columns.map(|(table, scalars)| OddMultiples::new(table, WIDTH).msm_vartime(scalars)).collect();
    domain.inverse_points_from_reversed_unscaled(&mut points, CELL_COUNT);
    points[CELL_COUNT / 2..].fill(Projective::IDENTITY);
    domain.forward_points_to_reversed(&mut points, CELL_COUNT);
    Projective::batch_to_affine(&points)
}
