use crate::support::Random;
use millerloop_field::PrimeField;
use millerloop_pairing::Curve;

crate::on_every_curve!(inverses_multiply_to_one);

fn inverses_multiply_to_one<C: Curve>() {
    check::<C::Fp>();
    check::<C::Fr>();
}

fn check<F: PrimeField>() {
    assert_eq!(F::ZERO.invert().to_words(), F::ZERO.to_words());
    assert_eq!(F::ZERO.invert_vartime().to_words(), F::ZERO.to_words());

    // Powers of two and their neighbours have long runs of equal bits, and push δ far from zero.
    let powers = std::iter::successors(Some(F::ONE.double()), |power| Some(power.double())).take(64 * F::WORDS);
    let edges = powers.flat_map(|power| [power, power.sub(&F::ONE), power.add(&F::ONE)]);
    let mut random = Random(1);
    for value in edges.flat_map(|edge| [edge, edge.neg(), edge.invert()]).chain((0..2000).map(|_| random.element())) {
        let inverse = value.invert();
        assert_eq!(inverse.mul(&value).to_words(), F::ONE.to_words());
        assert_eq!(value.invert_vartime().to_words(), inverse.to_words());
    }
}
