//! Prints native arkworks's median times on BW6-761, in milliseconds, as JSON.
//!
//! `cargo run --release -p millerloop-oracles --example bw6_761_timings`

use ark_bw6_761::{BW6_761, Fr, G1Projective, G2Projective};
use ark_ec::pairing::Pairing;
use ark_ec::{CurveGroup, PrimeGroup};
use ark_ff::Field;
use std::hint::black_box;
use std::time::Instant;

fn median_milliseconds<T>(operation: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(black_box(&operation)());
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..51).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() {
    let scalar = Fr::from(7).pow([1000]);
    let (p, q) = (G1Projective::generator() * scalar, G2Projective::generator() * scalar);
    let (affine_p, affine_q) = (p.into_affine(), q.into_affine());
    let value = BW6_761::pairing(affine_p, affine_q);
    let timings = [
        ("pairing", median_milliseconds(|| BW6_761::pairing(affine_p, affine_q))),
        ("G1 mul", median_milliseconds(|| p * scalar)),
        ("G2 mul", median_milliseconds(|| q * scalar)),
        ("GT pow", median_milliseconds(|| value * scalar)),
    ];
    println!("{{{}}}", timings.map(|(name, time)| format!("\"{name}\":{time:.4}")).join(","));
}
