use crate::support::Random;
use millerloop_field::{Additive, Field, PrimeField, Ring};
use millerloop_pairing::hash::{HashGroup, map_to_curve};
use millerloop_pairing::{Affine, Curve, Element, Gt, Projective, engine};

impl Random {
    pub fn bytes(&mut self, length: usize) -> Vec<u8> {
        (0..length).map(|_| self.word() as u8).collect()
    }

    /// A point of the curve, which is almost never in the subgroup if there is a cofactor.
    pub fn curve_point<G: HashGroup>(&mut self) -> Affine<G> {
        map_to_curve::<G>(&self.element()).to_affine()
    }

    pub fn multiple<P: PrimeField, T: Element>(&mut self, base: &T) -> T {
        base.mul_vartime(self.element::<P>().to_words().as_ref())
    }
}

pub fn gt_generator<C: Curve>() -> Gt<C> {
    engine::pairing::<C>(&Projective::generator(), &Projective::generator())
}

/// Small elements, with each coefficient zero in turn.
pub fn small_elements<F: Field>() -> impl Iterator<Item = F> {
    // Each digit of `high` in base 3 is a coefficient above the lowest.
    let element = |low: i32, high: i32| {
        F::from_coefficients(|i| {
            F::Prime::ONE.scale(if i == 0 { low } else { [0, 1, -2][(high / 3i32.pow(i as u32 - 1) % 3) as usize] })
        })
    };
    let reach = 6 / F::DEGREE.div_ceil(2) as i32;
    (0..3i32.pow(F::DEGREE as u32 - 1)).flat_map(move |high| (-reach..=reach).map(move |low| element(low, high)))
}

pub fn words<F: Field>(value: &F) -> Vec<u64> {
    let mut words = vec![0; F::WORDS];
    value.write_words(&mut words);
    words
}

pub fn coordinates<G: HashGroup>(point: &Affine<G>) -> [Vec<u64>; 2] {
    [words(&point.x), words(&point.y)]
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
