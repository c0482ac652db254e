use crate::samples::{small_elements, words};
use crate::support::Random;
use millerloop_field::{Additive, Field, Modulus, PrimeField, Ring, pow_public};
use millerloop_pairing::hash::HashCurve;
use millerloop_pairing::sqrt::{RootTables, sqrt};
use millerloop_pairing::tower::CoordinateField;

crate::on_every_curve!(roots_agree_with_eulers_criterion, roots_of_unity_of_every_order_have_roots);

/// Euler's criterion on the norm.
pub fn is_square<F: Field>(value: &F) -> bool {
    let norm = (1..F::DEGREE).fold(*value, |product, _| product.frobenius().mul(value)).coefficient(0);
    let half = F::Prime::ONE.neg().mul(&F::Prime::from_u64(2).invert()).to_words();
    !pow_public(&norm, half.as_ref()).add(&Ring::ONE).is_zero_vartime()
}

fn check_root<F: CoordinateField>(value: &F, tables: &RootTables) {
    let (root, found) = sqrt(value, tables);
    assert_eq!(bool::from(found), is_square(value));
    assert_eq!(words(&root.square()) == words(value), bool::from(found));
}

fn roots_agree_with_eulers_criterion<C: HashCurve>() {
    let mut random = Random(1);
    small_elements::<C::Fp>().chain((0..40).map(|_| random.element())).for_each(|a| check_root(&a, C::ROOTS));
    small_elements::<C::TwistField>().chain((0..40).map(|_| random.element())).for_each(|a| check_root(&a, C::ROOTS));
}

/// These have long runs of zero digits, and their inverses have long runs of the largest digit.
fn roots_of_unity_of_every_order_have_roots<C: HashCurve>() {
    let non_square = small_elements::<C::Fp>().find(|a| !is_square(a)).unwrap();
    let mut unit = pow_public(&non_square, C::ROOTS.exponent).square().mul(&non_square);
    let two_adicity = (<C::Fp as PrimeField>::Modulus::WORDS[0] - 1).trailing_zeros();
    for _ in 0..two_adicity {
        assert_ne!(words(&unit), words(&C::Fp::ONE));
        check_root(&unit, C::ROOTS);
        check_root(&unit.invert(), C::ROOTS);
        unit = unit.square();
    }
    assert_eq!(words(&unit), words(&C::Fp::ONE));
}
