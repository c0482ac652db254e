//! Two complex products in three products of lanes, where apart they take four.
//!
//! With k = (a0 + β·a1)·b1, the product a·b is (k + a0·(b0 − b1), k + a1·(b0 − β·b1)). That is one
//! product of lanes on top of k, and two such k share a third. The columns are those of the plain
//! product, but each factor in between is up to 1 + |β| times as large.

use super::loops::sweep;
use super::product::Product;
use super::{Filled, Paired, Slot, Source};
use crate::lazy::{PairedElement, PairedWide};
use crate::shape::Shape;
use crate::vector::Vector;
use core::mem::{MaybeUninit, offset_of};
use millerloop_field::Quadratic;

type Factor<'a, S> = Source<'a, PairedElement<S>>;

/// a, b, c and d, for the products a·b and c·d.
pub type Factors<'a, S> = [Factor<'a, S>; 4];

/// The factors that the method derives from a, b, c and d.
#[repr(C)]
struct Derived<S: Shape> {
    /// (b0 − b1, b0 − β·b1), which multiplies a.
    for_a: S::PairedLimbs,
    /// (d0 − d1, d0 − β·d1), which multiplies c.
    for_c: S::PairedLimbs,
    /// (a0 + β·a1, c0 + β·c1).
    k_left: S::PairedLimbs,
    /// (b1, d1).
    k_right: S::PairedLimbs,
}

/// What both uses of the method start from.
#[repr(C)]
struct Shared<S: Shape> {
    /// The two k side by side, plus the correction of one more product.
    k: S::PairedColumns,
    derived: Derived<S>,
}

impl<S: Shape> Shared<S> {
    /// # Safety
    /// `out` must have room for a whole value.
    #[inline(never)]
    unsafe fn write<Q: Quadratic>(out: *mut Self, a: Factor<S>, b: Factor<S>, c: Factor<S>, d: Factor<S>) {
        let beta = Q::BETA as f64;
        // (b0 − b1, b0 − β·b1) = (b1, b0)·(−1, 1) + (b0, b1)·(1, −β).
        let turn = |b: Vector| {
            b.swap().mul_add(Vector::new(-1.0, 1.0), if Q::BETA == -1 { b } else { b.mul(Vector::new(1.0, -beta)) })
        };
        // SAFETY: the sweep fills each derived factor, and the product fills k.
        unsafe {
            let derived = &raw mut (*out).derived;
            sweep::<S::PairedLimbs, 4>(
                derived.cast(),
                [a, b, c, d].map(|factor| factor.limbs()),
                #[inline(always)]
                |out, [a, b, c, d]| {
                    let (real, imaginary) = (a.lows(c), a.highs(c));
                    out.byte_add(offset_of!(Derived<S>, for_a)).write(turn(b));
                    out.byte_add(offset_of!(Derived<S>, for_c)).write(turn(d));
                    out.byte_add(offset_of!(Derived<S>, k_left)).write(if Q::BETA == -1 {
                        real.sub(imaginary)
                    } else {
                        imaginary.mul_add(Vector::splat(beta), real)
                    });
                    out.byte_add(offset_of!(Derived<S>, k_right)).write(b.highs(d));
                },
            );
            Paired::<S>::multiply(
                (&raw mut (*out).k).cast(),
                Paired::<S>::double_correction(),
                (&raw const (*derived).k_left).cast(),
                (&raw const (*derived).k_right).cast(),
            );
        }
    }
}

/// The whole method. `spread` gets the columns of the two k, and moves them to where the products
/// go. It returns those two places, and the rest of a·b and of c·d is added there.
///
/// # Safety
/// Both places must be whole, initialised columns.
#[inline(always)]
unsafe fn multiply_jointly<S: Shape, Q: Quadratic>(
    [a, b, c, d]: Factors<S>,
    spread: impl FnOnce(*const Vector) -> [*mut Vector; 2],
) {
    let mut shared = MaybeUninit::<Shared<S>>::uninit();
    let shared = shared.as_mut_ptr();
    // SAFETY: `shared` is written first, and the rest is the caller's promise.
    unsafe {
        Shared::write::<Q>(shared, a, b, c, d);
        let [first, second] = spread((&raw const (*shared).k).cast());
        Paired::<S>::multiply(first, first, a.limbs(), (&raw const (*shared).derived.for_a).cast());
        Paired::<S>::multiply(second, second, c.limbs(), (&raw const (*shared).derived.for_c).cast());
    }
}

impl<'slot, S: Shape> Slot<'slot, [PairedWide<S>; 2]> {
    /// Writes a·b and c·d, each plus its sum, which are then of these `magnitudes`.
    #[inline(always)]
    pub fn write_joint_products<Q: Quadratic>(
        self,
        magnitudes: [u32; 2],
        factors: Factors<S>,
        sums: [Option<Source<PairedWide<S>>>; 2],
    ) -> Filled<'slot> {
        let out = self.pointer().cast::<PairedWide<S>>();
        // SAFETY: the handles are to whole values, and the two outputs lie side by side.
        unsafe {
            let write_both = |out: *mut Vector, first: Vector, second: Vector| {
                out.write(first);
                out.byte_add(size_of::<PairedWide<S>>()).write(second);
            };
            // Each product starts from its own k, in both lanes.
            multiply_jointly::<S, Q>(factors, |k| {
                if let [None, None] = sums {
                    sweep::<S::PairedColumns, 1>(out.cast(), [k], |out, [k]| write_both(out, k.lows(k), k.highs(k)));
                } else {
                    let [first, second] = sums.map(|sum| sum.map_or(Paired::<S>::zeros(), |sum| sum.columns()));
                    sweep::<S::PairedColumns, 3>(out.cast(), [k, first, second], |out, [k, first, second]| {
                        write_both(out, k.lows(k).wrapping_add(first), k.highs(k).wrapping_add(second));
                    });
                }
                (&raw mut (*out).magnitude).write(magnitudes[0]);
                (&raw mut (*out.add(1)).magnitude).write(magnitudes[1]);
                [out.cast(), out.add(1).cast()]
            });
            self.filled()
        }
    }
}

impl<'slot, S: Shape> Slot<'slot, PairedWide<S>> {
    /// Writes a·b + c·d, which is of this `magnitude`.
    #[inline(always)]
    pub fn write_joint_sum<Q: Quadratic>(self, magnitude: u32, factors: Factors<S>) -> Filled<'slot> {
        // SAFETY: the handles are to whole values.
        unsafe {
            // Both lanes start from the sum of the two k, which carries both corrections.
            multiply_jointly::<S, Q>(factors, |k| {
                sweep::<S::PairedColumns, 1>(self.pointer().cast(), [k], |out, [k]| {
                    out.write(k.wrapping_add(k.swap()))
                });
                [self.begin(magnitude); 2]
            });
            self.filled()
        }
    }
}
