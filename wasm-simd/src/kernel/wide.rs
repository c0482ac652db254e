//! The kernels that write wide values, behind safe handles.

use super::loops::{apart, fill, sweep, unroll};
use super::product::Product;
use super::{Filled, Layout, Paired, Slot, Source};
use crate::bounds::LIMITS;
use crate::lazy::{Lazy, LazyWide, PairedElement, PairedWide};
use crate::shape::Shape;
use crate::vector::Vector;
use core::hint::black_box;
use core::mem::MaybeUninit;
use millerloop_field::{Additive, Quadratic};

impl<L: Layout> Source<'_, LazyWide<L>> {
    #[inline(always)]
    pub fn magnitude(self) -> u32 {
        // SAFETY: a source is whole.
        unsafe { (*self.pointer()).magnitude }
    }

    /// The vectors of the columns, which the value starts with.
    #[inline(always)]
    pub(super) fn columns(self) -> *const Vector {
        self.pointer().cast()
    }
}

impl<'slot, L: Layout> Slot<'slot, LazyWide<L>> {
    /// Writes the magnitude, and gives the place of the columns.
    #[inline(always)]
    pub(super) fn begin(&self, magnitude: u32) -> *mut Vector {
        // SAFETY: a slot has room for a whole value.
        unsafe { (&raw mut (*self.pointer()).magnitude).write(magnitude) };
        self.pointer().cast()
    }

    /// Writes a·b + `sum`, which is of this `magnitude`. The sum may be this slot's old value.
    #[inline(always)]
    pub fn write_product(
        self,
        magnitude: u32,
        [a, b]: [Source<Lazy<L>>; 2],
        sum: Option<Source<LazyWide<L>>>,
    ) -> Filled<'slot> {
        let (columns, mut start) = (self.begin(magnitude), L::correction());
        // SAFETY: the handles are to whole values.
        unsafe {
            if let Some(sum) = sum {
                apart(columns, sum.columns(), black_box(start), |columns, sum, correction| {
                    fill::<L::Columns>(columns, |i| sum.add(i).read().wrapping_add(correction.add(i).read()));
                });
                start = columns;
            }
            L::multiply(columns, start, a.limbs(), b.limbs());
            self.filled()
        }
    }

    /// Writes a².
    #[inline(always)]
    pub fn write_square(self, a: Source<Lazy<L>>) -> Filled<'slot> {
        // SAFETY: the handles are to whole values.
        unsafe {
            L::square(self.begin(a.magnitude() * a.magnitude()), a.limbs());
            self.filled()
        }
    }
}

impl<'slot, L: Layout, const OUTPUTS: usize> Slot<'slot, [LazyWide<L>; OUTPUTS]> {
    /// Writes the values whose columns, place by place, are `map` of the inputs' columns. `map` also
    /// gets a zero that the compiler cannot see.
    #[inline(always)]
    pub fn write_mapped<const INPUTS: usize>(
        self,
        magnitudes: [u32; OUTPUTS],
        inputs: [Source<LazyWide<L>>; INPUTS],
        map: impl Fn([Vector; INPUTS], Vector) -> [Vector; OUTPUTS],
    ) -> Filled<'slot> {
        let out = self.pointer().cast::<LazyWide<L>>();
        // SAFETY: the handles are to whole values, and the outputs lie side by side.
        unsafe {
            unroll!(i in OUTPUTS => (&raw mut (*out.add(i)).magnitude).write(magnitudes[i]));
            let zero = black_box(Vector::ZERO);
            sweep::<L::Columns, INPUTS>(
                out.cast(),
                inputs.map(|input| input.columns()),
                #[inline(always)]
                move |out, inputs| {
                    let columns = map(inputs, zero);
                    unroll!(i in OUTPUTS => out.byte_add(i * size_of::<LazyWide<L>>()).write(columns[i]));
                },
            );
            self.filled()
        }
    }
}

/// The two factors of a complex square.
#[repr(C)]
struct SquareFactors<S: Shape> {
    /// (c0 + c1, 2·c0).
    left: S::PairedLimbs,
    /// (c0 − c1, c1).
    right: S::PairedLimbs,
}

impl<'slot, S: Shape> Slot<'slot, PairedWide<S>> {
    /// Writes the complex product a·b + `sum`, as `sum` + a0·b − a1·(−u·b). That is two products of
    /// lanes, which add at most 2·`LIMITS.product` to the sum's magnitude.
    #[inline(always)]
    pub fn write_complex_product<Q: Quadratic>(
        self,
        [a, b]: [Source<PairedElement<S>>; 2],
        sum: Option<Source<PairedWide<S>>>,
    ) -> Filled<'slot> {
        let (product, so_far) = (a.magnitude() * b.magnitude(), PairedWide::magnitude_of(sum));
        let mut turned = MaybeUninit::<PairedElement<S>>::uninit();
        let mut turned = black_box(turned.as_mut_ptr());
        // SAFETY: the handles are to whole values, and `turned` is whole before it is normalised.
        unsafe {
            // −u·b = (−β·b1, −b0).
            fill::<S::PairedLimbs>(turned.cast(), |k| b.vector(k).swap().mul(Vector::new(-Q::BETA as f64, -1.0)));
            let mut turned_product = product * Q::BETA.unsigned_abs();
            let mut normal;
            if Q::BETA.abs() > 1 && turned_product > LIMITS.product {
                (&raw mut (*turned).magnitude).write(b.magnitude() * Q::BETA.unsigned_abs());
                normal = (*turned).normalize();
                (turned, turned_product) = (&raw mut normal, a.magnitude());
            }

            let columns = self.begin(so_far + product + turned_product);
            let start = sum.map_or(Paired::<S>::zeros(), |sum| sum.columns());
            Paired::<S>::multiply_complex(columns, start, a.limbs(), b.limbs(), turned.cast());
            self.filled()
        }
    }

    /// Writes the square of a normalised c0 + c1·u, for β = −1, in one product of lanes:
    /// (c0² − c1², 2·c0·c1) = (c0 + c1, 2·c0)·(c0 − c1, c1).
    #[inline(always)]
    pub fn write_complex_square(self, a: Source<PairedElement<S>>) -> Filled<'slot> {
        // Each factor has magnitude two.
        const MAGNITUDE: u32 = 4;
        const { assert!(MAGNITUDE <= LIMITS.product) };
        let mut factors = MaybeUninit::<SquareFactors<S>>::uninit();
        let factors = factors.as_mut_ptr();
        // SAFETY: the handles are to whole values, and both factors are filled.
        unsafe {
            let (left, right) = ((&raw mut (*factors).left).cast::<Vector>(), (&raw mut (*factors).right).cast());
            fill::<S::PairedLimbs>(right, |k| {
                let limbs = a.vector(k);
                left.add(k).write(limbs.lows(limbs).add(limbs.swap()));
                limbs.sub(limbs.highs(Vector::ZERO))
            });
            Paired::<S>::multiply(self.begin(MAGNITUDE), Paired::<S>::correction(), left, right);
            self.filled()
        }
    }
}
