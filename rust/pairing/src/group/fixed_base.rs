//! Multiplication of a fixed point in constant time, with no doublings.

use super::{Affine, Element, Group, Projective};
use alloc::vec::Vec;
use core::marker::PhantomData;
use millerloop_field::{Choice, Ring, words};
use subtle::ConstantTimeEq;

const WIDTH: usize = 5;
const ROW_LENGTH: usize = 1 << (WIDTH - 1);

/// Tables with one row for each window of a scalar's part: row i holds 1 … 16 times 32^i·P.
/// All parts share the table, and the endomorphism is applied to their sums.
pub struct FixedBase<G>(PhantomData<G>);

impl<G: Group> FixedBase<G> {
    /// Points in a table.
    pub const LENGTH: usize = (G::LATTICE.bits + 1).div_ceil(WIDTH) * ROW_LENGTH;

    pub fn table(base: &Projective<G>) -> Vec<Affine<G>> {
        let mut points: Vec<Projective<G>> = Vec::with_capacity(Self::LENGTH);
        points.push(*base);
        for i in 1..Self::LENGTH {
            let (row, multiple) = (i - i % ROW_LENGTH, i % ROW_LENGTH + 1);
            points.push(match multiple {
                1 => points[i - 1].double(),
                _ if multiple % 2 == 0 => points[row + multiple / 2 - 1].double(),
                _ => points[i - 1].add(&points[row]),
            });
        }
        Projective::batch_to_affine(&points)
    }

    #[inline(never)]
    pub fn mul(table: &[Affine<G>], scalar: &[u64]) -> Projective<G> {
        let mut product = Projective::IDENTITY;
        for part in G::LATTICE.split(scalar)[..G::LATTICE.dimension()].iter().rev() {
            product = product.endomorphism();
            let mut carry = 0;
            for (window, row) in table.chunks_exact(ROW_LENGTH).enumerate() {
                // Signed digits in −15 … 16.
                let digit = words::bits(&part.magnitude, window * WIDTH, WIDTH) + carry;
                carry = (digit + ROW_LENGTH as u64 - 1) >> WIDTH;
                let size = (digit ^ words::mask(carry)).wrapping_add(carry) % (1 << WIDTH);
                let mut term = Affine::IDENTITY;
                for (i, candidate) in row.iter().enumerate() {
                    term.assign_if(candidate, (i as u32 + 1).ct_eq(&(size as u32)));
                }
                term.y.negate_if(Choice::from(carry as u8) ^ part.negative);
                product = product.add_affine(&term);
            }
        }
        product
    }
}
