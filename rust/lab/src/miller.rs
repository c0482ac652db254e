//! Miller's algorithm, for any loop length and a point of either group.
//!
//! f(n, A) is the function with divisor n·(A) − (n·A) − (n − 1)·(O). It grows along the bits of n:
//! f(a + b) = f(a)·f(b)·line/vertical, for the line through a·A and b·A and the vertical at their
//! sum. The loop only finds the lines. What becomes of them is up to an [`Accumulator`].

use crate::{BnCurve, Fp12, P, Q};
use core::ops::Range;
use millerloop_field::{Additive, Field, Ring, words};
use millerloop_pairing::tower::{Sextic, TwistField};
use millerloop_pairing::{Affine, Element, G1, G2, Group, Projective};

/// A loop length, least significant word first.
pub type Length = [u64; 4];

/// The polynomial with these coefficients, highest first, at the curve's seed.
pub fn at_seed<C: BnCurve>(coefficients: &[u64]) -> Length {
    coefficients.iter().fold([0; 4], |high, &coefficient| {
        let mut sum = [coefficient, 0, 0, 0];
        words::add_product(&mut sum, &high, C::SEED as u64);
        sum
    })
}

/// The places of the bits below the leading one, which the loop starts from.
pub fn places(length: &Length) -> Range<usize> {
    0..words::bit_length(length) - 1
}

/// The line `y·Y + x·X + constant`.
pub struct Line<G: Group> {
    /// The coefficient of Y, which is zero for a vertical.
    pub y: G::Base,
    /// The coefficient of X. The slope is −`x`/`y`.
    pub x: G::Base,
    /// The line's value at the origin.
    pub constant: G::Base,
}

/// Holds f while the loop runs.
pub trait Accumulator<G: Group> {
    /// Squares f, which each doubling starts with.
    fn square(&mut self);
    /// Takes in the line of a step that arrived at `sum`.
    fn multiply(&mut self, line: &Line<G>, sum: &Projective<G>);
}

/// A loop that has reached n: `point` is n·`base`, and `value` holds f(n, `base`).
pub struct Miller<G: Group, A> {
    /// The point A of f(n, A).
    pub base: Affine<G>,
    /// The multiple of A that the next line goes through.
    pub point: Projective<G>,
    /// The accumulator, which has taken in every line so far.
    pub value: A,
}

impl<G: Group, A: Accumulator<G>> Miller<G, A> {
    /// The general Miller function: f(`length`, `base`), from an accumulator that holds one.
    pub fn function(length: &Length, base: &Affine<G>, value: A) -> Self {
        Self { base: *base, point: base.to_projective(), value }.run(length, places(length))
    }

    /// Goes down the given bits of `length`, from a value of one.
    #[inline(never)]
    pub fn run(mut self, length: &Length, places: Range<usize>) -> Self {
        for place in places.clone().rev() {
            if place + 1 < places.end {
                self.value.square();
            }
            self.double();
            if words::bits(length, place, 1) == 1 {
                self.add(&{ self.base });
            }
        }
        self
    }

    fn double(&mut self) {
        let Projective { x, y, z } = self.point;
        let constant = y.square().sub(&G::mul_by_3b(&z.square()));
        let tangent = Line { y: y.double().mul(&z), x: x.square().scale(-3), constant };
        self.point = self.point.double();
        self.value.multiply(&tangent, &self.point);
    }

    /// `other` must not be the current point. If it is its negative, the chord is vertical.
    #[inline(never)]
    pub fn add(&mut self, other: &Affine<G>) {
        let Projective { x, y, z } = self.point;
        let (run, rise) = (other.x.mul(&z).sub(&x), other.y.mul(&z).sub(&y));
        let constant = G::Base::sum_of_products(&rise, &other.x, &run.neg(), &other.y);
        self.point = self.point.add_affine(other);
        self.value.multiply(&Line { y: run, x: rise.neg(), constant }, &self.point);
    }
}

/// A group that a loop runs in. Its lines are evaluated at a point of the other group.
pub trait Side: Group {
    /// The curve that both groups belong to.
    type Curve: BnCurve;
    /// The group of the point at which lines are evaluated.
    type Other: Side<Curve = Self::Curve>;

    /// `f` times the line's value.
    fn times_line(f: &mut Fp12<Self::Curve>, line: &Line<Self>, at: &Affine<Self::Other>);
    /// The value of the vertical `x·X + constant`.
    fn vertical(x: &Self::Base, constant: &Self::Base, at: &Affine<Self::Other>) -> Vertical<Self::Curve>;
}

/// A vertical's value at a point. It has only even powers of w, and so lies in Fp6.
pub struct Vertical<C: BnCurve> {
    /// The coefficient of one.
    pub w0: Fp2<C>,
    /// The coefficient of w².
    pub w2: Fp2<C>,
}

/// The field of the twist's coordinates.
pub type Fp2<C> = <C as millerloop_pairing::Curve>::TwistField;

impl<C: BnCurve> Side for G1<C> {
    type Curve = C;
    type Other = G2<C>;

    fn times_line(f: &mut Fp12<C>, line: &Line<Self>, q: &Q<C>) {
        let Vertical { w0, w2 } = Self::vertical(&line.x, &line.constant, q);
        f.mul_by_023(&w0, &w2, &q.y.mul_by_prime(&line.y));
    }

    fn vertical(x: &C::Fp, constant: &C::Fp, q: &Q<C>) -> Vertical<C> {
        Vertical { w0: TwistField::from_prime(constant), w2: q.x.mul_by_prime(x) }
    }
}

/// Untwisting a line multiplies its slope by w and its constant by w³.
impl<C: BnCurve> Side for G2<C> {
    type Curve = C;
    type Other = G1<C>;

    fn times_line(f: &mut Fp12<C>, line: &Line<Self>, p: &P<C>) {
        f.mul_by_013(&line.y.mul_by_prime(&p.y), &line.x.mul_by_prime(&p.x), &line.constant);
    }

    fn vertical(x: &Fp2<C>, constant: &Fp2<C>, p: &P<C>) -> Vertical<C> {
        Vertical { w0: x.mul_by_prime(&p.x), w2: *constant }
    }
}

/// The product of the lines alone. The verticals lie in Fp6, where the power p⁶ − 1 of any final
/// exponentiation gives one (denominator elimination: Barreto, Kim, Lynn and Scott, 2002/008).
pub struct Lines<G: Side> {
    /// The product so far.
    pub f: Fp12<G::Curve>,
    /// Where each line is evaluated.
    pub at: Affine<G::Other>,
}

impl<G: Side> Lines<G> {
    /// The empty product, for lines to be evaluated at `point`.
    pub fn at(point: &Affine<G::Other>) -> Self {
        Self { f: Sextic::ONE, at: *point }
    }
}

impl<G: Side> Accumulator<G> for Lines<G> {
    fn square(&mut self) {
        self.f.square_assign();
    }

    fn multiply(&mut self, line: &Line<G>, _sum: &Projective<G>) {
        G::times_line(&mut self.f, line, &self.at);
    }
}

/// f(`length`, `base`) at the point `at`, up to what the power (p⁶ − 1)(p² + 1) removes.
pub fn evaluate<G: Side>(length: &Length, base: &Affine<G>, at: &Affine<G::Other>) -> Fp12<G::Curve> {
    Miller::function(length, base, Lines::at(at)).value.f
}
