//! Ties each curve to its generated constants.

mod bls12_377;
mod bls12_381;
mod bn254;
mod bw6_761;

use super::{HashCurve, Sswu, Svdw};
use crate::curves::{Bls12_377, Bls12_381, Bn254, Bw6_761};
use crate::sqrt::RootTables;

macro_rules! suite {
    ($curve:ident, $map:ident, $constants:ident) => {
        impl<B> HashCurve for $curve<B>
        where
            Self: crate::Curve,
        {
            type Map = $map;

            const G1_MAP: &'static $map = &$constants::G1_MAP;
            const G2_MAP: &'static $map = &$constants::G2_MAP;
            const ROOTS: &'static RootTables = &$constants::ROOTS;
        }
    };
}

suite!(Bls12_381, Sswu, bls12_381);
suite!(Bn254, Svdw, bn254);
suite!(Bls12_377, Sswu, bls12_377);
suite!(Bw6_761, Sswu, bw6_761);
