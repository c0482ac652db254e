//! Prints, as JSON, how often each headline operation of each curve calls each field kernel.
//!
//! `cargo run -q -p millerloop-lab --example kernel_counts`

use millerloop_field::PrimeField;
use millerloop_lab::counting::{Counting, Counts, Kernel, Measured, measure};
use millerloop_pairing::encoding::{Check, CurveFormats};
use millerloop_pairing::engine::{SecondArgument, final_exponentiation, miller_loop, pairing};
use millerloop_pairing::hash::{HashGroup, hash_to_curve};
use millerloop_pairing::msm::msm_vartime;
use millerloop_pairing::{Affine, Coordinates, Element, G1, G2, Group, Projective};
use std::iter::successors;

const MSM_SIZE: usize = 4096;

/// Full-size scalars without a pattern, the same on every run.
fn scalars<F: PrimeField>() -> impl Iterator<Item = F::Words> {
    successors(Some(F::from_u64(7).invert()), |last| Some(last.square().add(&F::ONE))).skip(8).map(|k| k.to_words())
}

fn hash<G: HashGroup>() -> Measured<Projective<G>> {
    let uniform: Vec<u8> = (0..2 * G::UNIFORM_BYTES).map(|i| (i * i + 1) as u8).collect();
    measure(|| hash_to_curve::<G>(&uniform))
}

/// From the curve's default compressed form, with the subgroup check.
fn decode<C: CurveFormats, G: HashGroup>(point: &Projective<G>) -> Counts {
    let format = &C::POINT_FORMATS[0].1;
    let mut bytes = vec![0; format.length::<G>(true).expect("a compressed form")];
    format.encode(&point.to_affine(), &mut bytes);
    measure(|| format.decode::<G>(&bytes, Check::Subgroup).expect("a valid point")).counts
}

fn msm<G: Group>(start: &Projective<G>) -> Counts {
    let points: Vec<_> = successors(Some(*start), |last| Some(last.double().add(last))).take(MSM_SIZE).collect();
    let mut plain = vec![0; MSM_SIZE * Affine::<G>::WORDS];
    for (point, words) in Projective::batch_to_affine(&points).iter().zip(plain.chunks_mut(Affine::<G>::WORDS)) {
        point.write_words(words);
    }
    let factors: Vec<u64> = scalars::<G::Scalar>().take(MSM_SIZE).flat_map(|k| k.as_ref().to_vec()).collect();
    measure(|| msm_vartime::<G>(&plain, &factors)).counts
}

fn curve<C: CurveFormats>(name: &str) -> String {
    let Measured { result: p, counts: hash_g1 } = hash::<G1<C>>();
    let Measured { result: q, counts: hash_g2 } = hash::<G2<C>>();
    let scalar = scalars::<C::Fr>().next().expect("an endless sequence");
    let Measured { result: f, counts: miller } = measure(|| miller_loop(&[(&p, SecondArgument::Point(&q))]));
    let Measured { result: value, counts: exponentiation } = measure(|| final_exponentiation(&f));
    let rows = [
        ("pairing", measure(|| pairing(&p, &q)).counts),
        ("Miller loop", miller),
        ("final exponentiation", exponentiation),
        ("G1 mul", measure(|| p.mul(scalar.as_ref())).counts),
        ("G2 mul", measure(|| q.mul(scalar.as_ref())).counts),
        ("GT pow", measure(|| value.mul(scalar.as_ref())).counts),
        ("hash to G1", hash_g1),
        ("hash to G2", hash_g2),
        ("decode G1", decode::<C, _>(&p)),
        ("decode G2", decode::<C, _>(&q)),
        ("G1 MSM 4096", msm(&p)),
    ];
    let rows = rows.map(|(operation, counts)| {
        let fields = Kernel::ALL.map(|kernel| format!("\"{kernel:?}\": {}", counts.of(kernel)));
        format!("    \"{operation}\": {{ {} }}", fields.join(", "))
    });
    format!("  \"{name}\": {{\n{}\n  }}", rows.join(",\n"))
}

macro_rules! count_each {
    ([$($module:ident $curve:ident $name:literal,)*]) => {
        [$(curve::<millerloop_pairing::curves::$curve<Counting>>($name)),*]
    };
}

fn main() {
    let curves = millerloop_pairing::with_curves!(count_each);
    println!("{{\n{}\n}}", curves.join(",\n"));
}
