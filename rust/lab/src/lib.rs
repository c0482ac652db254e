//! The classical pairings and a counting field backend, for study. Nothing here is constant time.
//!
//! Read [`miller`] first, and then [`variants`]. The other modules stand alone.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

pub mod costs;
pub mod counting;
pub mod miller;
pub mod split;
pub mod torus;
pub mod trace;
pub mod variants;
pub mod weil;

use millerloop_field::Backend;
use millerloop_pairing::curves::Bn254;
use millerloop_pairing::engine::Bn;
use millerloop_pairing::tower::Sextic;
use millerloop_pairing::{Affine, Curve, G1, G2};

/// A BN curve with a positive seed below 2⁶³ and a divisive twist, on any backend.
pub trait BnCurve: Curve<Family = Bn> {}

impl<B: Backend<4>> BnCurve for Bn254<B> {}

/// The field of a pairing's values: Fp2\[w\]/(w⁶ − ξ).
pub type Fp12<C> = Sextic<<C as Curve>::TwistField>;
/// A pairing's first argument. It must not be the identity.
pub type P<C> = Affine<G1<C>>;
/// A pairing's second argument, on the twist: (x, y) stands for (x·w², y·w³). It must not be the identity.
pub type Q<C> = Affine<G2<C>>;
