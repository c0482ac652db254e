//! Unreduced products: column k of x·y is the sum of x\[i\]·y\[k − i\] over the rows i.
//!
//! The rows go in blocks of `ROWS`. A block sums its terms of a column as doubles, on top of
//! `MAGIC`, which leaves bits(MAGIC) + the sum in the double's bits. Those bits are added to the
//! column as an integer. The columns start from a correction that cancels every bits(MAGIC).

mod paired;
mod single;

use crate::bounds::LIMITS;
use crate::vector::Vector;

/// The products of a layout.
///
/// # Safety
/// Every kernel needs pointers to the layout's whole limbs or columns, with the output apart from
/// the factors.
pub trait Product {
    /// What [`Self::multiply`] must start from to give the bare product.
    fn correction() -> *const Vector;

    /// Writes x·y + `start` − the correction. `start` may be the columns themselves.
    /// The magnitudes multiply to at most `LIMITS.product`.
    unsafe fn multiply(columns: *mut Vector, start: *const Vector, x: *const Vector, y: *const Vector);

    /// Writes x², under the bound of a product.
    ///
    /// If x is the sum of its blocks xᵢ, then x² = Σ xᵢ·(xᵢ + 2·Σ xⱼ over j > i). That doubles the
    /// sums, but a magnitude whose square is within the limit is at most two, which leaves room.
    unsafe fn square(columns: *mut Vector, x: *const Vector);
}

const _: () = assert!(2 * LIMITS.product.isqrt().pow(2) <= LIMITS.product, "no room for `Product::square`");
