//! Multiples of the tower's non-residue ξ, on unreduced pairs.

use crate::bounds::LIMITS;
use crate::vector::Vector;
use crate::wide::{Linear, times};
use core::marker::PhantomData;
use millerloop_field::Quadratic;

/// How much multiplying by ξ can grow a magnitude.
pub(crate) const fn xi_size<Q: Quadratic>() -> u32 {
    let size = Q::XI_REAL.unsigned_abs() + Q::BETA.unsigned_abs();
    assert!(Q::BETA.unsigned_abs() < LIMITS.product && size < LIMITS.factor);
    size
}

/// The columns of a + ξ·b = (a0 + x·b0 + β·b1, a1 + x·b1 + b0), for ξ = x + u.
#[inline(always)]
fn plus_xi_times<Q: Quadratic>(a: Vector, b: Vector, zero: Vector) -> Vector {
    a.int_add(times(b, Q::XI_REAL, zero)).int_add(times(b, Q::BETA, zero).high_low(b))
}

/// K·(a + ξ·b).
pub(crate) struct PlusXiTimes<Q, const K: i32>(PhantomData<Q>);

impl<Q: Quadratic, const K: i32> Linear<2, 1> for PlusXiTimes<Q, K> {
    const WEIGHTS: [[u32; 2]; 1] = [[K.unsigned_abs(), K.unsigned_abs() * xi_size::<Q>()]];

    #[inline(always)]
    fn columns([a, b]: [Vector; 2], zero: Vector) -> [Vector; 1] {
        [times(plus_xi_times::<Q>(a, b, zero), K, zero)]
    }
}

/// [`millerloop_field::cubic_terms`] in one pass:
/// (v0 + ξ·(s0 − v1 − v2), s2 − v0 − v1 + ξ·v2, s1 − v0 − v2 + v1).
pub(crate) struct CubicTerms<Q>(PhantomData<Q>);

impl<Q: Quadratic> Linear<6, 3> for CubicTerms<Q> {
    const WEIGHTS: [[u32; 6]; 3] = {
        let xi = xi_size::<Q>();
        [[1, xi, xi, xi, 0, 0], [1, 1, xi, 0, 0, 1], [1, 1, 1, 0, 1, 0]]
    };

    #[inline(always)]
    fn columns([v0, v1, v2, s0, s1, s2]: [Vector; 6], zero: Vector) -> [Vector; 3] {
        [
            plus_xi_times::<Q>(v0, s0.int_sub(v1).int_sub(v2), zero),
            plus_xi_times::<Q>(s2.int_sub(v0).int_sub(v1), v2, zero),
            s1.int_sub(v0).int_sub(v2).int_add(v1),
        ]
    }
}
