//! The inner loops, for the two ways to lay limbs out in vectors.

mod layout;
mod loops;
mod packed;
mod product;
mod reduction;

pub use layout::{Layout, Paired, Single};
pub(crate) use loops::{apart, build, fill, index, sweep, unroll};
pub use packed::{copy_signed, scan, touch};
pub use product::Product;
pub use reduction::{CarryConstants, OFFSET, Scaled};
