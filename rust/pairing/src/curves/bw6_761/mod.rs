//! BW6-761 (El Housni and Guillevic, 2020/351): a 761-bit p, and the p of BLS12-377 as its r.
//! Both groups are over Fp, and ξ = −4.
//!
//! The pairing is the optimal ate pairing to the power x + 1.

pub mod constants;

use super::{Bls12_377, Curve, Twist, derived_constants, moduli};
use crate::engine::Bw6;
use crate::group::Lattice;
use crate::tower::PrimeTower;
use core::marker::PhantomData;
use millerloop_field::{Backend, Wide};

moduli!();

impl PrimeTower for BaseModulus {
    const XI: i32 = -4;
    const FROBENIUS: [&'static [u64]; 5] = constants::FROBENIUS;

    #[inline(always)]
    fn plus_xi_times<W: Wide>(sum: &W, term: &W) -> W {
        sum.combine::<1, { Self::XI }>(term)
    }
}

#[derive(Clone, Copy)]
pub struct Bw6_761<B>(PhantomData<B>);

impl<B: Backend<12> + Backend<6>> Curve for Bw6_761<B> {
    type Fp = <B as Backend<12>>::Field<BaseModulus>;
    type Fr = <B as Backend<6>>::Field<Order>;
    type TwistField = Self::Fp;
    type Family = Bw6;

    const SEED: i128 = Bls12_377::<millerloop_field::limb64::Limb64>::SEED;
    const B: i32 = -1;
    const TWIST: Twist = Twist::Multiplicative;
    const PSI: Option<[&'static [u64]; 2]> = None;
    const G2_LATTICE: Lattice = constants::GLV;

    derived_constants!();
}
