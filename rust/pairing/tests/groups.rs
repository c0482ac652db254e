//! The fast group and pairing code against the plain definitions.

mod support;

use millerloop_field::{Additive, Field, Modulus, PrimeField, Ring, words};
use millerloop_pairing::engine::{SecondArgument, final_exponentiation, miller_loop, pairing, prepare};
use millerloop_pairing::group::FixedBase;
use millerloop_pairing::tower::{Cubic, Sextic};
use millerloop_pairing::{Coordinates, Curve, Element, Frobenius, G1, G2, Group, Gt, Projective};
use support::Random;

on_every_curve!(
    multiplication_equals_double_and_add,
    fixed_base_tables_equal_multiplication,
    addition_is_complete,
    pairing_is_bilinear,
    prepared_and_shared_loops_equal_single_pairings,
    cyclotomic_powers_equal_plain_ones,
    only_order_r_is_in_gt,
);

fn double_and_add<T: Element>(element: &T, scalar: &[u64]) -> T {
    (0..words::bit_length(scalar)).rev().fold(T::IDENTITY, |sum, bit| {
        let twice = sum.add(&sum);
        if words::bits(scalar, bit, 1) == 1 { twice.add(element) } else { twice }
    })
}

#[track_caller]
fn assert_same<T: Element>(left: &T, right: &T) {
    assert!(bool::from(left.equals(right)));
}

fn gt_generator<C: Curve>() -> Gt<C> {
    pairing(&Projective::generator(), &Projective::generator())
}

fn multiplication_equals_double_and_add<C: Curve>() {
    fn check<T: Coordinates, F: PrimeField>(element: T) {
        assert!(!bool::from(element.equals(&T::IDENTITY)));
        assert_same(&double_and_add(&element, F::Modulus::WORDS), &T::IDENTITY);
        for scalar in Random(1).scalars::<F>() {
            let scalar = scalar.to_words();
            let expected = double_and_add(&element, scalar.as_ref());
            assert_same(&element.mul(scalar.as_ref()), &expected);
            assert_same(&element.mul_vartime(scalar.as_ref()), &expected);
            assert_same(&T::IDENTITY.mul(scalar.as_ref()), &T::IDENTITY);
        }
        for count in [0, 1, 2, 3, 4, 5, 20] {
            for (mut power, factor) in [(element, 1 << count), (T::IDENTITY, 0)] {
                power.double_assign(count);
                assert_same(&power, &double_and_add(&element, &[factor]));
            }
        }
    }
    check::<_, C::Fr>(Projective::<G1<C>>::generator());
    check::<_, C::Fr>(Projective::<G2<C>>::generator());
    check::<_, C::Fr>(gt_generator::<C>());
}

fn fixed_base_tables_equal_multiplication<C: Curve>() {
    fn check<G: Group>() {
        for base in [Projective::<G>::generator().double(), Projective::IDENTITY] {
            let table = FixedBase::table(&base);
            for scalar in Random(2).scalars::<G::Scalar>() {
                let scalar = scalar.to_words();
                assert_same(&FixedBase::mul(&table, scalar.as_ref()), &base.mul_vartime(scalar.as_ref()));
            }
        }
    }
    check::<G1<C>>();
    check::<G2<C>>();
}

fn addition_is_complete<C: Curve>() {
    fn check<G: Group>() {
        let multiple = |factor| Projective::<G>::generator().mul_public(factor);
        for a in -2..=2 {
            assert!(bool::from(multiple(a).to_affine().is_on_curve() & G::is_in_subgroup(&multiple(a))));
            for b in -2..=2 {
                assert_same(&multiple(a).add(&multiple(b)), &multiple(a + b));
                assert_same(&multiple(a).add_affine(&multiple(b).to_affine()), &multiple(a + b));
                assert_eq!(bool::from(multiple(a).equals(&multiple(b))), a == b);
            }
        }
    }
    check::<G1<C>>();
    check::<G2<C>>();
}

fn pairing_is_bilinear<C: Curve>() {
    let mut random = Random(3);
    for a in [C::Fr::ZERO, C::Fr::ONE.neg(), random.element()] {
        for b in [C::Fr::ZERO, random.element()] {
            let p = Projective::generator().mul(a.to_words().as_ref());
            let q = Projective::generator().mul(b.to_words().as_ref());
            assert_same(&pairing::<C>(&p, &q), &gt_generator::<C>().mul(a.mul(&b).to_words().as_ref()));
        }
    }
}

fn prepared_and_shared_loops_equal_single_pairings<C: Curve>() {
    let factors = [(3, 5), (0, 7), (11, 0), (-2, 13)];
    let ps = factors.map(|(a, _)| Projective::<G1<C>>::generator().mul_public(a));
    let qs = factors.map(|(_, b)| Projective::<G2<C>>::generator().mul_public(b));
    let lines = qs.each_ref().map(prepare);
    let plain = ps.iter().zip(qs.iter().map(SecondArgument::Point));
    let prepared = ps.iter().zip(lines.iter().map(|lines| SecondArgument::Prepared(lines)));
    let pairs: Vec<_> = plain.chain(prepared).collect();
    assert_same(&final_exponentiation(&miller_loop(&pairs)), &gt_generator::<C>().mul_public(2 * (15 - 26)));
    let many: Vec<_> = pairs.iter().copied().cycle().take(72).collect();
    assert_same(&final_exponentiation(&miller_loop(&many)), &gt_generator::<C>().mul_public(18 * (15 - 26)));
    // An odd count of fresh pairs leaves one line without a partner.
    assert_same(&final_exponentiation(&miller_loop(&pairs[1..])), &gt_generator::<C>().mul_public(15 - 2 * 26));
    assert_same(&final_exponentiation(&miller_loop::<C>(&[])), &Gt::IDENTITY);
}

fn random_sextic<C: Curve>(random: &mut Random) -> Sextic<C::TwistField> {
    Sextic { c0: Cubic([(); 3].map(|()| random.element())), c1: Cubic([(); 3].map(|()| random.element())) }
}

fn cyclotomic_powers_equal_plain_ones<C: Curve>() {
    let f = Gt::<C>(random_sextic::<C>(&mut Random(4)).to_cyclotomic());
    let many_runs = (0..7).map(|i| 1 << (9 * i)).sum();
    let signed_runs = (1 << 40) - (1 << 20) - (1 << 10) - 1;
    for exponent in [0, 1, 2, 255, 256, 257, 258, 1 << 63, many_runs, signed_runs, C::SEED.abs(), C::SEED.abs() + 1] {
        assert_same(&f.mul_public(exponent), &double_and_add(&f, &[exponent as u64, (exponent >> 64) as u64]));
        assert_same(&f.mul_public(-exponent).neg(), &f.mul_public(exponent));
        assert_same(&Gt::<C>::IDENTITY.mul_public(exponent), &Gt::IDENTITY);
    }
    assert_same(&f.frobenius(), &double_and_add(&f, <C::Fp as PrimeField>::Modulus::WORDS));
}

fn only_order_r_is_in_gt<C: Curve>() {
    let f = random_sextic::<C>(&mut Random(5));
    let is_member = |value| bool::from(Gt::<C>::is_member(&value));
    assert!(is_member(gt_generator::<C>().0) && is_member(Sextic::ONE));
    assert!(!is_member(f) && !is_member(f.to_cyclotomic()));
    assert!(!is_member(Sextic { c0: Cubic::ZERO, c1: Cubic::ZERO }));
    assert!(!is_member(Sextic { c0: Cubic::ONE.neg(), c1: Cubic::ZERO }));
    let mut square = f;
    square.square_assign();
    assert!(bool::from(f.mul(&f.invert()).equals(&Sextic::ONE) & square.equals(&f.mul(&f))));
    assert!(bool::from(C::TwistField::ZERO.invert().is_zero()));
}
