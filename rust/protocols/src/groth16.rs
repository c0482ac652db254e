//! The scalars for the points H of a Groth16 key from snarkjs. The rest of proving is sums of multiples.
//!
//! A·B − C vanishes on the domain, which is the even powers of a root of twice its order. So its
//! values at the odd powers determine it, and snarkjs's H is the Lagrange basis at those.

use crate::{Scalars, inverse_radix};
use alloc::{vec, vec::Vec};
use millerloop_field::{Modulus, PrimeField, pow_public, words};
use millerloop_pairing::curve::ScalarModulus;
use millerloop_pairing::fft::{Domain, inverse_of, reversed_index, scale_by_powers};

/// A .zkey's list of the nonzero entries of the matrices A and B.
///
/// An entry is its matrix (0 for A, 1 for B), its row and its column, and then the 32-bit halves of
/// its value's words. That value is stored times R².
pub struct MatrixEntries<'a>(pub &'a [u32]);

/// The `rows` values of A·B − C at the odd powers.
///
/// `rows` is a power of two below 2^(two-adicity), and `witness` has a scalar for each column.
/// Panics if an entry is out of range.
#[inline(never)]
pub fn quotient<F: PrimeField<Modulus: ScalarModulus>>(
    entries: &MatrixEntries,
    rows: usize,
    witness: &Scalars<F>,
) -> Scalars<'static, F> {
    // 1. The values of A, B and C on the domain.
    let [mut a, mut b] = products(entries, rows, witness);
    // The key has no matrix C, but a valid witness makes its values these.
    let mut c: Vec<F> = a.iter().zip(&b).map(|(a, b)| a.mul(b)).collect();

    // 2. Their values at the odd powers: interpolate, shift by the root, and evaluate.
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

    // 3. A·B − C there, in the natural order.
    let mut scalars = Scalars::zeros(rows);
    for row in 0..rows {
        let i = reversed_index(row, rows);
        scalars.set(row, &a[i].mul(&b[i]).sub(&c[i]));
    }
    scalars
}

/// The matrices A and B times the witness, in bit-reversed order.
fn products<F: PrimeField>(entries: &MatrixEntries, rows: usize, witness: &Scalars<F>) -> [Vec<F>; 2] {
    let witness = witness.to_elements();
    let mut products = [vec![F::ZERO; rows], vec![F::ZERO; rows]];
    let mut value = vec![0; F::WORDS];
    for entry in entries.0.chunks_exact(3 + 2 * F::WORDS) {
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
