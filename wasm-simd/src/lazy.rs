//! Elements that know their magnitude.
//!
//! Each operation is one function that writes through a pointer, so that its result lands in the
//! caller's slot without a copy.

use crate::bounds::{LIMITS, MAGIC};
use crate::kernel::{Layout, Scaled, apart, build, copy_signed, fill, scan, touch};
use crate::vector::{Vector, Vectors};
use crate::wide::LazyWide;
use millerloop_field::{Additive, Choice, Packable, Reducible, Ring, words};

/// Limbs in the layout `L`, of a magnitude of at most `LIMITS.element`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Lazy<L: Layout> {
    pub(crate) limbs: L::Limbs,
    pub(crate) magnitude: u32,
}

/// The size of a small constant factor.
#[inline(always)]
pub(crate) fn factor_size(factor: i32) -> u32 {
    assert!(factor.unsigned_abs() <= LIMITS.factor);
    factor.unsigned_abs().max(1)
}

/// Vector `index` of an element or of a wide value.
///
/// # Safety
/// The value must have that many.
#[inline(always)]
pub(crate) unsafe fn at<T>(value: *const T, index: usize) -> Vector {
    // SAFETY: both types start with their vectors.
    unsafe { value.cast::<Vector>().add(index).read() }
}

/// Every `unsafe fn` here needs pointers to whole values, with `out` apart from the others.
impl<L: Layout> Lazy<L> {
    /// Writes an element whose vectors are `value(i)`. They may be up to `LIMITS.factor` too large.
    #[inline(always)]
    pub(crate) unsafe fn write(out: *mut Self, magnitude: u32, value: impl FnMut(usize) -> Vector) {
        // SAFETY: `out` is whole.
        unsafe {
            fill::<L::Limbs>(out.cast(), value);
            (&raw mut (*out).magnitude).write(magnitude);
            if magnitude > LIMITS.element {
                Self::shrink(out);
            }
        }
    }

    #[cold]
    #[inline(never)]
    unsafe fn shrink(out: *mut Self) {
        // SAFETY: `out` is whole and initialised.
        unsafe { out.write((*out).combine(1, &Self::ZERO, 0)) }
    }

    #[inline(always)]
    pub(crate) fn scaled(&self, factor: i32) -> Scaled {
        factor_size(factor);
        Scaled { limbs: (&raw const *self).cast(), factor: Vector::splat(factor as f64) }
    }

    /// Calls `visit` with this element normalised, which copies nothing if it already is.
    #[inline(always)]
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
            // SAFETY: the indexes are below the length.
            let any = (0..L::Limbs::LENGTH).fold(Vector::ZERO, |any, i| any.or(unsafe { at(normal, i) }));
            // The shift drops the sign of −0.
            Choice::from((any.or(any.swap()).lane_bits()[0] << 1 == 0) as u8)
        })
    }

    #[inline(never)]
    unsafe fn add_into(out: *mut Self, a: *const Self, b: *const Self) {
        // SAFETY: see the `impl`.
        unsafe { Self::write(out, (*a).magnitude + (*b).magnitude, |i| at(a, i).add(at(b, i))) }
    }

    #[inline(never)]
    unsafe fn sub_into(out: *mut Self, a: *const Self, b: *const Self) {
        // SAFETY: see the `impl`.
        unsafe { Self::write(out, (*a).magnitude + (*b).magnitude, |i| at(a, i).sub(at(b, i))) }
    }

    /// Multiplies each lane by its own factor, of at most `size`.
    #[inline(never)]
    pub(crate) unsafe fn scale_into(out: *mut Self, a: *const Self, factors: Vector, size: u32) {
        // SAFETY: see the `impl`.
        unsafe { Self::write(out, (*a).magnitude * size, |i| at(a, i).mul(factors)) }
    }

    #[inline(never)]
    unsafe fn combine_into(out: *mut Self, a: Scaled, b: Scaled) {
        // SAFETY: see the `impl`.
        unsafe {
            L::combine(out.cast(), a, b);
            (&raw mut (*out).magnitude).write(1);
        }
    }

    #[inline(never)]
    unsafe fn reduce_into(out: *mut Self, wide: *const LazyWide<L>, addend: *const Self, factor: i32) {
        // SAFETY: see the `impl`; the addend may be null or the output.
        unsafe {
            L::reduce(out.cast(), wide.cast(), addend.as_ref().map(|addend| addend.scaled(factor)));
            (&raw mut (*out).magnitude).write(1);
        }
    }

    #[inline(never)]
    unsafe fn reduce_both_into(a: *mut Self, b: *mut Self, first: *const LazyWide<L>, second: *const LazyWide<L>) {
        // SAFETY: see the `impl`.
        unsafe {
            L::reduce_both([a.cast(), b.cast()], [first.cast(), second.cast()]);
            (&raw mut (*a).magnitude).write(1);
            (&raw mut (*b).magnitude).write(1);
        }
    }

    /// Writes a·b plus `sum`, which may be null or the output.
    #[inline(never)]
    pub(crate) unsafe fn mul_into(out: *mut LazyWide<L>, a: *const Self, b: *const Self, sum: *const LazyWide<L>) {
        // SAFETY: see the `impl`.
        unsafe {
            let magnitude = (*a).magnitude * (*b).magnitude;
            let mut start = L::correction();
            if sum.is_null() && magnitude <= LIMITS.product {
                (&raw mut (*out).magnitude).write(magnitude);
            } else if magnitude <= LIMITS.product && magnitude + (*sum).magnitude <= LIMITS.wide {
                (&raw mut (*out).magnitude).write(magnitude + (*sum).magnitude);
                apart(out, sum, core::hint::black_box(start), |out, sum, correction| {
                    fill::<L::Columns>(out.cast(), |i| at(sum, i).wrapping_add(at(correction, i)));
                });
                start = out.cast();
            } else {
                return Self::settle_and_retry(|out, a, b, sum| Self::mul_into(out, a, b, sum), out, a, b, sum);
            }
            L::multiply(out.cast(), start, a.cast(), b.cast());
        }
    }

    /// Tries a product that was too large again, with its larger factor normalised, or else with a
    /// compact `sum`.
    #[inline(never)]
    pub(crate) unsafe fn settle_and_retry(
        product: impl FnOnce(*mut LazyWide<L>, *const Self, *const Self, *const LazyWide<L>),
        out: *mut LazyWide<L>,
        a: *const Self,
        b: *const Self,
        sum: *const LazyWide<L>,
    ) {
        // SAFETY: see the `impl`. Factors within the limit fit alone, so then there is a `sum`.
        unsafe {
            if (*a).magnitude * (*b).magnitude <= LIMITS.product {
                return product(out, a, b, &(*sum).compact());
            }
            let (larger, smaller) = if (*a).magnitude > (*b).magnitude { (a, b) } else { (b, a) };
            product(out, &(*larger).normalize(), smaller, sum);
        }
    }

    #[inline(never)]
    unsafe fn square_into(out: *mut LazyWide<L>, a: *const Self) {
        // SAFETY: see the `impl`.
        unsafe {
            if (*a).magnitude * (*a).magnitude > LIMITS.product {
                return Self::square_into(out, &(*a).normalize());
            }
            (&raw mut (*out).magnitude).write((*a).magnitude * (*a).magnitude);
            L::square(out.cast(), a.cast());
        }
    }

    #[inline(never)]
    unsafe fn blend(out: *mut Self, other: *const Self, mask: u64) {
        let mask = Vector::splat_bits(mask);
        // SAFETY: see the `impl`.
        unsafe {
            (*out).magnitude = (*out).magnitude.max((*other).magnitude);
            fill::<L::Limbs>(out.cast(), |i| at(out, i).xor(at(out, i).xor(at(other, i)).and(mask)));
        }
    }

    #[inline(never)]
    unsafe fn unpack_into(out: *mut Self, packed: *const u64) {
        // SAFETY: the packed form has one word a vector.
        unsafe { Self::write(out, 1, |i| Vector::from_halves(packed.add(i).read())) }
    }
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes references, and `build` a new slot")]
impl<L: Layout> Additive for Lazy<L> {
    const ZERO: Self = Self { limbs: L::Limbs::ZERO, magnitude: 1 };

    #[inline(always)]
    fn add(&self, other: &Self) -> Self {
        unsafe { build(|out| Self::add_into(out, self, other)) }
    }

    #[inline(always)]
    fn sub(&self, other: &Self) -> Self {
        unsafe { build(|out| Self::sub_into(out, self, other)) }
    }

    #[inline(always)]
    fn neg(&self) -> Self {
        self.scale(-1)
    }

    #[inline(always)]
    fn scale(&self, factor: i32) -> Self {
        unsafe { build(|out| Self::scale_into(out, self, Vector::splat(factor as f64), factor_size(factor))) }
    }

    #[inline(always)]
    fn combine(&self, a: i32, other: &Self, b: i32) -> Self {
        unsafe { build(|out| Self::combine_into(out, self.scaled(a), other.scaled(b))) }
    }

    #[inline(always)]
    fn normalize(&self) -> Self {
        self.combine(1, self, 0)
    }

    #[inline(always)]
    fn assign_if(&mut self, other: &Self, choice: Choice) {
        unsafe { Self::blend(self, other, words::mask(choice.unwrap_u8() as u64)) }
    }
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes references, and `build` a new slot")]
impl<L: Layout> Reducible for Lazy<L> {
    type Wide = LazyWide<L>;

    #[inline(always)]
    fn reduce(wide: &Self::Wide) -> Self {
        unsafe { build(|out| Self::reduce_into(out, wide, core::ptr::null(), 0)) }
    }

    #[inline(always)]
    fn reduce_plus(wide: &Self::Wide, addend: &Self, factor: i32) -> Self {
        unsafe { build(|out| Self::reduce_into(out, wide, addend, factor)) }
    }

    #[inline(always)]
    fn reduce_both(first: &Self::Wide, second: &Self::Wide) -> [Self; 2] {
        // With two pointers into it, the compiler would build the result apart and copy it.
        let fill =
            |out: *mut Self, first: &_, second: &_| unsafe { Self::reduce_both_into(out, out.add(1), first, second) };
        unsafe { build(|out: *mut [Self; 2]| apart(out.cast(), first, second, fill)) }
    }

    #[inline(always)]
    fn assign_reduced(&mut self, wide: &Self::Wide) {
        unsafe { Self::reduce_into(self, wide, core::ptr::null(), 0) }
    }

    #[inline(always)]
    fn assign_reduced_plus(&mut self, wide: &Self::Wide, addend: Option<&Self>, factor: i32) {
        let out = &raw mut *self;
        unsafe { Self::reduce_into(out, wide, addend.map_or(out.cast_const(), core::ptr::from_ref), factor) }
    }

    #[inline(always)]
    fn assign_both([a, b]: [&mut Self; 2], first: &Self::Wide, second: &Self::Wide) {
        unsafe { Self::reduce_both_into(a, b, first, second) }
    }
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes references, and `build` a new slot")]
impl<L: Layout> Ring for Lazy<L> {
    const ONE: Self = Self { limbs: L::ONE, magnitude: 1 };

    #[inline(always)]
    fn mul_wide(&self, other: &Self) -> Self::Wide {
        unsafe { build(|out| Self::mul_into(out, self, other, core::ptr::null())) }
    }

    #[inline(always)]
    fn square_wide(&self) -> Self::Wide {
        unsafe { build(|out| Self::square_into(out, self)) }
    }

    #[inline(always)]
    fn mul_plus(&self, other: &Self, sum: &Self::Wide) -> Self::Wide {
        unsafe { build(|out| Self::mul_into(out, self, other, sum)) }
    }

    #[inline(always)]
    fn mul_add_to(&self, other: &Self, sum: &mut Self::Wide) {
        let sum = &raw mut *sum;
        unsafe { Self::mul_into(sum, self, other, sum) }
    }
}

#[allow(clippy::undocumented_unsafe_blocks, reason = "each passes references, and `build` a new slot")]
impl<L: Layout> Packable for Lazy<L> {
    type Packed = <L::Limbs as Vectors>::Packed;

    #[inline(never)]
    fn pack(&self) -> Self::Packed {
        self.with_normal(|normal| unsafe {
            build(|out: *mut Self::Packed| {
                for i in 0..L::Limbs::LENGTH {
                    out.cast::<u64>().add(i).write(at(normal, i).add(Vector::splat(MAGIC)).low_halves());
                }
            })
        })
    }

    #[inline(always)]
    fn unpack(packed: &Self::Packed) -> Self {
        unsafe { build(|out| Self::unpack_into(out, (&raw const *packed).cast())) }
    }

    #[inline(always)]
    fn copy_packed(copy: &mut Self::Packed, packed: &Self::Packed, negate: bool) {
        copy_signed::<L::Limbs>(copy, packed, negate);
    }

    #[inline(always)]
    fn prefetch(packed: &Self::Packed) {
        touch::<L::Limbs>(packed);
    }

    #[inline(always)]
    fn assign_entry(&mut self, table: &[Self::Packed], index: u32) {
        let packed = &scan::<L::Limbs>(table, index);
        unsafe { Self::unpack_into(self, core::ptr::from_ref(packed).cast()) }
    }
}
