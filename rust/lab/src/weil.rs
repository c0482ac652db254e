//! Pairings that divide a loop on one side by a loop on the other, and so need no hard exponent.
//!
//! α and β are from Aranha, Knapp, Menezes and Rodríguez-Henríquez, "Parallelizing the Weil and
//! Tate pairings". Both end with the power (p⁶ − 1)(p² + 1), under which conjugation inverts.

use crate::miller::{Accumulator, Fp2, Line, Lines, Miller, Side, Vertical, at_seed, evaluate};
use crate::variants::{optimal_ate, optimal_ate_length, tate_length};
use crate::{BnCurve, Fp12, P, Q};
use millerloop_field::{Additive, Ring};
use millerloop_pairing::tower::{Cubic, Sextic};
use millerloop_pairing::{Affine, Element, Group, Projective};

/// A Miller function in full: its verticals are kept, and each line and vertical counts as monic.
struct Fraction<G: Side> {
    numerator: Lines<G>,
    denominator: Cubic<Fp2<G::Curve>>,
}

impl<G: Side> Accumulator<G> for Fraction<G> {
    fn square(&mut self) {
        self.numerator.square();
        self.denominator = self.denominator.mul(&self.denominator);
    }

    /// (line / line.y) / (X − sum.x / sum.z), with the divisors moved across.
    fn multiply(&mut self, line: &Line<G>, sum: &Projective<G>) {
        let [y, x, constant] = [line.y, line.x, line.constant].map(|coefficient| coefficient.mul(&sum.z));
        self.numerator.multiply(&Line { y, x, constant }, sum);
        let Vertical { w0, w2 } = G::vertical(&y, &line.y.mul(&sum.x).neg(), &self.numerator.at);
        self.denominator = self.denominator.mul(&Cubic([w0, w2, Additive::ZERO]));
    }
}

/// The value `over`/`under`, kept apart so that a pairing takes one inversion.
struct Quotient<C: BnCurve> {
    over: Fp12<C>,
    under: Fp12<C>,
}

/// The numerator and denominator of f(r, `base`), which is f(r − 1, `base`) times the vertical at `base`.
fn exactly<G: Side>(base: &Affine<G>, at: &Affine<G::Other>) -> Quotient<G::Curve> {
    let mut length = tate_length::<G::Curve>();
    length[0] -= 1;
    let one = Fraction { numerator: Lines::at(at), denominator: Cubic::ONE };
    let Fraction { mut numerator, denominator } = Miller::function(&length, base, one).value;
    let Vertical { w0, w2 } = G::vertical(&<G as Group>::Base::ONE, &base.x.neg(), at);
    numerator.f.mul_by_023(&w0, &w2, &Additive::ZERO);
    Quotient { over: numerator.f, under: Sextic { c0: denominator, c1: Cubic::ZERO } }
}

/// −f(r, P)(Q) / f(r, Q)(P) (Miller, "The Weil pairing, and its efficient calculation").
pub fn weil<C: BnCurve>(p: &P<C>, q: &Q<C>) -> Fp12<C> {
    let (of_p, of_q) = (exactly(p, q), exactly(q, p));
    let Sextic { c0, c1 } = of_p.over.mul(&of_q.under).mul(&of_q.over.mul(&of_p.under).invert());
    Sextic { c0: c0.neg(), c1: c1.neg() }
}

/// From (2x + 1) + (6x² + 2x)·p², a multiple of r. The paper cuts the longer loop in two, for more cores.
pub fn alpha<C: BnCurve>(p: &P<C>, q: &Q<C>) -> Fp12<C> {
    let ratio = |length| evaluate(&length, p, q).mul(&evaluate(&length, q, p).conjugate());
    ratio(at_seed::<C>(&[2, 1])).mul(&ratio(at_seed::<C>(&[6, 2, 0])).frobenius_over_base())
}

/// g(P)^p·g(p·P), where g divides the optimal ate loop on the G1 side by that on the G2 side.
pub fn beta<C: BnCurve>(p: &P<C>, q: &Q<C>) -> Fp12<C> {
    // On G1, p² acts as −φ, and p as 2x·(p² − 2) + p² − 1.
    let minus_p_squared = |point: &P<C>| {
        let Projective { x, y, .. } = point.to_projective().phi();
        Affine { x, y }
    };
    let minus_one = p.to_projective().add_affine(&minus_p_squared(p));
    let image = minus_one.add_affine(p).mul_public(2 * C::SEED).add(&minus_one).neg().to_affine();

    let ratio = |point: &P<C>, times_p: &P<C>| {
        let mut miller = Miller::function(&optimal_ate_length::<C>(), point, Lines::at(q));
        miller.add(times_p);
        miller.add(&minus_p_squared(point));
        miller.value.f.mul(&optimal_ate(q, Lines::at(point)).f.conjugate())
    };
    ratio(p, &image).frobenius().mul(&ratio(&image, &minus_p_squared(p).neg()))
}
