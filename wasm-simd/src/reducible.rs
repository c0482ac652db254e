//! Reductions. Every wide value is within what they take, and every result has magnitude one.

use crate::kernel::{Filled, Layout, Slot, Source, apart, assign, build};
use crate::lazy::{Lazy, LazyWide};
use millerloop_field::Reducible;

impl<L: Layout> Lazy<L> {
    /// Writes `wide + factor·addend`. The addend may be the old value of `out`.
    #[inline(never)]
    pub(crate) fn reduce_into<'slot>(
        out: Slot<'slot, Self>,
        wide: Source<LazyWide<L>>,
        addend: Option<Source<Self>>,
        factor: i32,
    ) -> Filled<'slot> {
        out.write_reduced(wide, addend.map(|addend| addend.scaled(factor)))
    }

    #[inline(never)]
    fn reduce_both_into<'a, 'b>(
        a: Slot<'a, Self>,
        b: Slot<'b, Self>,
        first: Source<LazyWide<L>>,
        second: Source<LazyWide<L>>,
    ) -> (Filled<'a>, Filled<'b>) {
        a.write_both_reduced(b, [first, second])
    }
}

impl<L: Layout> Reducible for Lazy<L> {
    type Wide = LazyWide<L>;

    #[inline(always)]
    fn reduce(wide: &Self::Wide) -> Self {
        build(|out| Self::reduce_into(out, wide.into(), None, 0))
    }

    #[inline(always)]
    fn reduce_plus(wide: &Self::Wide, addend: &Self, factor: i32) -> Self {
        build(|out| Self::reduce_into(out, wide.into(), Some(addend.into()), factor))
    }

    #[inline(always)]
    fn reduce_both(first: &Self::Wide, second: &Self::Wide) -> [Self; 2] {
        // With two pointers into it, the compiler would build the result apart and copy it.
        build(|out: Slot<[Self; 2]>| {
            apart(out, first, second, |out, first, second| {
                out.both(|a, b| Self::reduce_both_into(a, b, first.into(), second.into()))
            })
        })
    }

    #[inline(always)]
    fn assign_reduced(&mut self, wide: &Self::Wide) {
        assign(self, |out, _| _ = Self::reduce_into(out, wide.into(), None, 0));
    }

    #[inline(always)]
    fn assign_reduced_plus(&mut self, wide: &Self::Wide, addend: Option<&Self>, factor: i32) {
        assign(self, |out, old| {
            _ = Self::reduce_into(out, wide.into(), Some(addend.map_or(old, Source::from)), factor)
        });
    }

    #[inline(always)]
    fn assign_both([a, b]: [&mut Self; 2], first: &Self::Wide, second: &Self::Wide) {
        assign(a, |a, _| assign(b, |b, _| _ = Self::reduce_both_into(a, b, first.into(), second.into())));
    }
}
