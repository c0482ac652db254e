//! Formats, group results and pairing values against arkworks.

use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{CurveGroup, PrimeGroup};
use ark_ff::{AdditiveGroup, FftField, Field as _, PrimeField as _};
use ark_serialize::{CanonicalSerialize, Compress};
use millerloop_field::PrimeField;
use millerloop_field::limb64::Limb64;
use millerloop_pairing::curve::ScalarModulus;
use millerloop_pairing::curves::{Bls12_377, Bls12_381, Bn254, Bw6_761};
use millerloop_pairing::encoding::{Check, CurveFormats, Format, PointFormat};
use millerloop_pairing::engine::pairing;
use millerloop_pairing::hash::HashGroup;
use millerloop_pairing::{Coordinates, Curve, Element, G1, G2, Gt, Projective};

fn serialize(value: &impl CanonicalSerialize, compress: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, compress).unwrap();
    bytes
}

/// Zero, ±1, and full-size scalars with their negatives.
fn scalars<F: ark_ff::PrimeField>() -> Vec<F> {
    let large = (1..6).map(|n| F::from(7u64).pow([1000 * n]));
    [F::ZERO, F::ONE].into_iter().chain(large).flat_map(|scalar| [scalar, -scalar]).collect()
}

fn check_group<G: HashGroup, Ark: CurveGroup>(format: &PointFormat) {
    let (mut sum, mut their_sum) = (Projective::<G>::generator(), Ark::generator());
    for scalar in scalars::<Ark::ScalarField>() {
        let (ours, theirs) = (sum.mul(scalar.into_bigint().as_ref()), their_sum * scalar);
        assert!(bool::from(ours.equals(&sum.mul_vartime(scalar.into_bigint().as_ref()))));
        for compress in [Compress::Yes, Compress::No] {
            let expected = serialize(&theirs.into_affine(), compress);
            let mut bytes = vec![0; format.length::<G>(compress == Compress::Yes).unwrap()];
            format.encode(&ours.to_affine(), &mut bytes);
            assert_eq!(bytes, expected);
            assert!(bool::from(format.decode::<G>(&expected, Check::Subgroup).unwrap().to_projective().equals(&ours)));
        }
        (sum, their_sum) = (sum.double().add(&ours), their_sum.double() + theirs);
    }
}

/// arkworks's pairing must be ours to the given power.
fn check_curve<C: CurveFormats, Ark: Pairing>(power: Ark::ScalarField) {
    let format = C::point_format(Format::Arkworks).unwrap();
    check_group::<G1<C>, Ark::G1>(format);
    check_group::<G2<C>, Ark::G2>(format);

    let format = C::gt_format(Format::Arkworks).unwrap();
    let check_gt = |ours: Gt<C>, theirs: PairingOutput<Ark>| {
        let (expected, mut bytes) = (serialize(&theirs, Compress::No), vec![0; format.length::<C>()]);
        format.encode(&ours, &mut bytes);
        assert_eq!(bytes, expected);
        assert!(bool::from(format.decode::<C>(&expected).unwrap().equals(&ours)));
    };
    let scalars = scalars::<Ark::ScalarField>();
    for (a, b) in scalars.iter().zip(scalars.iter().rev()) {
        let theirs = Ark::pairing(Ark::G1::generator() * a, Ark::G2::generator() * b);
        let p = Projective::generator().mul(a.into_bigint().as_ref());
        let q = Projective::generator().mul(b.into_bigint().as_ref());
        let ours = pairing::<C>(&p, &q).mul(power.into_bigint().as_ref());
        check_gt(ours, theirs);
        check_gt(ours.mul(b.into_bigint().as_ref()), theirs * b);
    }

    let root = Ark::ScalarField::TWO_ADIC_ROOT_OF_UNITY.into_bigint();
    assert_eq!(<C::Fr as PrimeField>::Modulus::ROOT_OF_UNITY, root.as_ref());
    assert_eq!(<C::Fr as PrimeField>::Modulus::GENERATOR, Ark::ScalarField::GENERATOR.into_bigint().as_ref());
}

#[test]
fn bls12_381() {
    check_curve::<Bls12_381<Limb64>, ark_bls12_381::Bls12_381>(1.into());
}

#[test]
fn bn254() {
    check_curve::<Bn254<Limb64>, ark_bn254::Bn254>(1.into());
}

#[test]
fn bls12_377() {
    check_curve::<Bls12_377<Limb64>, ark_bls12_377::Bls12_377>(1.into());
}

#[test]
fn bw6_761() {
    let x = ark_bw6_761::Fr::from(Bw6_761::<Limb64>::SEED);
    let one = ark_bw6_761::Fr::ONE;
    check_curve::<Bw6_761<Limb64>, ark_bw6_761::BW6_761>((x * x * (x - one) + one) * (one.double() + one) / (x + one));
}
