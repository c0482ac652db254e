//! Two elements in the two lanes, and their reading as c0 + c1·u.

use crate::bounds::LIMITS;
use crate::constants::Constants;
use crate::kernel::{Paired, Product, Single, build, fill};
use crate::lazy::{Lazy, at};
use crate::shape::Shape;
use crate::vector::Vector;
use crate::wide::{LazyWide, Linear, times};
use core::hint::black_box;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use millerloop_field::{Additive, Choice, Pair, PrimeField, Quadratic};

pub(crate) type Wide<S> = LazyWide<Paired<S>>;

/// How much multiplying by ξ can grow a magnitude.
const fn xi_size<Q: Quadratic>() -> u32 {
    let size = Q::XI_REAL.unsigned_abs() + Q::BETA.unsigned_abs();
    assert!(Q::BETA.unsigned_abs() < LIMITS.product && size < LIMITS.factor);
    size
}

/// Every `unsafe fn` here needs pointers to whole values, with `out` apart from the others.
impl<S: Shape> Lazy<Paired<S>> {
    #[inline(never)]
    unsafe fn interleave(out: *mut Self, first: *const Lazy<Single<S>>, second: *const Lazy<Single<S>>) {
        // SAFETY: see the `impl`.
        unsafe {
            Self::write(out, (*first).magnitude.max((*second).magnitude), |k| {
                let (first, second) = (at(first, k / 2), at(second, k / 2));
                if k % 2 == 0 { first.lows(second) } else { first.highs(second) }
            });
        }
    }

    #[inline(never)]
    unsafe fn extract(out: *mut Lazy<Single<S>>, pair: *const Self, lane: usize) {
        // SAFETY: see the `impl`; there are two lanes.
        unsafe {
            let limb = |k: usize| if k < S::LIMBS { pair.cast::<f64>().add(2 * k + lane % 2).read() } else { 0.0 };
            Lazy::write(out, (*pair).magnitude, |j| Vector::new(limb(2 * j), limb(2 * j + 1)));
        }
    }

    /// `straight·(c0, c1) + crossed·(c1, c0)`, whose factors add up to at most `size` in each lane.
    #[inline(never)]
    unsafe fn mix_into(out: *mut Self, a: *const Self, straight: Vector, crossed: Vector, size: u32) {
        // SAFETY: see the `impl`.
        unsafe { Self::write(out, (*a).magnitude * size, |k| at(a, k).mul_add(straight, at(a, k).swap().mul(crossed))) }
    }

    /// Writes the complex product a·b plus `sum`, which may be null.
    #[inline(never)]
    pub(crate) unsafe fn complex_mul_into<Q: Quadratic>(
        out: *mut Wide<S>,
        a: *const Self,
        b: *const Self,
        sum: *const Wide<S>,
    ) {
        // SAFETY: see the `impl`.
        unsafe {
            let product = (*a).magnitude * (*b).magnitude;
            let so_far = sum.as_ref().map_or(0, |sum| sum.magnitude);
            if product > LIMITS.product || so_far + 2 * LIMITS.product > LIMITS.wide {
                let retry = |out, a, b, sum| Self::complex_mul_into::<Q>(out, a, b, sum);
                return Self::settle_and_retry(retry, out, a, b, sum);
            }

            let mut turned = MaybeUninit::<Self>::uninit();
            let mut turned = black_box(turned.as_mut_ptr());
            fill::<S::PairedLimbs>(turned.cast(), |k| at(b, k).swap().mul(Vector::new(-Q::BETA as f64, -1.0)));
            let mut turned_product = product * Q::BETA.unsigned_abs();
            let mut normal;
            if Q::BETA.abs() > 1 && turned_product > LIMITS.product {
                (&raw mut (*turned).magnitude).write((*b).magnitude * Q::BETA.unsigned_abs());
                normal = (*turned).normalize();
                (turned, turned_product) = (&raw mut normal, (*a).magnitude);
            }

            (&raw mut (*out).magnitude).write(so_far + product + turned_product);
            let start = if sum.is_null() { Paired::<S>::zeros() } else { sum.cast() };
            Paired::<S>::multiply_complex(out.cast(), start, a.cast(), b.cast(), turned.cast());
        }
    }

    /// For β = −1, one product of lanes: (c0 + c1, 2·c0)·(c0 − c1, c1).
    #[inline(never)]
    unsafe fn complex_square_into(out: *mut Wide<S>, a: *const Self) {
        const { assert!(LIMITS.product >= 4) };
        // SAFETY: see the `impl`.
        unsafe {
            if (*a).magnitude > 1 {
                return Self::complex_square_into(out, &(*a).normalize());
            }
            let mut factors = MaybeUninit::<S::PairedColumns>::uninit();
            let left = factors.as_mut_ptr().cast::<Vector>();
            let right = left.add(S::LIMBS);
            fill::<S::PairedLimbs>(right, |k| {
                let limbs = at(a, k);
                left.add(k).write(limbs.lows(limbs).add(limbs.swap()));
                limbs.sub(limbs.highs(Vector::ZERO))
            });
            (&raw mut (*out).magnitude).write(4);
            Paired::<S>::multiply(out.cast(), Paired::<S>::correction(), left, right);
        }
    }
}

/// The columns of a + ξ·b.
#[inline(always)]
fn plus_xi_times<Q: Quadratic>(a: Vector, b: Vector, zero: Vector) -> Vector {
    a.int_add(times(b, Q::XI_REAL, zero)).int_add(times(b, Q::BETA, zero).high_low(b))
}

/// K·(a + ξ·b).
struct PlusXiTimes<Q, const K: i32>(PhantomData<Q>);

impl<Q: Quadratic, const K: i32> Linear<2, 1> for PlusXiTimes<Q, K> {
    const WEIGHTS: [[u32; 2]; 1] = [[K.unsigned_abs(), K.unsigned_abs() * xi_size::<Q>()]];

    #[inline(always)]
    fn columns([a, b]: [Vector; 2], zero: Vector) -> [Vector; 1] {
        [times(plus_xi_times::<Q>(a, b, zero), K, zero)]
    }
}

/// [`millerloop_field::cubic_terms`] in one pass.
struct CubicTerms<Q>(PhantomData<Q>);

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

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes references, and `build` a new slot")]
impl<S: Shape> Pair for Lazy<Paired<S>>
where
    Lazy<Single<S>>: PrimeField,
{
    type Lane = Lazy<Single<S>>;

    const COMPLEX_ONE: Self = Self { limbs: Constants::LOW_ONE, magnitude: 1 };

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
        unsafe { build(|out| Self::complex_mul_into::<Q>(out, self, other, core::ptr::null())) }
    }

    #[inline(always)]
    fn complex_square_wide<Q: Quadratic>(&self) -> Self::Wide {
        // For any other β, one factor would need a carry, and the product a correction: no gain.
        if Q::BETA != -1 {
            return self.complex_mul_wide::<Q>(self);
        }
        unsafe { build(|out| Self::complex_square_into(out, self)) }
    }

    #[inline(always)]
    fn complex_mul_plus<Q: Quadratic>(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        unsafe { build(|out| Self::complex_mul_into::<Q>(out, self, other, sum)) }
    }

    #[inline(always)]
    fn complex_mul_by_xi<Q: Quadratic>(&self) -> Self {
        let (straight, crossed) = (Vector::splat(Q::XI_REAL as f64), Vector::new(Q::BETA as f64, 1.0));
        unsafe { build(|out| Self::mix_into(out, self, straight, crossed, const { xi_size::<Q>() })) }
    }

    #[inline(always)]
    fn complex_plus_xi_times<Q: Quadratic, const K: i32>(sum: &Self::Wide, term: &Self::Wide) -> Self::Wide {
        LazyWide::apply::<PlusXiTimes<Q, K>, 2>([sum, term])
    }

    #[inline(always)]
    fn complex_mul_both<Q: Quadratic>(
        [[a, b], [c, d]]: [[&Self; 2]; 2],
        sums: [Option<&Self::Wide>; 2],
    ) -> [Self::Wide; 2] {
        let sums = sums.map(|sum| sum.map_or(core::ptr::null(), core::ptr::from_ref));
        unsafe { build(|out: *mut [Self::Wide; 2]| Self::mul_both_into::<Q>(out.cast(), [a, b, c, d], sums)) }
    }

    #[inline(always)]
    fn complex_dot_wide<Q: Quadratic>([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Self::Wide {
        unsafe { build(|out| Self::dot_into::<Q>(out, [a, b, c, d])) }
    }

    #[inline(always)]
    fn complex_cubic_terms<Q: Quadratic>(products: [&Self::Wide; 6]) -> [Self::Wide; 3] {
        LazyWide::apply_all::<CubicTerms<Q>, 6, 3>(products)
    }
}
