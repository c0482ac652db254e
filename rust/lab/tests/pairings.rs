//! The variants on the reference backend. Their relations to each other are in tests/standalone/lab.

use millerloop_field::limb64::Limb64;
use millerloop_lab::miller::{Miller, evaluate};
use millerloop_lab::torus::{Torus, TorusLines};
use millerloop_lab::variants::{Variant, tate_length};
use millerloop_lab::{P, Q, split};
use millerloop_pairing::curves::Bn254;
use millerloop_pairing::{Element, Frobenius, Gt, Projective};

type C = Bn254<Limb64>;

fn points(a: i128, b: i128) -> (P<C>, Q<C>) {
    (Projective::generator().mul_public(a).to_affine(), Projective::generator().mul_public(b).to_affine())
}

fn same<T: Element>(left: &T, right: &T) -> bool {
    left.equals(right).into()
}

#[test]
fn every_variant_is_bilinear_and_not_degenerate() {
    let (a, b) = (0x1234_5678_9abc_def1, -0x0fed_cba9_8765_4321);
    for variant in Variant::ALL {
        let pair = |(p, q)| variant.pairing::<C>(&p, &q);
        let base = pair(points(1, 1));
        assert!(bool::from(Gt::<C>::is_member(&base.0)) && !same(&base, &Gt::IDENTITY), "{variant:?}");
        assert!(same(&pair(points(a, 1)), &base.mul_public(a)), "{variant:?}");
        assert!(same(&pair(points(a, b)), &base.mul_public(a * b)), "{variant:?}");
    }
}

#[test]
fn other_ways_to_one_pairing_agree() {
    use Variant::*;
    let (p, q) = points(5, 7);
    for (first, second) in [(CompressedTate, Tate), (CompressedEta, TwistedAte), (OptimalAte, Library)] {
        assert!(same(&first.pairing(&p, &q), &second.pairing(&p, &q)), "{first:?}");
    }
}

#[test]
fn the_easy_exponent_removes_the_verticals() {
    let ((p, q), r) = (points(5, 7), tate_length::<C>());
    let ratio = evaluate(&r, &p, &q).mul(&evaluate(&r, &q, &p).invert());
    assert!(bool::from(ratio.to_cyclotomic().equals(&Variant::Weil.pairing(&p, &q).0.to_cyclotomic())));
}

#[test]
fn the_torus_is_the_cyclotomic_subgroup() {
    let ((p, q), length) = (points(5, 7), [11, 0, 0, 0]);
    let compressed = Miller::function(&length, &p, TorusLines::at(&q)).value.f;
    let plain = Gt::<C>(evaluate(&length, &p, &q).to_cyclotomic());
    for exponent in [0, 1, -1, 2, 1000] {
        assert!(same(&compressed.mul_public(exponent).decompress(), &plain.mul_public(exponent)));
    }
    assert!(same(&compressed.endomorphism().decompress(), &plain.frobenius()));
    let one = compressed.sub(&compressed);
    assert!(same(&one.double().endomorphism(), &Torus::IDENTITY));
    assert!(same(&one.add(&compressed), &compressed) && !same(&compressed, &compressed.neg()));
}

#[test]
fn any_split_gives_the_serial_value() {
    let (p, q) = points(5, 7);
    for cuts in [&[0, 64][..], &[0, 1, 64], &[0, 63, 64], &[0, 7, 8, 31, 64]] {
        for delayed in [false, true] {
            assert!(same(&split::pairing(&p, &q, cuts, delayed), &Variant::Library.pairing(&p, &q)), "{cuts:?}");
        }
    }
}
