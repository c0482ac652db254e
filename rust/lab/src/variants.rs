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

/// The whole optimal ate loop on `q`: f(6x + 2, Q), and its two closing lines.
pub fn optimal_ate<C: BnCurve, A: Accumulator<G2<C>>>(q: &Q<C>, value: A) -> A {
    close_optimal_ate(Miller::function(&optimal_ate_length::<C>(), q, value))
}

/// A pairing on a BN curve. P is in G1 and Q in G2, and f(n, A) is the Miller function of [`crate::miller`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Variant {
    /// Two loops of length r, one on each side, and no final exponentiation: see [`weil::weil`].
    Weil,
    /// f(r, P) at Q.
    Tate,
    /// A loop on P of three quarters that length: see [`twisted_ate_length`].
    TwistedAte,
    /// f(t − 1, Q) at P, of half the length of r.
    Ate,
    /// f(6x + 2, Q) and two more lines at P, of a quarter of the length of r.
    OptimalAte,
    /// A ratio of short loops, with only the easy part of the exponentiation: see [`weil::alpha`].
    AlphaWeil,
    /// Likewise, from optimal ate loops: see [`weil::beta`].
    BetaWeil,
    /// The value of [`Self::Tate`], computed in the [`Torus`] throughout.
    CompressedTate,
    /// The value of [`Self::TwistedAte`], likewise.
    CompressedEta,
    /// The library's own optimal ate pairing, with signed digits and shared formulas.
    Library,
}

/// A pairing, or its Miller loop's result.
#[derive(Clone, Copy)]
pub enum Value<C: BnCurve> {
    /// Twelve coefficients in Fp.
    Plain(Fp12<C>),
    /// Five coefficients in Fp, from the compressed variants.
    Compressed(Torus<C>),
}

impl<C: BnCurve> Value<C> {
    /// The value with all twelve coefficients. It lies in GT only after the final exponentiation.
    pub fn decompress(&self) -> Gt<C> {
        match self {
            Self::Plain(f) => Gt(*f),
            Self::Compressed(f) => f.decompress(),
        }
    }
}

impl Variant {
    /// Every variant.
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

    /// The first half of the pairing: its loop, or the ratio of its loops.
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

    /// The second half: the power that turns this variant's [`Self::miller_loop`] into its pairing.
    pub fn final_exponentiation<C: BnCurve>(self, value: &Value<C>) -> Value<C> {
        match (self, value) {
            (_, Value::Compressed(f)) => Value::Compressed(f.hard_part()),
            (Self::Weil, _) => *value,
            (Self::AlphaWeil | Self::BetaWeil, Value::Plain(f)) => Value::Plain(f.to_cyclotomic()),
            (_, Value::Plain(f)) => Value::Plain(engine::final_exponentiation(&MillerLoopResult::<C>(*f)).0),
        }
    }

    /// Both halves, decompressed.
    pub fn pairing<C: BnCurve>(self, p: &P<C>, q: &Q<C>) -> Gt<C> {
        self.final_exponentiation(&self.miller_loop(p, q)).decompress()
    }
}
