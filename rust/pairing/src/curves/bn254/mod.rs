//! BN254, the alt_bn128 of Ethereum: p and r of 254 bits, with u² = −1 and ξ = 9 + u.
//!
//! The pairing is the textbook one to the power 2x(6x² + 3x + 1).

pub mod constants;

use super::{Curve, Twist, derived_constants, moduli, quadratic_tower};
use crate::engine::Bn;
use crate::group::Lattice;
use crate::tower::Fp2;
use core::marker::PhantomData;
use millerloop_field::Backend;

moduli!();
quadratic_tower!(beta: -1, xi_real: 9);

#[derive(Clone, Copy)]
pub struct Bn254<B>(PhantomData<B>);

impl<B: Backend<4>> Curve for Bn254<B> {
    type Fp = <B as Backend<4>>::Field<BaseModulus>;
    type Fr = <B as Backend<4>>::Field<Order>;
    type TwistField = Fp2<Self::Fp, Tower>;
    type Family = Bn;

    const SEED: i128 = 4_965_661_367_192_848_881;
    const B: i32 = 3;
    const TWIST: Twist = Twist::Divisive;
    const PSI: Option<[&'static [u64]; 2]> = Some(constants::PSI);
    const G2_LATTICE: Lattice = constants::GLS;

    derived_constants!();
}
