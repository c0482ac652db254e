//! Pairings that never leave the torus (Naehrig, Barreto and Schwabe, "On compressible pairings and
//! their computation"): five elements of Fp in place of twelve, and no inversion.
//!
//! An element of the cyclotomic subgroup is (c + w)/(c − w) for some c = c0 + c1·v + c2·v² in Fp6,
//! and 3·c0·c1 = 3ξ·c2² + 1. So c0 and c2 are enough, and a denominator in Fp absorbs all divisions.

use crate::miller::{Accumulator, Fp2, Line};
use crate::{BnCurve, Q};
use millerloop_field::{Additive, Choice, Field, Reducible, Ring};
use millerloop_pairing::group::Lattice;
use millerloop_pairing::tower::{Cubic, Sextic, TwistField};
use millerloop_pairing::{Element, G1, Gt, Projective};

/// c0/z and c2/z. The identity, whose c is infinite, has z = 0.
#[derive(Clone, Copy)]
pub struct Torus<C: BnCurve> {
    c0: Fp2<C>,
    c2: Fp2<C>,
    z: C::Fp,
}

/// The whole of c, as `over`/`under`.
struct Expanded<C: BnCurve> {
    over: Cubic<Fp2<C>>,
    under: Fp2<C>,
}

/// γ^`power`, where w^p = γ·w.
fn gamma<C: BnCurve>(power: usize) -> Fp2<C> {
    Field::from_words(Fp2::<C>::FROBENIUS[power - 1])
}

impl<C: BnCurve> Torus<C> {
    fn is_identity(&self) -> bool {
        self.z.is_zero_vartime()
    }

    /// Recovers c1 = (3ξ·c2² + 1)/(3·c0), and puts all three over 3·c0·z.
    fn expand(&self) -> Expanded<C> {
        let triple = self.c0.scale(3);
        let c1 = self.c2.square().mul_by_xi().scale(3).add(&TwistField::from_prime(&self.z.square()));
        Expanded {
            over: Cubic([self.c0.square().scale(3), c1, triple.mul(&self.c2)]),
            under: triple.mul_by_prime(&self.z),
        }
    }

    /// The element with c = `over`/`under`. Multiplying both by conjugates brings `under` down to Fp.
    fn from_fraction(over: &Cubic<Fp2<C>>, under: &Cubic<Fp2<C>>) -> Self {
        let [u0, u1, u2] = &under.0;
        let [a0, a1, a2] = [
            Ring::sum_of_products(u0, u0, &u1.neg(), &u2.mul_by_xi()),
            Ring::sum_of_products(u2, &u2.mul_by_xi(), &u0.neg(), u1),
            Ring::sum_of_products(u1, u1, &u0.neg(), u2),
        ];
        let dot = |left: &Cubic<Fp2<C>>, right: &[Fp2<C>; 3]| {
            let sum = left.0[1].mul_plus(&right[1], &left.0[0].mul_wide(&right[0]));
            Fp2::<C>::reduce(&left.0[2].mul_plus(&right[2], &sum))
        };
        // The columns that give the first and last coefficients of a product with the adjugate.
        let (first, last) = ([a0, a2.mul_by_xi(), a1.mul_by_xi()], [a2, a1, a0]);
        let norm = dot(under, &first);
        let conjugate = norm.frobenius();
        Self { c0: dot(over, &first).mul(&conjugate), c2: dot(over, &last).mul(&conjugate), z: norm.norm() }
    }

    /// The power 2x(6x² + 3x + 1)·(p⁴ − p² + 1)/r, by the library's chain for BN curves.
    pub fn hard_part(&self) -> Self {
        let double_x = self.mul_public(C::SEED).double();
        let six_x = double_x.mul_public(3);
        let six_xx = six_x.mul_public(C::SEED);
        let a = six_xx.mul_public(2 * C::SEED).add(&six_xx).add(&six_x);
        let b = a.sub(&double_x);
        let by_powers_of_p = [a, b, a.add(&six_xx).add(self)];
        by_powers_of_p.iter().fold(b.sub(self), |high, term| high.endomorphism().add(term))
    }

    /// Takes the one inversion that the pairing did without.
    pub fn decompress(&self) -> Gt<C> {
        if self.is_identity() {
            return Gt::IDENTITY;
        }
        let Expanded { over, under } = self.expand();
        let root = Sextic { c0: over, c1: Cubic([under, Additive::ZERO, Additive::ZERO]) };
        Gt(root.mul(&root.conjugate().invert()))
    }
}

/// Written additively, as [`Gt`] is, so that the library's windowed powers serve here too.
impl<C: BnCurve> Element for Torus<C> {
    const IDENTITY: Self = Self { c0: Additive::ZERO, c2: Additive::ZERO, z: Additive::ZERO };
    const LATTICE: Lattice = C::G2_LATTICE;

    /// (c·d + v)/(c + d).
    #[inline(never)]
    fn add(&self, other: &Self) -> Self {
        if self.is_identity() || other.is_identity() {
            return if self.is_identity() { *other } else { *self };
        }
        let (c, d) = (self.expand(), other.expand());
        let mut over = c.over.mul(&d.over);
        over.0[1] = over.0[1].add(&c.under.mul(&d.under));
        let under = core::array::from_fn(|i| Ring::sum_of_products(&c.over.0[i], &d.under, &d.over.0[i], &c.under));
        Self::from_fraction(&over, &Cubic(under))
    }

    fn neg(&self) -> Self {
        Self { z: self.z.neg(), ..*self }
    }

    /// (c² + v)/2c. The identity stays itself, as its denominator is zero.
    #[inline(never)]
    fn double(&self) -> Self {
        let Expanded { over: c, under } = self.expand();
        let mut over = c.mul(&c);
        over.0[1] = over.0[1].add(&under.square());
        Self::from_fraction(&over, &c.mul_by_base(&under.double()))
    }

    fn add_assign(&mut self, other: &Self) {
        *self = self.add(other);
    }

    fn double_assign(&mut self, count: usize) {
        (0..count).for_each(|_| *self = self.double());
    }

    /// The p-th power: c^p/γ, with all three coordinates multiplied by the norm of γ.
    fn endomorphism(&self) -> Self {
        let norm = gamma::<C>(1).norm();
        let c2 = self.c2.frobenius().mul(&gamma::<C>(3)).mul_by_prime(&norm);
        Self { c0: self.c0.mul(&gamma::<C>(1)).frobenius(), c2, z: self.z.mul(&norm) }
    }

    fn equals(&self, other: &Self) -> Choice {
        self.sub(other).z.is_zero()
    }
}

/// The product of the lines of a loop in G1, each raised to (p⁶ − 1)(p² + 1).
///
/// That power of a + b·w² + d·w³ has c0 = −ζ·b/(d·(ζ − 1)) and c2 = ζ²·a/(d·ξ·(ζ − 1)), where ζ is
/// the cube root of unity with v^(p²) = ζ·v. All that does not depend on the line is computed once.
pub struct TorusLines<C: BnCurve> {
    /// The product so far, which lacks only the hard part of the final exponentiation.
    pub f: Torus<C>,
    /// What the three coefficients of a line are multiplied by to give its power.
    factors: Torus<C>,
}

impl<C: BnCurve> TorusLines<C> {
    /// The empty product, for lines to be evaluated at `q`.
    pub fn at(q: &Q<C>) -> Self {
        let zeta = gamma::<C>(2).norm();
        let divisor = q.y.mul_by_xi().mul_by_prime(&zeta.sub(&Ring::ONE));
        let common = divisor.frobenius().mul_by_prime(&zeta);
        let factors =
            Torus { c0: q.x.mul_by_xi().mul(&common).neg(), c2: common.mul_by_prime(&zeta), z: divisor.norm() };
        Self { f: Torus::IDENTITY, factors }
    }
}

impl<C: BnCurve> Accumulator<G1<C>> for TorusLines<C> {
    fn square(&mut self) {
        self.f = self.f.double();
    }

    fn multiply(&mut self, line: &Line<G1<C>>, _sum: &Projective<G1<C>>) {
        let Torus { c0, c2, z } = &self.factors;
        let power = Torus { c0: c0.mul_by_prime(&line.x), c2: c2.mul_by_prime(&line.constant), z: z.mul(&line.y) };
        self.f = self.f.add(&power);
    }
}
