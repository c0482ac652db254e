use crate::samples::{gt_generator, hex};
use crate::support::Random;
use millerloop_field::limb64::Limb64;
use millerloop_pairing::curves::{Bls12_377, Bls12_381, Bn254, Bw6_761};
use millerloop_pairing::encoding::DecodeError;
use millerloop_pairing::torus::{CompressedGt, Compression};
use millerloop_pairing::tower::{Cubic, Sextic};
use millerloop_pairing::{Curve, Element, Gt};

crate::on_every_curve!(elements_round_trip, arithmetic_matches_gt, each_fault_has_its_error);

const COMPRESSIONS: [Compression; 2] = [Compression::Half, Compression::Third];

fn encode<C: Curve>(element: &Gt<C>, compression: Compression) -> Vec<u8> {
    let mut bytes = vec![0xaa; compression.length::<C>()];
    CompressedGt::compress(element).encode(&mut bytes);
    bytes
}

fn samples<C: Curve>() -> [Gt<C>; 4] {
    let generator = gt_generator::<C>();
    [Gt::IDENTITY, generator, generator.neg(), Random(1).multiple::<C::Fr, _>(&generator)]
}

fn elements_round_trip<C: Curve>() {
    for element in samples::<C>() {
        for compression in COMPRESSIONS {
            let decoded = CompressedGt::<C>::decode(&encode(&element, compression)).unwrap();
            assert!(bool::from(decoded.decompress().equals(&element)));
        }
    }
    assert!(encode::<C>(&Gt::IDENTITY, Compression::Half).iter().all(|&byte| byte == 0));
}

fn arithmetic_matches_gt<C: Curve>() {
    let samples = samples::<C>();
    for (i, a) in samples.iter().enumerate() {
        let compressed = CompressedGt::compress(a);
        assert!(bool::from(compressed.invert().decompress().equals(&a.neg())));
        for (j, b) in samples.iter().enumerate() {
            let other = CompressedGt::compress(b);
            assert!(bool::from(compressed.mul(&other).decompress().equals(&a.add(b))));
            assert_eq!(bool::from(compressed.equals(&other)), i == j);
        }
    }
}

fn each_fault_has_its_error<C: Curve>() {
    let mut random = Random(1);
    let mut cubic = || Cubic([random.element(), random.element(), random.element()]);
    let on_torus = Gt::<C>(Sextic { c0: cubic(), c1: cubic() }.to_cyclotomic());
    let error = |bytes: &[u8]| CompressedGt::<C>::decode(bytes).err();
    for compression in COMPRESSIONS {
        let valid = encode(&gt_generator::<C>(), compression);
        assert_eq!(error(&[]), Some(DecodeError::Length));
        assert_eq!(error(&valid[1..]), Some(DecodeError::Length));
        assert_eq!(error(&encode(&on_torus, compression)), Some(DecodeError::NotInSubgroup));

        let last = valid.len() - 1;
        let changes = [
            (0, valid[0] | 0x40, DecodeError::Flags),
            (0, valid[0] | 0x80, DecodeError::Flags),
            (0, 0x3f, DecodeError::NonCanonical),
            (last, valid[last] ^ 1, DecodeError::NotInSubgroup),
        ];
        for (index, byte, expected) in changes {
            let mut bytes = valid.clone();
            bytes[index] = byte;
            assert_eq!(error(&bytes), Some(expected));
        }

        // With c1 = 0, no c0 can be recovered.
        let mut bytes = vec![0; valid.len()];
        bytes[1] = 1;
        assert_eq!(error(&bytes), Some(DecodeError::NotInSubgroup));
    }
}

/// The pairing of the generators, a curve a line. These bytes are version 0, and never change.
#[test]
fn the_format_is_frozen() {
    fn check<C: Curve>(half: &str) {
        assert_eq!(hex(&encode(&gt_generator::<C>(), Compression::Half)), half);
        assert_eq!(hex(&encode(&gt_generator::<C>(), Compression::Third)), half[..half.len() / 3 * 2]);
    }
    let answers: Vec<_> = include_str!("torus-answers.txt").lines().collect();
    check::<Bls12_381<Limb64>>(answers[0]);
    check::<Bn254<Limb64>>(answers[1]);
    check::<Bls12_377<Limb64>>(answers[2]);
    check::<Bw6_761<Limb64>>(answers[3]);
}
