//! The polynomial arithmetic of KZG commitments, and Ethereum's blobs. All of it is variable time.

pub mod blob;
pub mod cells;
pub mod fk20;
pub mod interpolation;
pub mod polynomial;

use alloc::{vec, vec::Vec};
use millerloop_field::Field;
use millerloop_pairing::{Affine, Group, Projective};

/// Reads elements in the plain form.
pub fn from_plain<F: Field>(plain: &[u64]) -> Vec<F> {
    plain.chunks_exact(F::WORDS).map(F::from_words).collect()
}

pub fn to_plain<F: Field>(elements: &[F]) -> Vec<u64> {
    let mut plain = vec![0; elements.len() * F::WORDS];
    elements.iter().zip(plain.chunks_exact_mut(F::WORDS)).for_each(|(element, words)| element.write_words(words));
    plain
}

/// Point `index` of a list in the plain form.
fn point_at<G: Group>(plain: &[u64], index: usize) -> Projective<G> {
    Affine::from_words_unchecked(&plain[index * Affine::<G>::WORDS..][..Affine::<G>::WORDS]).to_projective()
}

fn points_to_plain<G: Group>(points: &[Projective<G>]) -> Vec<u64> {
    let mut plain = vec![0; points.len() * Affine::<G>::WORDS];
    for (point, words) in Projective::batch_to_affine(points).iter().zip(plain.chunks_exact_mut(Affine::<G>::WORDS)) {
        point.write_words(words);
    }
    plain
}
