//! Two elements in the two lanes, and their reading as c0 + c1·u.

use crate::bounds::LIMITS;
use crate::field::Fp;
use crate::kernel::{Paired, build, fill};
use crate::lazy::{Lazy, at};
use crate::vector::Vector;
use crate::wide::{LazyWide, times};
use millerloop_field::{Choice, Modulus, Pair, Quadratic, Ring};

type Wide<M, const N: usize, const H: usize, const W: usize> = LazyWide<Paired<M, N, H, W>>;

/// How much multiplying by ξ can grow a magnitude.
const fn xi_size<Q: Quadratic>() -> u32 {
    let size = Q::XI_REAL.unsigned_abs() + Q::BETA.unsigned_abs();
    assert!(Q::BETA % 2 != 0 && Q::BETA.unsigned_abs() < LIMITS.product && size < LIMITS.factor);
    size
}

/// Every `unsafe fn` here needs pointers to whole values, with `out` apart from the others.
impl<M: Modulus, const N: usize, const H: usize, const W: usize> Lazy<Paired<M, N, H, W>> {
    #[inline(never)]
    unsafe fn interleave(out: *mut Self, first: *const Fp<M, N, H, W>, second: *const Fp<M, N, H, W>) {
        // SAFETY: see the `impl`.
        unsafe {
            Self::write(out, (*first).magnitude.max((*second).magnitude), |k| {
                let (first, second) = (at(first, k / 2), at(second, k / 2));
                if k % 2 == 0 { first.lows(second) } else { first.highs(second) }
            });
        }
    }

    #[inline(never)]
    unsafe fn extract(out: *mut Fp<M, N, H, W>, pair: *const Self, lane: usize) {
        // SAFETY: see the `impl`; there are two lanes.
        unsafe {
            let limb = |k: usize| if k < N { pair.cast::<f64>().add(2 * k + lane % 2).read() } else { 0.0 };
            Lazy::write(out, (*pair).magnitude, |j| Vector::new(limb(2 * j), limb(2 * j + 1)));
        }
    }

    /// `straight·(c0, c1) + crossed·(c1, c0)`, whose factors add up to at most `size` in each lane.
    #[inline(never)]
    unsafe fn mix_into(out: *mut Self, a: *const Self, straight: Vector, crossed: Vector, size: u32) {
        // SAFETY: see the `impl`.
        unsafe { Self::write(out, (*a).magnitude * size, |k| at(a, k).mul_add(straight, at(a, k).swap().mul(crossed))) }
    }

    /// Adds the complex product a·b to `sum`, or writes it there if `fresh`.
    #[inline(never)]
    unsafe fn complex_mul_into<Q: Quadratic>(sum: *mut Wide<M, N, H, W>, a: *const Self, b: *const Self, fresh: bool) {
        // SAFETY: see the `impl`.
        unsafe {
            let magnitude = (*a).magnitude * (*b).magnitude;
            if magnitude > LIMITS.product {
                return Self::settle_and_retry(Self::complex_mul_into::<Q>, sum, &*a, &*b, fresh);
            }
            let factors = Vector::new(-Q::BETA as f64, -1.0);
            let turned_size = (*b).magnitude * Q::BETA.unsigned_abs();
            let turned: Self = build(|out| Self::write(out, turned_size, |k| at(b, k).swap().mul(factors)));
            let normal;
            let turned = if Q::BETA.abs() > 1 && turned_size * (*a).magnitude > LIMITS.product {
                normal = turned.normalize();
                &normal
            } else {
                &turned
            };
            let magnitude = magnitude + turned.magnitude * (*a).magnitude;
            let start = if fresh {
                (&raw mut (*sum).magnitude).write(magnitude);
                const { &[[Vector::ZERO; N]; 2] }.as_ptr().cast()
            } else {
                LazyWide::make_room(sum, magnitude);
                sum.cast_const().cast()
            };
            Paired::<M, N, H, W>::multiply_complex(sum.cast(), start, a.cast(), b.cast(), (&raw const *turned).cast());
        }
    }

    /// One product of lanes: (c0 + c1, 2·c0)·(c0 + β·c1, c1) = (c0² + β·c1² + (β + 1)·c0·c1, 2·c0·c1).
    #[inline(never)]
    unsafe fn complex_square_into<Q: Quadratic>(out: *mut Wide<M, N, H, W>, a: *const Self) {
        // SAFETY: see the `impl`.
        unsafe {
            let size = (*a).magnitude;
            if size > 1 {
                return Self::complex_square_into::<Q>(out, &(*a).normalize());
            }
            let mut factors = core::mem::MaybeUninit::<[Self; 2]>::uninit();
            let left = factors.as_mut_ptr().cast::<Self>();
            let right = left.add(1);
            Self::write(right, 1 + Q::BETA.unsigned_abs(), |k| {
                let limbs = at(a, k);
                left.cast::<Vector>().add(k).write(limbs.lows(limbs).add(limbs.swap()));
                limbs.highs(Vector::ZERO).mul_add(Vector::splat(Q::BETA as f64), limbs)
            });
            (&raw mut (*left).magnitude).write(2);
            Self::mul_into(out, left, right, true);

            let excess = (Q::BETA + 1) / 2;
            if excess != 0 {
                (*out).magnitude *= 1 + excess.unsigned_abs();
                let corrected = |k| at(out, k).int_sub(times(at(out, k).highs(Vector::ZERO), excess));
                fill::<[[Vector; N]; 2]>(out.cast(), corrected);
            }
        }
    }

    #[inline(never)]
    unsafe fn add_xi_times_into<Q: Quadratic>(sum: *mut Wide<M, N, H, W>, term: *const Wide<M, N, H, W>) {
        let merge = |sum: Vector, term: Vector| {
            sum.int_add(times(term, Q::XI_REAL)).int_add(times(term, Q::BETA).high_low(term))
        };
        // SAFETY: see the `impl`.
        unsafe { LazyWide::merge(sum, term, const { xi_size::<Q>() }, merge) }
    }
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes references, and `build` a new slot")]
impl<M: Modulus, const N: usize, const H: usize, const W: usize> Pair for Lazy<Paired<M, N, H, W>> {
    type Lane = Fp<M, N, H, W>;

    const COMPLEX_ONE: Self = {
        let mut one = Self::ZERO;
        one.limbs[0] = Vector::new(1.0, 0.0);
        one
    };

    #[inline(always)]
    fn new(first: &Self::Lane, second: &Self::Lane) -> Self {
        unsafe { build(|out| Self::interleave(out, first, second)) }
    }

    #[inline(always)]
    fn lane(&self, index: usize) -> Self::Lane {
        unsafe { build(|out| Self::extract(out, self, index)) }
    }

    #[inline(always)]
    fn is_zero(&self) -> Choice {
        self.all_zero()
    }

    #[inline(always)]
    fn conjugate(&self) -> Self {
        unsafe { build(|out| Self::scale_into(out, self, Vector::new(1.0, -1.0), 1)) }
    }

    #[inline(always)]
    fn complex_mul_wide<Q: Quadratic>(&self, other: &Self) -> Self::Wide {
        unsafe { build(|out| Self::complex_mul_into::<Q>(out, self, other, true)) }
    }

    #[inline(always)]
    fn complex_square_wide<Q: Quadratic>(&self) -> Self::Wide {
        unsafe { build(|out| Self::complex_square_into::<Q>(out, self)) }
    }

    #[inline(always)]
    fn complex_mul_add_to<Q: Quadratic>(&self, other: &Self, sum: &mut Self::Wide) {
        unsafe { Self::complex_mul_into::<Q>(sum, self, other, false) }
    }

    #[inline(always)]
    fn complex_mul_by_xi<Q: Quadratic>(&self) -> Self {
        let (straight, crossed) = (Vector::splat(Q::XI_REAL as f64), Vector::new(Q::BETA as f64, 1.0));
        unsafe { build(|out| Self::mix_into(out, self, straight, crossed, const { xi_size::<Q>() })) }
    }

    #[inline(always)]
    fn complex_add_xi_times<Q: Quadratic>(sum: &mut Self::Wide, term: &Self::Wide) {
        unsafe { Self::add_xi_times_into::<Q>(sum, term) }
    }
}
