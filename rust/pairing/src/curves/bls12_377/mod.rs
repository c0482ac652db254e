//! BLS12-377 (Bowe et al., 2018/962): a 377-bit p and a 253-bit r, with u² = −5 and ξ = u.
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
quadratic_tower!(beta: -5, xi_real: 0);

#[derive(Clone, Copy)]
pub struct Bls12_377<B>(PhantomData<B>);

impl<B: Backend<6> + Backend<4>> Curve for Bls12_377<B> {
    type Fp = <B as Backend<6>>::Field<BaseModulus>;
    type Fr = <B as Backend<4>>::Field<Order>;
    type TwistField = Fp2<Self::Fp, Tower>;
    type Family = Bls12;

    const SEED: i128 = 0x8508_c000_0000_0001;
    const B: i32 = 1;
    const TWIST: Twist = Twist::Divisive;
    const PSI: Option<[&'static [u64]; 2]> = Some(constants::PSI);
    const G2_LATTICE: Lattice = constants::GLS;

    derived_constants!();
}
