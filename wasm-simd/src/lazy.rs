//! Elements and unreduced products that know their magnitude, in the sense of [`crate::bounds`].
//!
//! Each operation on them is one function, `…_into`, that writes through a [`Slot`](crate::kernel::Slot).
//! Its trait method only wraps that, so the result lands in the caller's place without a copy.

use crate::bounds::LIMITS;
use crate::kernel::{Layout, Paired, Source, build};
use crate::vector::{Vector, Vectors};
use millerloop_field::{Additive, Choice, Ring};

/// Limbs in the layout `L`, of a magnitude of at most `LIMITS.element`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Lazy<L: Layout> {
    pub(crate) limbs: L::Limbs,
    pub(crate) magnitude: u32,
}

/// Columns of 64-bit integers, of a magnitude of at most `LIMITS.wide`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct LazyWide<L: Layout> {
    pub(crate) columns: L::Columns,
    pub(crate) magnitude: u32,
}

pub(crate) type PairedElement<S> = Lazy<Paired<S>>;
pub(crate) type PairedWide<S> = LazyWide<Paired<S>>;

/// The size of a small constant factor.
pub(crate) fn factor_size(factor: i32) -> u32 {
    assert!(factor.unsigned_abs() <= LIMITS.factor);
    factor.unsigned_abs().max(1)
}

impl<L: Layout> Lazy<L> {
    /// Normalises a result that came out above the limit. Inlined, it would give every sum a stack frame.
    #[cold]
    #[inline(never)]
    pub(crate) fn shrink(&mut self) {
        *self = self.combine(1, &Self::ZERO, 0);
    }

    /// Calls `visit` with this element normalised, which copies nothing if it already is.
    pub(crate) fn with_normal<T>(&self, visit: impl FnOnce(&Self) -> T) -> T {
        let normal;
        visit(if self.magnitude == 1 {
            self
        } else {
            normal = self.normalize();
            &normal
        })
    }

    /// Whether every lane is a multiple of p.
    #[inline(never)]
    pub(crate) fn all_zero(&self) -> Choice {
        self.with_normal(|normal| {
            let any = (0..L::Limbs::LENGTH).fold(Vector::ZERO, |any, i| any.or(normal.limbs[i]));
            // The shift drops the sign of −0.
            Choice::from((any.or(any.swap()).lane_bits()[0] << 1 == 0) as u8)
        })
    }
}

impl<L: Layout> LazyWide<L> {
    /// The same value, of magnitude one.
    #[cold]
    #[inline(never)]
    pub(crate) fn compact(wide: Source<Self>) -> Self {
        build(|out| Lazy::reduce_into(out, wide, None, 0)).mul_wide(&Lazy::ONE)
    }

    /// The magnitude of a sum that may be absent.
    pub(crate) fn magnitude_of(sum: Option<Source<Self>>) -> u32 {
        sum.map_or(0, |sum| sum.magnitude())
    }
}
