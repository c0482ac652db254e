//! Multiplication of a fixed point in constant time, with no doublings.

use super::{Affine, Element, Group, Projective};
use alloc::{vec, vec::Vec};
use core::marker::PhantomData;
use millerloop_field::{Additive, Choice, Packable, words};

const WIDTH: usize = 5;
const ROW_LENGTH: usize = 1 << (WIDTH - 1);

/// Tables with one row for each window of a scalar's part: row i holds 1 … 16 times 32^i·P.
/// All parts share the table, and the endomorphism is applied to their sums.
pub struct FixedBase<G>(PhantomData<G>);

/// The x of each of a row's points, and then the y.
pub type Row<G> = [[<<G as Group>::Base as Packable>::Packed; ROW_LENGTH]; 2];

impl<G: Group> FixedBase<G> {
    /// Points in a table.
    const LENGTH: usize = (G::LATTICE.bits + 1).div_ceil(WIDTH) * ROW_LENGTH;

    /// The table of `base`.
    pub fn table(base: &Projective<G>) -> Vec<Row<G>> {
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
        let mut table = vec![[[G::Base::ZERO.pack(); ROW_LENGTH]; 2]; Self::LENGTH / ROW_LENGTH];
        for (i, point) in Projective::batch_to_affine(&points).iter().enumerate() {
            let [xs, ys] = &mut table[i / ROW_LENGTH];
            [xs[i % ROW_LENGTH], ys[i % ROW_LENGTH]] = point.pack();
        }
        table
    }

    /// The multiple of the point that `table` was made from.
    #[inline(never)]
    pub fn mul(table: &[Row<G>], scalar: &[u64]) -> Projective<G> {
        let (mut product, mut term) = (Projective::IDENTITY, Affine::<G>::IDENTITY);
        for part in G::LATTICE.split(scalar)[..G::LATTICE.dimension()].iter().rev() {
            product = product.endomorphism();
            let mut carry = 0;
            for (window, [xs, ys]) in table.iter().enumerate() {
                // Signed digits in −15 … 16.
                let digit = words::bits(&part.magnitude, window * WIDTH, WIDTH) + carry;
                carry = (digit + ROW_LENGTH as u64 - 1) >> WIDTH;
                let size = (digit ^ words::mask(carry)).wrapping_add(carry) % (1 << WIDTH);
                // Zero has no entry, and so reads as (0, 0): the identity.
                let index = (size as u32).wrapping_sub(1);
                term.x.assign_entry(xs, index);
                term.y.assign_entry(ys, index);
                term.y.negate_if(Choice::from(carry as u8) ^ part.negative);
                product.add_affine_assign(&term);
            }
        }
        product
    }
}
