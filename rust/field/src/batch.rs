//! Montgomery's trick: many inverses for one inversion and three products each.

use crate::Field;
use alloc::vec::Vec;

/// Inverts every element in place. Zeros stay zero.
pub fn batch_invert<F: Field>(elements: &mut [F]) {
    invert_all(elements, F::invert);
}

/// Inverts every element in place. Zeros stay zero.
pub fn batch_invert_vartime<F: Field>(elements: &mut [F]) {
    invert_all(elements, F::invert_vartime);
}

fn invert_all<F: Field>(elements: &mut [F], invert: fn(&F) -> F) {
    // Short batches, which the pairing has, stay clear of the allocator.
    const ON_STACK: usize = 16;
    let mut on_stack = [F::ZERO; ON_STACK];
    let mut on_heap = Vec::new();
    let prefixes = if elements.len() <= ON_STACK {
        &mut on_stack[..elements.len()]
    } else {
        on_heap.resize(elements.len(), F::ZERO);
        &mut on_heap[..]
    };

    let or_one = |element: &F| {
        let mut element = *element;
        element.assign_if(&F::ONE, element.is_zero());
        element
    };
    let mut product = F::ONE;
    for (prefix, element) in prefixes.iter_mut().zip(elements.iter()) {
        *prefix = product;
        product = product.mul(&or_one(element));
    }
    let mut inverse = invert(&product);
    for (prefix, element) in prefixes.iter_mut().zip(elements).rev() {
        let factor = or_one(element);
        element.assign_if(&inverse.mul(prefix), !element.is_zero());
        inverse = inverse.mul(&factor);
        *prefix = F::ZERO;
    }
    // The prefixes may have been secret: keep the compiler from dropping their erasure.
    core::hint::black_box(prefixes);
}
