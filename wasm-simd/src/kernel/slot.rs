//! Safe handles on operands and results.
//!
//! A reference promises the compiler that nothing else writes there, and it then moves loads across
//! stores, which makes V8 spill. A returned value is built apart and copied. These handles are raw
//! pointers in the wasm, so they do neither, and their lifetimes keep them safe.

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr::NonNull;

/// An operand. It only gives out copies of its parts, so it may be the place that a [`Slot`] fills.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Source<'a, T>(NonNull<T>, PhantomData<&'a T>);

impl<'a, T> From<&'a T> for Source<'a, T> {
    #[inline(always)]
    fn from(value: &'a T) -> Self {
        Self(value.into(), PhantomData)
    }
}

impl<T> Source<'_, T> {
    /// A pointer to the whole, initialised value.
    #[inline(always)]
    pub(super) fn pointer(self) -> *const T {
        self.0.as_ptr()
    }
}

/// A lifetime that converts to no other, and so names one slot.
type Name<'slot> = PhantomData<fn(&'slot ()) -> &'slot ()>;

/// The place for a result. Each kernel that takes it writes all of it, and gives back [`Filled`].
#[repr(transparent)]
pub struct Slot<'slot, T>(*mut T, Name<'slot>);

/// The proof that the slot of the same lifetime is written.
pub struct Filled<'slot>(Name<'slot>);

impl<'slot, T> Slot<'slot, T> {
    /// A pointer to room for a whole value.
    #[inline(always)]
    pub(super) fn pointer(&self) -> *mut T {
        self.0
    }

    /// # Safety
    /// The whole value must have been written.
    #[inline(always)]
    pub(super) unsafe fn filled(self) -> Filled<'slot> {
        Filled(PhantomData)
    }

    /// The same place, as an array of one.
    #[inline(always)]
    pub fn into_array(self) -> Slot<'slot, [T; 1]> {
        Slot(self.0.cast(), PhantomData)
    }
}

impl<'slot, T> Slot<'slot, [T; 2]> {
    /// Has `fill` write the two elements.
    #[inline(always)]
    pub fn both(
        self,
        fill: impl for<'a, 'b> FnOnce(Slot<'a, T>, Slot<'b, T>) -> (Filled<'a>, Filled<'b>),
    ) -> Filled<'slot> {
        let first = self.0.cast::<T>();
        // SAFETY: the array has two elements.
        fill(Slot(first, PhantomData), Slot(unsafe { first.add(1) }, PhantomData));
        Filled(PhantomData)
    }
}

/// Has `fill` write a value, straight into the caller's own slot for it.
#[inline(always)]
pub fn build<T>(fill: impl for<'slot> FnOnce(Slot<'slot, T>) -> Filled<'slot>) -> T {
    let mut value = MaybeUninit::uninit();
    fill(Slot(value.as_mut_ptr(), PhantomData));
    // SAFETY: `fill` could get its result only by filling this slot.
    unsafe { value.assume_init() }
}

/// Lets `fill` overwrite `value` in place. It also gets the old value, to read until it does.
#[inline(always)]
pub fn assign<T: Copy>(value: &mut T, fill: impl FnOnce(Slot<T>, Source<T>)) {
    let place = NonNull::from(value);
    fill(Slot(place.as_ptr(), PhantomData), Source(place, PhantomData));
}
