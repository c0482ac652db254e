//! BLS12-381 (Bowe, 2017): a 381-bit p and a 255-bit r, with u² = −1 and ξ = 1 + u.
//!
//! The pairing is the cube of the textbook one.

pub mod constants;

use super::{Curve, Twist, derived_constants, moduli, quadratic_tower};
use crate::engine::Bls12;
use crate::group::Lattice;
use crate::tower::Fp2;
use core::marker::PhantomData;
use millerloop_field::Backend;

moduli!();
quadratic_tower!(beta: -1, xi_real: 1);

#[derive(Clone, Copy)]
pub struct Bls12_381<B>(PhantomData<B>);

impl<B: Backend<6> + Backend<4>> Curve for Bls12_381<B> {
    type Fp = <B as Backend<6>>::Field<BaseModulus>;
    type Fr = <B as Backend<4>>::Field<Order>;
    type TwistField = Fp2<Self::Fp, Tower>;
    type Family = Bls12;

    const SEED: i128 = -0xd201_0000_0001_0000;
    const B: i32 = 4;
    const TWIST: Twist = Twist::Multiplicative;
    const PSI: Option<[&'static [u64]; 2]> = Some(constants::PSI);
    const G2_LATTICE: Lattice = constants::GLS;

    derived_constants!();
}
