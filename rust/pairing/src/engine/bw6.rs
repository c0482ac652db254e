//! The BW6 family.

use super::{Family, Schedule, Term};
use crate::group::{Part, mul_parts_vartime};
use crate::{Curve, Element, Frobenius, G1, G2, Gt, Projective};
use millerloop_field::{Choice, words};

/// The Brezing–Weng curve of embedding degree 6 over a BLS12 curve's base field, with lifting
/// cofactors 13 and 9 (El Housni and Guillevic, 2020/351). The seed x is the inner curve's.
#[derive(Clone, Copy)]
pub struct Bw6;

const TRACE_COFACTOR: i128 = 13;
const Y_COFACTOR: i128 = 9;

impl<C: Curve> Family<C> for Bw6 {
    /// (x + 1) + p·(x³ − x² − x) is a multiple of r, and p acts as λ + 1 = −λ² on G2. The loop runs
    /// to the negative of that vector, so that it starts from φ²(Q); its last line is vertical.
    const SCHEDULE: Schedule = {
        assert!(C::EMBEDDING_DEGREE == 6 && C::SEED >> 64 == 0, "these formulas are those of BW6 with a 64-bit seed");
        let x = C::SEED as u64;
        let inner = x as u128 * (x as u128 - 1) - 1;
        let (low, carry) = words::mul_add(inner as u64, x, 0, 0);
        let (middle, high) = words::mul_add((inner >> 64) as u64, x, carry, 0);
        let short = Term { length: &[x + 1], power: 0, negative: true };
        let long = Term { length: &[low, middle, high], power: 2, negative: false };
        Schedule::new(&[short, long]).without_last_step().inverted_if(true)
    };

    /// The power (x + 1)·(p² − p + 1)/r (El Housni's thesis, algorithm 4.4; the letters are his).
    fn hard_part(m: &Gt<C>) -> Gt<C> {
        let x = C::SEED;
        let a = m.mul_public(x - 1).mul_public(x - 1).add(&m.frobenius());
        let b = a.mul_public(x + 1).sub(m);
        let c = b.mul_public((x - 1) / 3);
        let d = c.mul_public(x - 1);
        let e = d.mul_public(x - 1).mul_public(x - 1).add(&d);
        let f = b.sub(&d);
        let g = e.mul_public(x + 1).add(&f);
        let i = g.sub(&d).mul_public(x + 1).sub(&f);
        let j = g.add(&c).mul_public((TRACE_COFACTOR + Y_COFACTOR) / 2).add(&e);
        let norm = (TRACE_COFACTOR * TRACE_COFACTOR + 3 * Y_COFACTOR * Y_COFACTOR) / 4;
        a.add(&j).mul_public(3).add(&b).add(&i.mul_public(norm))
    }

    fn is_in_g1(point: &Projective<G1<C>>) -> Choice {
        is_in_kernel(point)
    }

    fn is_in_g2_or_gt<T: Frobenius>(element: &T) -> Choice {
        is_in_kernel(element)
    }

    /// Section 3.1 of the paper.
    fn clear_g1_cofactor(point: &Projective<G1<C>>) -> Projective<G1<C>> {
        apply_polynomials(point, C::SEED, [[136, 130], [-40, 89], [-83, 7], [103, 0]])
    }

    /// Section 3.2 of the paper, whose endomorphism is φ² = −1 − φ here.
    fn clear_g2_cofactor(point: &Projective<G2<C>>) -> Projective<G2<C>> {
        apply_polynomials(point, C::SEED, [[136, 109], [-26, 117], [-90, -7], [103, 0]])
    }
}

/// A shortest vector of the lattice is an endomorphism of degree r, so its kernel is the group.
/// The sparser (x + 1, x³ − x² − x) has degree 3r, and would let in the twist's points of order 3.
fn is_in_kernel<T: Element>(element: &T) -> Choice {
    let shortest = T::LATTICE.basis[0];
    mul_parts_vartime(element, &[Part::from(&shortest[0]), Part::from(&shortest[1])]).equals(&T::IDENTITY)
}

/// Σ (a + b·φ)·x^i, for the i-th coefficients [a, b], applied to `element` by Horner's rule.
fn apply_polynomials<T: Element>(element: &T, x: i128, coefficients: [[i128; 2]; 4]) -> T {
    let terms = coefficients.into_iter().rev().map(|pair| mul_parts_vartime(element, &pair.map(Part::from)));
    terms.reduce(|high, term| high.mul_public(x).add(&term)).unwrap_or(T::IDENTITY)
}
