//! The maps against the RFC's plain descriptions, which invert and branch freely.

use crate::samples::{coordinates, small_elements, words};
use crate::sqrt::is_square;
use crate::support::Random;
use millerloop_field::{Additive, Field, Ring};
use millerloop_pairing::hash::{HashCurve, HashGroup, Sswu, Svdw, encode_to_curve, hash_to_curve, map_to_curve};
use millerloop_pairing::sqrt::{RootTables, sqrt};
use millerloop_pairing::tower::CoordinateField;
use millerloop_pairing::{Affine, Element, G1, G2};

crate::on_every_curve!(maps_follow_the_rfc, a_hash_is_the_sum_of_two_encodings);

trait Reference {
    /// The inputs other than zero that make a denominator vanish are among the roots of these.
    fn exceptional_squares<F: Field>(&self) -> [F; 2];
    fn image<G: HashGroup>(&self, u: &G::Base) -> Affine<G>;
}

/// The first x that is on the curve, with the y that has the sign of u.
fn first_point<F: CoordinateField>(xs: &[F], g: impl Fn(&F) -> F, u: &F, tables: &RootTables) -> Option<(F, F)> {
    let sgn0 = |a: &F| words(a).chunks(F::Prime::WORDS).find(|c| c.iter().any(|&w| w != 0)).map_or(0, |c| c[0] & 1);
    let x = xs.iter().find(|x| is_square(&g(x)))?;
    let y = sqrt(&g(x), tables).0;
    Some((*x, if sgn0(u) == sgn0(&y) { y } else { y.neg() }))
}

impl Reference for Sswu {
    fn exceptional_squares<F: Field>(&self) -> [F; 2] {
        [F::from_words(self.z.value).invert().neg(); 2]
    }

    fn image<G: HashGroup>(&self, u: &G::Base) -> Affine<G> {
        let [a, b, z] = [self.a, self.b, self.z.value].map(G::Base::from_words);
        let ratio = z.mul(&u.square());
        let inverse = ratio.square().add(&ratio).invert();
        let factor = if inverse.is_zero_vartime() { z.invert() } else { inverse.add(&Ring::ONE).neg() };
        let x = factor.mul(&b).mul(&a.invert());
        let xs = [x, ratio.mul(&x)];
        let xs = if inverse.is_zero_vartime() { &xs[..1] } else { &xs };
        let g = |x: &G::Base| x.square().add(&a).mul(x).add(&b);
        let Some((x, y)) = first_point(xs, g, u, G::ROOTS) else { return Affine::IDENTITY };

        let at = |f: &[u64]| f.rchunks(G::Base::WORDS).fold(G::Base::ZERO, |s, c| s.mul(&x).add(&Field::from_words(c)));
        let scale = at(self.kernel).invert();
        let square = scale.square();
        Affine { x: at(self.x_numerator).mul(&square), y: y.mul(&at(self.y_numerator)).mul(&square).mul(&scale) }
    }
}

impl Reference for Svdw {
    fn exceptional_squares<F: Field>(&self) -> [F; 2] {
        let inverse = F::from_words(self.g_of_z).invert();
        [inverse, inverse.neg()]
    }

    fn image<G: HashGroup>(&self, u: &G::Base) -> Affine<G> {
        let [z, midpoint, spread] = [self.z, self.midpoint, self.spread].map(G::Base::from_words);
        let g = |x: &G::Base| x.square().mul(x).add(&G::b());
        let scaled = u.square().mul(&g(&z));
        let (plus, minus) = (G::Base::ONE.add(&scaled), G::Base::ONE.sub(&scaled));
        let inverse = plus.mul(&minus).invert();
        let offset = u.mul(&minus).mul(&inverse).mul(&spread);
        let factor = g(&z).scale(-4).mul(&z.square().scale(3).invert());
        let xs =
            [midpoint.sub(&offset), midpoint.add(&offset), z.add(&plus.square().mul(&inverse).square().mul(&factor))];
        let (x, y) = first_point(&xs, g, u, G::ROOTS).unwrap();
        Affine { x, y }
    }
}

fn maps_follow_the_rfc<C: HashCurve<Map: Reference>>() {
    fn check<G: HashGroup<Map: Reference>>() {
        let mut random = Random(1);
        let exceptional = G::MAP.exceptional_squares::<G::Base>().map(|square| sqrt(&square, G::ROOTS).0);
        let exceptional = exceptional.into_iter().flat_map(|u| [u, u.neg()]);
        for u in small_elements().chain(exceptional).chain((0..24).map(|_| random.element())) {
            let image = map_to_curve::<G>(&u);
            assert!(bool::from(image.equals(&image) & image.to_affine().is_on_curve()));
            assert_eq!(coordinates(&image.to_affine()), coordinates(&G::MAP.image::<G>(&u)));
        }
    }
    check::<G1<C>>();
    check::<G2<C>>();
}

fn a_hash_is_the_sum_of_two_encodings<C: HashCurve>() {
    fn check<G: HashGroup>() {
        let mut random = Random(1);
        let mut halves: Vec<_> = (0..8).map(|_| random.bytes(G::UNIFORM_BYTES)).collect();
        halves.extend([0, 0, 0xff, 0xff].map(|byte| vec![byte; G::UNIFORM_BYTES]));
        for pair in halves.windows(2) {
            let hash = hash_to_curve::<G>(&pair.concat());
            let sum = encode_to_curve::<G>(&pair[0]).add(&encode_to_curve::<G>(&pair[1]));
            assert!(bool::from(hash.equals(&sum) & G::is_in_subgroup(&hash)));
        }
    }
    check::<G1<C>>();
    check::<G2<C>>();
}
