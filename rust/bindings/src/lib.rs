//! The wasm exports of one curve, backend and module. [`call`] has the calling convention.

#![cfg(target_arch = "wasm32")]
#![no_std]

extern crate alloc;

mod call;
mod heap;

#[cfg(feature = "core")]
mod elements;
#[cfg(all(feature = "core", feature = "bls12-381"))]
mod evm;
#[cfg(feature = "core")]
mod pairings;
#[cfg(feature = "core")]
mod points;
#[cfg(feature = "core")]
mod scalars;
#[cfg(feature = "core")]
mod target;

#[cfg(feature = "proofs")]
mod groth16;
#[cfg(feature = "proofs")]
mod kzg;

#[cfg(feature = "lab")]
mod lab;

use call::exports;
use js_sys::Map;
use millerloop_pairing::curves;
use wasm_bindgen::prelude::wasm_bindgen;

cfg_select! {
    feature = "simd" => {
        type Backend = millerloop_simd::Simd;
        const BACKEND: &str = if cfg!(target_feature = "relaxed-simd") { "simd-fma" } else { "simd" };
    }
    _ => {
        type Backend = millerloop_field::limb64::Limb64;
        const BACKEND: &str = if cfg!(target_feature = "wide-arithmetic") { "limb64-wide" } else { "limb64" };
    }
}

cfg_select! {
    feature = "bn254" => {
        type CurveOn<B> = curves::Bn254<B>;
        const CURVE: &str = "bn254";
    }
    feature = "bls12-377" => {
        type CurveOn<B> = curves::Bls12_377<B>;
        const CURVE: &str = "bls12-377";
    }
    feature = "bw6-761" => {
        type CurveOn<B> = curves::Bw6_761<B>;
        const CURVE: &str = "bw6-761";
    }
    _ => {
        type CurveOn<B> = curves::Bls12_381<B>;
        const CURVE: &str = "bls12-381";
    }
}

const MODULE: &str = cfg_select! {
    feature = "proofs" => { "proofs" }
    feature = "lab" => { "lab" }
    _ => { "core" }
};

/// The curve and backend that this module is built for.
#[cfg_attr(feature = "lab", allow(dead_code, reason = "the lab may name its own curves"))]
type Curve = CurveOn<Backend>;

/// What was compiled. The build script records this in the module's manifest, and then drops it.
#[wasm_bindgen]
pub fn describe() -> Map {
    let facts = Map::new();
    for (name, value) in [("curve", CURVE), ("backend", BACKEND), ("module", MODULE)] {
        facts.set(&name.into(), &value.into());
    }
    facts
}

/// JavaScript replaces a trapped instance. Formatting a message would cost every user kilobytes.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
