//! Sums and small multiples. They work limb by limb with no carry, so magnitudes add and scale.

use crate::kernel::{Filled, Layout, Scaled, Slot, Source, blend, build};
use crate::lazy::{Lazy, factor_size};
use crate::vector::{Vector, Vectors};
use millerloop_field::{Additive, Choice, words};

impl<L: Layout> Lazy<L> {
    #[inline(never)]
    fn add_into<'slot>(out: Slot<'slot, Self>, a: Source<Self>, b: Source<Self>) -> Filled<'slot> {
        out.write(a.magnitude() + b.magnitude(), |i| a.vector(i).add(b.vector(i)))
    }

    #[inline(never)]
    fn sub_into<'slot>(out: Slot<'slot, Self>, a: Source<Self>, b: Source<Self>) -> Filled<'slot> {
        out.write(a.magnitude() + b.magnitude(), |i| a.vector(i).sub(b.vector(i)))
    }

    /// Multiplies each lane by its own factor, of at most `size`.
    #[inline(never)]
    pub(crate) fn scale_into<'slot>(
        out: Slot<'slot, Self>,
        a: Source<Self>,
        factors: Vector,
        size: u32,
    ) -> Filled<'slot> {
        out.write(a.magnitude() * size, |i| a.vector(i).mul(factors))
    }

    #[inline(never)]
    pub(crate) fn combine_into<'slot>(out: Slot<'slot, Self>, a: Scaled<L>, b: Scaled<L>) -> Filled<'slot> {
        out.write_sum(a, b)
    }
}

impl<L: Layout> Additive for Lazy<L> {
    const ZERO: Self = Self { limbs: L::Limbs::ZERO, magnitude: 1 };

    #[inline(always)]
    fn add(&self, other: &Self) -> Self {
        build(|out| Self::add_into(out, self.into(), other.into()))
    }

    #[inline(always)]
    fn sub(&self, other: &Self) -> Self {
        build(|out| Self::sub_into(out, self.into(), other.into()))
    }

    #[inline(always)]
    fn neg(&self) -> Self {
        self.scale(-1)
    }

    #[inline(always)]
    fn scale(&self, factor: i32) -> Self {
        build(|out| Self::scale_into(out, self.into(), Vector::splat(factor as f64), factor_size(factor)))
    }

    #[inline(always)]
    fn combine(&self, a: i32, other: &Self, b: i32) -> Self {
        build(|out| Self::combine_into(out, Source::from(self).scaled(a), Source::from(other).scaled(b)))
    }

    #[inline(always)]
    fn normalize(&self) -> Self {
        Source::from(self).normalize()
    }

    #[inline(always)]
    fn assign_if(&mut self, other: &Self, choice: Choice) {
        blend(self, other, words::mask(choice.unwrap_u8() as u64));
    }
}
