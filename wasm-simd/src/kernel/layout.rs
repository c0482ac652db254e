//! The two ways to lay limbs out in vectors.

use super::product::Product;
use super::reduction::Reduction;
use crate::constants::Constants;
use crate::shape::Shape;
use crate::vector::Vectors;
use core::marker::PhantomData;

/// A layout of limbs, with its kernels.
pub trait Layout: Product + Reduction + Copy + 'static {
    /// The limbs of an element, as doubles.
    type Limbs: Vectors;
    /// The columns of a product, as 64-bit integers in the same layout.
    type Columns: Vectors;

    const ONE: Self::Limbs;
}

/// One element: vector j holds limbs 2j and 2j + 1. An odd count of limbs is padded with a zero.
#[derive(Clone, Copy)]
pub struct Single<S>(PhantomData<S>);

impl<S: Shape> Layout for Single<S> {
    type Limbs = S::SingleLimbs;
    type Columns = S::SingleColumns;

    const ONE: Self::Limbs = Constants::LOW_ONE;
}

/// Two elements: vector k holds limb k of each.
#[derive(Clone, Copy)]
pub struct Paired<S>(PhantomData<S>);

impl<S: Shape> Layout for Paired<S> {
    type Limbs = S::PairedLimbs;
    type Columns = S::PairedColumns;

    const ONE: Self::Limbs = Constants::BOTH_ONES;
}
