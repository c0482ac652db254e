//! The wasm exports of one curve, backend and module. [`boundary`] says how values cross, and
//! docs/call-path.md follows one call.

#![cfg(target_arch = "wasm32")]
#![no_std]
#![deny(missing_docs, clippy::undocumented_unsafe_blocks)]

extern crate alloc;

mod boundary;
mod heap;

#[cfg(all(feature = "core", feature = "bls12-381"))]
mod evm;
#[cfg(feature = "core")]
mod formats;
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
#[cfg(feature = "proofs")]
mod stored_points;

#[cfg(feature = "lab")]
mod lab;

use millerloop_pairing::curves;

cfg_select! {
    feature = "simd" => { type Backend = millerloop_simd::Simd; }
    _ => { type Backend = millerloop_field::limb64::Limb64; }
}

cfg_select! {
    feature = "bn254" => { type CurveOn<B> = curves::Bn254<B>; }
    feature = "bls12-377" => { type CurveOn<B> = curves::Bls12_377<B>; }
    feature = "bw6-761" => { type CurveOn<B> = curves::Bw6_761<B>; }
    _ => { type CurveOn<B> = curves::Bls12_381<B>; }
}

/// The curve and backend that this module is built for.
type Curve = CurveOn<Backend>;

/// JavaScript replaces a trapped instance. Formatting a message would cost every user kilobytes.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
