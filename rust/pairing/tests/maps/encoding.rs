use crate::samples::{coordinates, gt_generator, small_elements};
use crate::support::Random;
use millerloop_field::{Additive, Field, Modulus, PrimeField, Ring};
use millerloop_pairing::encoding::{Check, CurveFormats, DecodeError, Format, PointFormat};
use millerloop_pairing::hash::HashGroup;
use millerloop_pairing::sqrt::sqrt;
use millerloop_pairing::tower::{Cubic, Sextic};
use millerloop_pairing::{Affine, Element, G1, G2, Gt, Projective};

crate::on_every_curve!(
    points_round_trip,
    each_fault_of_a_point_has_its_error,
    a_point_has_one_encoding,
    gt_round_trips,
    each_fault_of_gt_has_its_error,
);

/// A format with one of its lengths.
struct Form(&'static PointFormat, usize);

impl Form {
    fn encode<G: HashGroup>(&self, point: &Affine<G>) -> Vec<u8> {
        let mut bytes = vec![0xaa; self.1];
        self.0.encode(point, &mut bytes);
        bytes
    }

    fn error<G: HashGroup>(&self, bytes: &[u8], check: Check) -> Option<DecodeError> {
        self.0.decode::<G>(bytes, check).err()
    }
}

/// Calls a generic function for both groups in every form.
macro_rules! in_every_form {
    ($curve:ty, $check:ident) => {
        for (_, format) in <$curve>::POINT_FORMATS {
            for compressed in [true, false] {
                if let Some(length) = format.length::<G1<$curve>>(compressed) {
                    $check::<G1<$curve>>(&Form(format, length));
                }
                if let Some(length) = format.length::<G2<$curve>>(compressed) {
                    $check::<G2<$curve>>(&Form(format, length));
                }
            }
        }
    };
}

fn points_round_trip<C: CurveFormats>() {
    fn check<G: HashGroup>(form: &Form) {
        let point = Random(1).multiple::<G::Scalar, _>(&Projective::<G>::generator()).to_affine();
        for point in [Affine::IDENTITY, Affine::generator(), point, point.neg()] {
            let decoded = form.0.decode::<G>(&form.encode(&point), Check::Subgroup).unwrap();
            assert_eq!(coordinates(&decoded), coordinates(&point));
        }
    }
    in_every_form!(C, check);
}

/// The bytes of p in a layout, which are those of p − 1 with the lowest bit set.
fn modulus_bytes<P: PrimeField>(write: impl Fn(&P) -> Vec<u8>) -> Vec<u8> {
    write(&P::ONE.neg()).iter().zip(write(&P::ONE)).map(|(a, b)| a | b).collect()
}

fn each_fault_of_a_point_has_its_error<C: CurveFormats>() {
    fn check<G: HashGroup>(form: &Form) {
        let valid = form.encode(&Affine::<G>::generator());
        for length in [0, 1, valid.len() - 1, valid.len() + 1, 4 * valid.len()] {
            assert_eq!(form.error::<G>(&vec![0; length], Check::Subgroup), Some(DecodeError::Length));
        }

        let modulus = modulus_bytes::<<G::Base as Field>::Prime>(|value| {
            let mut bytes = vec![0; form.0.layout().length::<<G::Base as Field>::Prime>()];
            form.0.layout().write(value, &mut bytes);
            bytes
        });
        let flags = form.encode(&Affine::<G> { x: G::Base::ZERO, y: G::Base::ONE });
        for start in (0..valid.len()).step_by(modulus.len()) {
            let mut bytes = flags.clone();
            bytes[start..].iter_mut().zip(&modulus).for_each(|(byte, p)| *byte |= p);
            assert_eq!(form.error::<G>(&bytes, Check::CurveOnly), Some(DecodeError::NonCanonical));
        }

        let has_no_y = |x: &G::Base| !bool::from(sqrt(&x.square().mul(x).add(&G::b()), G::ROOTS).1);
        let off_curve = Affine::<G> { x: small_elements().find(has_no_y).unwrap(), y: G::Base::ONE };
        assert_eq!(form.error::<G>(&form.encode(&off_curve), Check::CurveOnly), Some(DecodeError::NotOnCurve));

        let outside = form.encode(&Random(1).curve_point::<G>());
        let has_cofactor = G::Base::DEGREE > 1
            || <<G::Base as Field>::Prime as PrimeField>::Modulus::BITS > <G::Scalar as PrimeField>::Modulus::BITS;
        assert_eq!(form.error::<G>(&outside, Check::CurveOnly), None);
        assert_eq!(form.error::<G>(&outside, Check::Subgroup), has_cofactor.then_some(DecodeError::NotInSubgroup));

        for torsion in low_order_points::<G>().chain(has_cofactor.then(cofactor_point)) {
            for point in [torsion, Projective::generator().add_affine(&torsion).to_affine()] {
                assert_eq!(form.error::<G>(&form.encode(&point), Check::Subgroup), Some(DecodeError::NotInSubgroup));
            }
        }
    }
    in_every_form!(C, check);
}

/// A point whose order divides the cofactor.
fn cofactor_point<G: HashGroup>() -> Affine<G> {
    let point = Random(2).curve_point::<G>();
    let order = <G::Scalar as PrimeField>::Modulus::WORDS;
    let bits = (0..64 * order.len()).rev().map(|place| order[place / 64] >> (place % 64) & 1 == 1);
    let step = |sum: Projective<G>, bit| if bit { sum.double().add_affine(&point) } else { sum.double() };
    bits.fold(Projective::IDENTITY, step).to_affine()
}

/// The points with a zero coordinate and a small x, which have order two or three.
fn low_order_points<G: HashGroup>() -> impl Iterator<Item = Affine<G>> {
    let lift = |x: G::Base| Affine::<G> { x, y: sqrt(&x.square().mul(&x).add(&G::b()), G::ROOTS).0 };
    let candidates = [G::Base::ZERO, G::Base::ONE, G::Base::ONE.neg()].into_iter().map(lift);
    candidates.filter(|point| (point.is_on_curve() & (point.x.is_zero() ^ point.y.is_zero())).into())
}

/// Whatever is done to the bytes that may hold flags or padding, what decodes encodes the same way.
fn a_point_has_one_encoding<C: CurveFormats>() {
    fn check<G: HashGroup>(form: &Form) {
        for point in [Affine::<G>::IDENTITY, Affine::generator()].into_iter().chain(low_order_points()) {
            for index in [0, form.1 / 2 - 1, form.1 / 2, form.1 - 1] {
                for change in [0x01, 0x20, 0x40, 0x60, 0x80, 0xa0, 0xc0, 0xe0] {
                    let mut bytes = form.encode(&point);
                    bytes[index] ^= change;
                    if let Ok(decoded) = form.0.decode::<G>(&bytes, Check::CurveOnly) {
                        assert!(bool::from(decoded.is_on_curve()));
                        assert_eq!(form.encode(&decoded), bytes);
                    }
                }
            }
        }
    }
    in_every_form!(C, check);
}

#[test]
fn zcash_flags_must_fit_the_length_and_the_payload() {
    type C = millerloop_pairing::curves::Bls12_381<millerloop_field::limb64::Limb64>;
    let format = C::point_format(Format::Zcash).unwrap();
    let cases = [(48, 0x00, 0), (48, 0x20, 0), (48, 0x40, 0), (48, 0xe0, 0), (48, 0xc0, 1), (48, 0xc1, 0)];
    for (length, first, last) in cases.into_iter().chain([(96, 0x80, 0), (96, 0x20, 0), (96, 0xc0, 0), (96, 0x40, 1)]) {
        let mut bytes = vec![0; length];
        (bytes[0], bytes[length - 1]) = (first, last);
        assert_eq!(format.decode::<G1<C>>(&bytes, Check::Subgroup).err(), Some(DecodeError::Flags));
    }
    assert_eq!(format.decode::<G1<C>>(&[0; 96], Check::Subgroup).err(), Some(DecodeError::NotOnCurve));
}

fn gt_round_trips<C: CurveFormats>() {
    let element = gt_generator::<C>();
    for (_, format) in C::GT_FORMATS {
        for element in [Gt::IDENTITY, element, element.neg()] {
            let mut bytes = vec![0xaa; format.length::<C>()];
            format.encode(&element, &mut bytes);
            assert!(bool::from(format.decode::<C>(&bytes).unwrap().equals(&element)));
        }
    }
}

fn each_fault_of_gt_has_its_error<C: CurveFormats>() {
    let mut random = Random(1);
    let mut cubic = || Cubic([random.element(), random.element(), random.element()]);
    let any = Sextic::<C::TwistField> { c0: cubic(), c1: cubic() };
    let constant = |c0| Sextic { c0, c1: Cubic::ZERO };
    for (_, format) in C::GT_FORMATS {
        let length = format.length::<C>();
        let error = |bytes: &[u8]| format.decode::<C>(bytes).err();
        assert_eq!(error(&vec![0; length - 1]), Some(DecodeError::Length));
        assert_eq!(error(&vec![0; length + 1]), Some(DecodeError::Length));

        let mut bytes = vec![0; length];
        for outside in [constant(Cubic::ZERO), constant(Cubic::ONE.neg()), any, any.to_cyclotomic()] {
            format.encode(&Gt::<C>(outside), &mut bytes);
            assert_eq!(error(&bytes), Some(DecodeError::NotInSubgroup));
        }
        for start in (0..length).step_by(8 * C::Fp::WORDS) {
            format.encode(&Gt::<C>::IDENTITY, &mut bytes);
            bytes[start..][..8 * C::Fp::WORDS].fill(0xff);
            assert_eq!(error(&bytes), Some(DecodeError::NonCanonical));
        }
    }
}
