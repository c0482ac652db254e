//! The kernels that read and write elements, behind safe handles.

use super::loops::fill;
use super::reduction::Scaled;
use super::{Filled, Layout, Slot, Source, build};
use crate::bounds::LIMITS;
use crate::lazy::{Lazy, LazyWide, factor_size};
use crate::vector::{Vector, Vectors};

impl<'a, L: Layout> Source<'a, Lazy<L>> {
    #[inline(always)]
    pub fn magnitude(self) -> u32 {
        // SAFETY: a source is whole.
        unsafe { (*self.pointer()).magnitude }
    }

    /// The vectors of the limbs, which the element starts with.
    #[inline(always)]
    pub(super) fn limbs(self) -> *const Vector {
        self.pointer().cast()
    }

    #[inline(always)]
    pub fn vector(self, index: usize) -> Vector {
        assert!(index < L::Limbs::LENGTH);
        // SAFETY: the index is within the limbs.
        unsafe { self.limbs().add(index).read() }
    }

    /// Lane `index % 2` of vector `index / 2`.
    #[inline(always)]
    pub fn double(self, index: usize) -> f64 {
        assert!(index < 2 * L::Limbs::LENGTH);
        // SAFETY: the index is within the limbs.
        unsafe { self.limbs().cast::<f64>().add(index).read() }
    }

    #[inline(always)]
    pub fn scaled(self, factor: i32) -> Scaled<'a, L> {
        factor_size(factor);
        Scaled::new(self.limbs(), Vector::splat(factor as f64))
    }

    /// The same value, of magnitude one.
    #[inline(always)]
    pub fn normalize(self) -> Lazy<L> {
        build(|out| Lazy::combine_into(out, self.scaled(1), self.scaled(0)))
    }
}

impl<'slot, L: Layout> Slot<'slot, Lazy<L>> {
    /// Writes the vectors `value(i)`, in order. They may be up to `LIMITS.factor` times too large for
    /// an element, and are then normalised.
    #[inline(always)]
    pub fn write(self, magnitude: u32, value: impl FnMut(usize) -> Vector) -> Filled<'slot> {
        let out = self.pointer();
        // SAFETY: the limbs and the magnitude are written before `shrink` reads them.
        unsafe {
            fill::<L::Limbs>(out.cast(), value);
            (&raw mut (*out).magnitude).write(magnitude);
            if magnitude > LIMITS.element {
                (*out).shrink();
            }
            self.filled()
        }
    }

    /// Writes limbs that were packed as 32-bit integers.
    #[inline(always)]
    pub fn write_unpacked(self, packed: Source<<L::Limbs as Vectors>::Packed>) -> Filled<'slot> {
        // SAFETY: the packed form has one word a vector.
        self.write(1, |i| Vector::from_halves(unsafe { packed.pointer().cast::<u64>().add(i).read() }))
    }

    /// Gives the element a magnitude of one.
    ///
    /// # Safety
    /// Its limbs must have been written.
    #[inline(always)]
    unsafe fn normalised(self) -> Filled<'slot> {
        // SAFETY: the caller's promise.
        unsafe {
            (&raw mut (*self.pointer()).magnitude).write(1);
            self.filled()
        }
    }

    /// Writes `a + b`, normalised.
    #[inline(always)]
    pub fn write_sum(self, a: Scaled<L>, b: Scaled<L>) -> Filled<'slot> {
        // SAFETY: the handles are to whole values.
        unsafe {
            L::combine(self.pointer().cast(), a, b);
            self.normalised()
        }
    }

    /// Writes `wide + addend`, normalised. The addend may be this slot's old value.
    #[inline(always)]
    pub fn write_reduced(self, wide: Source<LazyWide<L>>, addend: Option<Scaled<L>>) -> Filled<'slot> {
        // SAFETY: the handles are to whole values.
        unsafe {
            L::reduce(self.pointer().cast(), wide.columns(), addend);
            self.normalised()
        }
    }

    /// Reduces the first value into this slot, and the second into `other`.
    #[inline(always)]
    pub fn write_both_reduced<'other>(
        self,
        other: Slot<'other, Lazy<L>>,
        [first, second]: [Source<LazyWide<L>>; 2],
    ) -> (Filled<'slot>, Filled<'other>) {
        // SAFETY: the handles are to whole values.
        unsafe {
            L::reduce_both([self.pointer().cast(), other.pointer().cast()], [first.columns(), second.columns()]);
            (self.normalised(), other.normalised())
        }
    }
}

/// Makes `value` a copy of `other` if `mask` is all ones, and keeps it if `mask` is zero.
#[inline(always)]
pub fn blend<L: Layout>(value: &mut Lazy<L>, other: &Lazy<L>, mask: u64) {
    #[inline(never)]
    unsafe fn blend_into<L: Layout>(out: *mut Lazy<L>, other: Source<Lazy<L>>, mask: u64) {
        let mask = Vector::splat_bits(mask);
        // SAFETY: `out` is whole and initialised.
        unsafe {
            // The larger magnitude holds for either choice, and so does not show it.
            (*out).magnitude = (*out).magnitude.max(other.magnitude());
            let old = |i: usize| out.cast::<Vector>().add(i).read();
            fill::<L::Limbs>(out.cast(), |i| old(i).xor(old(i).xor(other.vector(i)).and(mask)));
        }
    }
    // SAFETY: the pointer is from a reference.
    unsafe { blend_into(value, other.into(), mask) }
}
