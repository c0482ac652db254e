//! Two complex products in three products of lanes, where apart they take four.
//!
//! With k = (a0 + β·a1)·b1, the product a·b is (k + a0·(b0 − b1), k + a1·(b0 − β·b1)). That is one
//! product of lanes on top of k, and two such k share a third. The columns are those of the plain
//! product, but each factor in between is up to 1 + |β| times as large.

use crate::bounds::LIMITS;
use crate::kernel::{Paired, Product, sweep};
use crate::lazy::Lazy;
use crate::pair::Wide;
use crate::shape::Shape;
use crate::vector::Vector;
use core::mem::MaybeUninit;
use millerloop_field::{Additive, Quadratic};

/// a, b, c and d, for the products a·b and c·d.
type Factors<T> = [*const T; 4];

/// What both uses of the method start from.
#[repr(C)]
struct Shared<S: Shape> {
    /// The two k side by side, plus the correction of one more product.
    columns: S::PairedColumns,
    /// (b0 − b1, b0 − β·b1) for each product, and then the two factors of `columns`.
    factors: [S::PairedLimbs; 4],
}

/// Every `unsafe fn` here needs pointers to whole values, with `out` apart from the others.
impl<S: Shape> Lazy<Paired<S>> {
    /// The magnitude of the complex product, which also bounds each product of lanes within it.
    #[inline(always)]
    unsafe fn joint_magnitude<Q: Quadratic>(a: *const Self, b: *const Self) -> u32 {
        // SAFETY: see the `impl`.
        unsafe { (*a).magnitude * (*b).magnitude * (1 + Q::BETA.unsigned_abs()) }
    }

    #[inline(never)]
    unsafe fn share<Q: Quadratic>(out: *mut Shared<S>, a: *const Self, b: *const Self, c: *const Self, d: *const Self) {
        let beta = Q::BETA as f64;
        let turn = |b: Vector| {
            b.swap().mul_add(Vector::new(-1.0, 1.0), if Q::BETA == -1 { b } else { b.mul(Vector::new(1.0, -beta)) })
        };
        // SAFETY: see the `impl`.
        unsafe {
            let factors = (&raw mut (*out).factors).cast::<Vector>();
            sweep::<S::PairedLimbs, 4>(
                factors,
                [a, b, c, d].map(|factor| factor.cast()),
                #[inline(always)]
                |out, [a, b, c, d]| {
                    let (real, imaginary) = (a.lows(c), a.highs(c));
                    out.write(turn(b));
                    out.add(S::LIMBS).write(turn(d));
                    out.add(2 * S::LIMBS).write(if Q::BETA == -1 {
                        real.sub(imaginary)
                    } else {
                        imaginary.mul_add(Vector::splat(beta), real)
                    });
                    out.add(3 * S::LIMBS).write(b.highs(d));
                },
            );
            Paired::<S>::multiply(
                out.cast(),
                Paired::<S>::double_correction(),
                factors.add(2 * S::LIMBS),
                factors.add(3 * S::LIMBS),
            );
        }
    }

    /// Normalises a factor that is too large even for a plain product, which would do so itself, and
    /// tries again. Returns whether it did.
    #[inline(always)]
    unsafe fn retry_if_heavy(factors: Factors<Self>, retry: impl FnOnce(Factors<Self>)) -> bool {
        // SAFETY: see the `impl`.
        let Some(heavy) = factors.iter().position(|&factor| unsafe { (*factor).magnitude } > LIMITS.product) else {
            return false;
        };
        // SAFETY: as above.
        let (normal, mut factors) = (unsafe { (*factors[heavy]).normalize() }, factors);
        factors[heavy] = &raw const normal;
        retry(factors);
        true
    }

    /// Writes a·b and c·d side by side, each plus its sum, which may be null.
    #[inline(never)]
    pub(crate) unsafe fn mul_both_into<Q: Quadratic>(
        out: *mut Wide<S>,
        factors @ [a, b, c, d]: Factors<Self>,
        sums: [*const Wide<S>; 2],
    ) {
        // SAFETY: see the `impl`; there are two outputs.
        unsafe {
            let products = [Self::joint_magnitude::<Q>(a, b), Self::joint_magnitude::<Q>(c, d)];
            let totals = [0, 1].map(|i| products[i] + sums[i].as_ref().map_or(0, |sum| sum.magnitude));
            if products[0].max(products[1]) > LIMITS.product || totals[0].max(totals[1]) > LIMITS.wide {
                if !Self::retry_if_heavy(factors, |factors| Self::mul_both_into::<Q>(out, factors, sums)) {
                    Self::complex_mul_into::<Q>(out, a, b, sums[0]);
                    Self::complex_mul_into::<Q>(out.add(1), c, d, sums[1]);
                }
                return;
            }
            let mut shared = MaybeUninit::<Shared<S>>::uninit();
            let shared = shared.as_mut_ptr();
            Self::share::<Q>(shared, a, b, c, d);
            let spread = |out: *mut Vector, first: Vector, second: Vector| {
                out.write(first);
                out.byte_add(size_of::<Wide<S>>()).write(second);
            };
            if sums[0].is_null() && sums[1].is_null() {
                sweep::<S::PairedColumns, 1>(out.cast(), [shared.cast()], |out, [k]| {
                    spread(out, k.lows(k), k.highs(k))
                });
            } else {
                let [first, second] = sums.map(|sum| if sum.is_null() { Paired::<S>::zeros() } else { sum.cast() });
                sweep::<S::PairedColumns, 3>(out.cast(), [shared.cast(), first, second], |out, [k, first, second]| {
                    spread(out, k.lows(k).wrapping_add(first), k.highs(k).wrapping_add(second));
                });
            }
            for (i, left) in [a, c].into_iter().enumerate() {
                let out = out.add(i);
                (&raw mut (*out).magnitude).write(totals[i]);
                Paired::<S>::multiply(out.cast(), out.cast(), left.cast(), (&raw const (*shared).factors[i]).cast());
            }
        }
    }

    /// Writes a·b + c·d.
    #[inline(never)]
    pub(crate) unsafe fn dot_into<Q: Quadratic>(out: *mut Wide<S>, [a, b, c, d]: Factors<Self>) {
        // SAFETY: see the `impl`.
        unsafe {
            let products = [Self::joint_magnitude::<Q>(a, b), Self::joint_magnitude::<Q>(c, d)];
            if products[0].max(products[1]) > LIMITS.product {
                let mut first = MaybeUninit::uninit();
                Self::complex_mul_into::<Q>(first.as_mut_ptr(), a, b, core::ptr::null());
                return Self::complex_mul_into::<Q>(out, c, d, first.as_ptr());
            }
            let mut shared = MaybeUninit::<Shared<S>>::uninit();
            let shared = shared.as_mut_ptr();
            Self::share::<Q>(shared, a, b, c, d);
            sweep::<S::PairedColumns, 1>(out.cast(), [shared.cast()], |out, [k]| out.write(k.wrapping_add(k.swap())));
            (&raw mut (*out).magnitude).write(products[0] + products[1]);
            for (i, left) in [a, c].into_iter().enumerate() {
                Paired::<S>::multiply(out.cast(), out.cast(), left.cast(), (&raw const (*shared).factors[i]).cast());
            }
        }
    }
}
