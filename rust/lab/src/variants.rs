//! The pairings. Each is a loop length, a side for the loop to run on, and a final exponentiation.
//!
//! Those that end with the full exponentiation use the library's, whose result is the textbook
//! one to the power 2x(6x² + 3x + 1).

use crate::miller::{Accumulator, Length, Lines, Miller, at_seed, evaluate};
use crate::torus::{Torus, TorusLines};
use crate::{BnCurve, Fp12, P, Q, weil};
use millerloop_pairing::engine::{self, MillerLoopResult, SecondArgument};
use millerloop_pairing::{Affine, Element, G2, Gt, Projective};

/// r, the order of the groups.
pub fn tate_length<C: BnCurve>() -> Length {
    at_seed::<C>(&[36, 36, 18, 6, 1])
}

/// (t − 1)⁸ mod r: the shortest even power of the Frobenius eigenvalue (Zhao, Zhang and Huang, 2007/247).
pub fn twisted_ate_length<C: BnCurve>() -> Length {
    at_seed::<C>(&[36, 18, 6, 1])
}

/// t − 1, which is p mod r (Hess, Smart and Vercauteren, 2006/110).
pub fn ate_length<C: BnCurve>() -> Length {
    at_seed::<C>(&[6, 0, 0])
}

/// 6x + 2, as 6x + 2 + p − p² + p³ is a multiple of r (Vercauteren, 2008/096).
pub fn optimal_ate_length<C: BnCurve>() -> Length {
    at_seed::<C>(&[6, 2])
}

/// Adds p·Q and −p²·Q to a loop that has reached 6x + 2. The line for p³·Q is vertical.
pub fn close_optimal_ate<C: BnCurve, A: Accumulator<G2<C>>>(mut miller: Miller<G2<C>, A>) -> A {
    let once = miller.base.to_projective().endomorphism();
    // The endomorphism leaves Z at one.
    for Projective { x, y, .. } in [once, once.endomorphism().neg()] {
        miller.add(&Affine { x, y });
    }
    miller.value
}

pub fn optimal_ate<C: BnCurve, A: Accumulator<G2<C>>>(q: &Q<C>, value: A) -> A {
    close_optimal_ate(Miller::function(&optimal_ate_length::<C>(), q, value))
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Variant {
    Weil,
    Tate,
    TwistedAte,
    Ate,
    OptimalAte,
    AlphaWeil,
    BetaWeil,
    CompressedTate,
    CompressedEta,
    /// The library's own optimal ate pairing, with signed digits and shared formulas.
    Library,
}

/// A pairing, or its Miller loop's result.
#[derive(Clone, Copy)]
pub enum Value<C: BnCurve> {
    Plain(Fp12<C>),
    Compressed(Torus<C>),
}

impl<C: BnCurve> Value<C> {
    pub fn decompress(&self) -> Gt<C> {
        match self {
            Self::Plain(f) => Gt(*f),
            Self::Compressed(f) => f.decompress(),
        }
    }
}

impl Variant {
    /// In the order of js/lab/variants.ts.
    pub const ALL: [Self; 10] = [
        Self::Weil,
        Self::Tate,
        Self::TwistedAte,
        Self::Ate,
        Self::OptimalAte,
        Self::AlphaWeil,
        Self::BetaWeil,
        Self::CompressedTate,
        Self::CompressedEta,
        Self::Library,
    ];

    pub fn miller_loop<C: BnCurve>(self, p: &P<C>, q: &Q<C>) -> Value<C> {
        let compressed = |length| Value::Compressed(Miller::function(&length, p, TorusLines::at(q)).value.f);
        Value::Plain(match self {
            Self::Weil => weil::weil(p, q),
            Self::Tate => evaluate(&tate_length::<C>(), p, q),
            Self::TwistedAte => evaluate(&twisted_ate_length::<C>(), p, q),
            Self::Ate => evaluate(&ate_length::<C>(), q, p),
            Self::OptimalAte => optimal_ate(q, Lines::at(p)).f,
            Self::AlphaWeil => weil::alpha(p, q),
            Self::BetaWeil => weil::beta(p, q),
            Self::CompressedTate => return compressed(tate_length::<C>()),
            Self::CompressedEta => return compressed(twisted_ate_length::<C>()),
            Self::Library => engine::miller_loop(&[(&p.to_projective(), SecondArgument::Point(&q.to_projective()))]).0,
        })
    }

    pub fn final_exponentiation<C: BnCurve>(self, value: &Value<C>) -> Value<C> {
        match (self, value) {
            (_, Value::Compressed(f)) => Value::Compressed(f.hard_part()),
            (Self::Weil, _) => *value,
            (Self::AlphaWeil | Self::BetaWeil, Value::Plain(f)) => Value::Plain(f.to_cyclotomic()),
            (_, Value::Plain(f)) => Value::Plain(engine::final_exponentiation(&MillerLoopResult::<C>(*f)).0),
        }
    }

    pub fn pairing<C: BnCurve>(self, p: &P<C>, q: &Q<C>) -> Gt<C> {
        self.final_exponentiation(&self.miller_loop(p, q)).decompress()
    }
}
