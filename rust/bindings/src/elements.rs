//! The operations that G1, G2 and GT have in common.

use crate::call::Call;
use millerloop_pairing::{Coordinates, Element};

pub fn identity<T: Element + 'static>(call: &mut Call) {
    call.reply(&T::IDENTITY);
}

pub fn add<T: Element + 'static>(call: &mut Call) {
    let sum = call.value::<T>().add(call.value());
    call.reply(&sum);
}

pub fn sub<T: Element + 'static>(call: &mut Call) {
    let difference = call.value::<T>().sub(call.value());
    call.reply(&difference);
}

pub fn neg<T: Element + 'static>(call: &mut Call) {
    let opposite = call.value::<T>().neg();
    call.reply(&opposite);
}

pub fn double<T: Element + 'static>(call: &mut Call) {
    let twice = call.value::<T>().double();
    call.reply(&twice);
}

pub fn mul<T: Coordinates + 'static>(call: &mut Call) {
    let multiple = call.value::<T>().mul(call.words());
    call.reply(&multiple);
}

pub fn mul_vartime<T: Element + 'static>(call: &mut Call) {
    let multiple = call.value::<T>().mul_vartime(call.words());
    call.reply(&multiple);
}

pub fn equals<T: Element + 'static>(call: &mut Call) {
    let same = call.value::<T>().equals(call.value());
    call.reply(&same.unwrap_u8());
}
