//! BLS12-381's formats, hashes and pairing values against blst.

use ark_ff::field_hashers::{DefaultFieldHasher, HashToField};
use ark_ff::{BigInteger, PrimeField as _};
use blst::{blst_fp12, min_pk, min_sig};
use millerloop_field::limb64::Limb64;
use millerloop_field::words;
use millerloop_pairing::curves::Bls12_381;
use millerloop_pairing::encoding::{Check, GtFormat, PointFormat};
use millerloop_pairing::engine::pairing;
use millerloop_pairing::hash::{HashGroup, hash_to_curve};
use millerloop_pairing::{Coordinates, Element, G1, G2, Projective};

type C = Bls12_381<Limb64>;

const DST: &[u8] = b"MILLERLOOP-V01-TEST";

/// Stands in for `expand_message_xmd`: bytes that reduce to the same N coefficients.
fn uniform_bytes<const N: usize>(message: &[u8]) -> Vec<u8> {
    let hasher = <DefaultFieldHasher<sha2::Sha256> as HashToField<ark_bls12_381::Fq>>::new(DST);
    let coefficients: [ark_bls12_381::Fq; N] = hasher.hash_to_field(message);
    coefficients.iter().flat_map(|value| [vec![0; 16], value.into_bigint().to_bytes_be()].concat()).collect()
}

fn check_point<G: HashGroup>(point: &Projective<G>, compressed: &[u8], uncompressed: &[u8]) {
    for expected in [compressed, uncompressed] {
        let mut bytes = vec![0; expected.len()];
        PointFormat::ZCASH.encode(&point.to_affine(), &mut bytes);
        assert_eq!(bytes, expected);
        let decoded = PointFormat::ZCASH.decode::<G>(expected, Check::Subgroup).unwrap();
        assert!(bool::from(decoded.to_projective().equals(point)));
    }
}

#[test]
fn keys_signatures_and_pairings_agree() {
    for seed in 0..32 {
        let message = vec![seed; seed.into()];
        let key = min_pk::SecretKey::key_gen(&[seed; 32], &[]).unwrap();
        let mut scalar = [0; 4];
        words::read_be_bytes(&key.to_bytes(), &mut scalar);

        let (p, their_p) = (Projective::<G1<C>>::generator().mul(&scalar), key.sk_to_pk());
        check_point(&p, &their_p.compress(), &their_p.serialize());
        let (q, their_q) =
            (hash_to_curve::<G2<C>>(&uniform_bytes::<4>(&message)).mul(&scalar), key.sign(&message, DST, &[]));
        check_point(&q, &their_q.compress(), &their_q.serialize());

        let short = min_sig::SecretKey::from_bytes(&key.to_bytes()).unwrap().sign(&message, DST, &[]);
        let ours = hash_to_curve::<G1<C>>(&uniform_bytes::<2>(&message)).mul(&scalar);
        check_point(&ours, &short.compress(), &short.serialize());

        let expected = blst_fp12::miller_loop(&their_q.into(), &their_p.into()).final_exp().to_bendian();
        let (value, mut bytes) = (pairing::<C>(&p, &q), [0; 576]);
        GtFormat::BLST.encode(&value, &mut bytes);
        assert_eq!(bytes, expected);
        assert!(bool::from(GtFormat::BLST.decode::<C>(&expected).unwrap().equals(&value)));
    }
}
