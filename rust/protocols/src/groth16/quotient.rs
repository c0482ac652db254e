//! The scalars for a key's points H.
//!
//! A·B − C vanishes on the domain, which is the even powers of a root of twice its order. So its
//! values at the odd powers determine it, and snarkjs's H is the Lagrange basis at those.

use super::inverse_radix;
use alloc::{vec, vec::Vec};
use millerloop_field::{Modulus, PrimeField, pow_public, words};
use millerloop_pairing::curve::ScalarModulus;
use millerloop_pairing::fft::{Domain, inverse_of, reversed_index, scale_by_powers};

/// The values of A·B − C at the odd powers, in the plain form.
///
/// `entries` is a .zkey's list of a matrix (0 for A, 1 for B), a row, a column and a value each,
/// and `rows` is a power of two below 2^(two-adicity). Panics if an entry is out of range.
#[inline(never)]
pub fn quotient<F: PrimeField<Modulus: ScalarModulus>>(entries: &[u32], rows: usize, witness: &[u64]) -> Vec<u64> {
    let [mut a, mut b] = products::<F>(entries, rows, witness);
    // The key has no matrix C, but a valid witness makes its values these.
    let mut c: Vec<F> = a.iter().zip(&b).map(|(a, b)| a.mul(b)).collect();

    let shift = snarkjs_root_of_unity::<F>(2 * rows);
    let domain = Domain::with_root(rows, &shift.square());
    // The entries are stored times R², which is divided out along with the transform's factor.
    let unit = inverse_radix::<F>().square();
    let factor = inverse_of::<F>(rows).mul(&unit);
    for (values, factor) in [(&mut a, factor), (&mut b, factor), (&mut c, factor.mul(&unit))] {
        domain.inverse_from_reversed_unscaled(values);
        scale_by_powers(values, &factor, &shift);
        domain.forward_to_reversed(values);
    }

    let mut plain = vec![0; rows * F::WORDS];
    for (row, words) in plain.chunks_exact_mut(F::WORDS).enumerate() {
        let i = reversed_index(row, rows);
        a[i].mul(&b[i]).sub(&c[i]).write_words(words);
    }
    plain
}

/// The matrices A and B times the witness, in bit-reversed order.
fn products<F: PrimeField>(entries: &[u32], rows: usize, witness: &[u64]) -> [Vec<F>; 2] {
    let witness: Vec<F> = witness.chunks_exact(F::WORDS).map(F::from_words).collect();
    let mut products = [vec![F::ZERO; rows], vec![F::ZERO; rows]];
    let mut value = vec![0; F::WORDS];
    for entry in entries.chunks_exact(3 + 2 * F::WORDS) {
        let [matrix, row, column] = [0, 1, 2].map(|field| entry[field] as usize);
        assert!(row < rows);
        for (word, halves) in value.iter_mut().zip(entry[3..].chunks_exact(2)) {
            *word = u64::from(halves[0]) | u64::from(halves[1]) << 32;
        }
        let sum = &mut products[matrix][reversed_index(row, rows)];
        *sum = sum.add(&F::from_words(&value).mul(&witness[column]));
    }
    products
}

/// snarkjs takes its roots from the least non-residue. On BLS12-381 that is 5, where others use 7.
fn snarkjs_root_of_unity<F: PrimeField<Modulus: ScalarModulus>>(order: usize) -> F {
    let (r, two_adicity) = (F::Modulus::WORDS, F::Modulus::TWO_ADICITY as usize);
    let odd_part: Vec<u64> = (0..r.len())
        .map(|word| 64 * word + two_adicity)
        .map(|start| words::bits(r, start, 32) | words::bits(r, start + 32, 32) << 32)
        .collect();
    let root = (2..)
        .map(|candidate| pow_public(&F::from_u64(candidate), &odd_part))
        .find(|root| root.square_times(two_adicity - 1).add(&F::ONE).is_zero_vartime());
    let squarings = two_adicity.checked_sub(order.trailing_zeros() as usize);
    root.expect("a non-residue").square_times(squarings.expect("an order that divides r − 1"))
}
