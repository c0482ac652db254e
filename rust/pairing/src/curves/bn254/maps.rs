//! Hashing to BN254.
//!
//! Written by `npm run curves` from scripts/curves/descriptions. Do not edit.

use crate::hash::{HashCurve, Svdw};
use crate::sqrt::{NonResidue, RootTables};
use millerloop_field::hex;

#[rustfmt::skip]
impl<B> HashCurve for super::Bn254<B> where Self: crate::Curve {
    type Map = Svdw;

    const SECURITY_BITS: usize = 128;
    const G1_MAP: &'static Svdw = &Svdw {
        b: &hex::<4>("0000000000000000000000000000000000000000000000000000000000000003"),
        z: &hex::<4>("0000000000000000000000000000000000000000000000000000000000000001"),
        g_of_z: &hex::<4>("0000000000000000000000000000000000000000000000000000000000000004"),
        midpoint: &hex::<4>("183227397098d014dc2822db40c0ac2ecbc0b548b438e5469e10460b6c3e7ea3"),
        spread: &hex::<4>("00000000000000016789af3a83522eb353c98fc6b36d713d5d8d1cc5dffffffa"),
        third_x_factor: &hex::<4>("30644e72e131a028c89f263a29f5393b5fa5b5624628d4645317ce3d987cfd4b"),
        third_y_factor: &hex::<4>("1429cb5a887f58116221726160a08f7c5475ec6740da146583b83a5eda341433"),
        zeta: NonResidue {
            value: &hex::<4>("0000000000000000000000000000000000000000000000000000000000000003"),
            norm: None,
            correction: &hex::<4>("30644e72e131a0297c63fdd76b9e5095098a7d459fdf8d0301de5ca0887cfd48"),
        },
    };
    const G2_MAP: &'static Svdw = &Svdw {
        b: &hex::<8>("009713b03af0fed4cd2cafadeed8fdf4a74fa084e52d1852e4a2bd0685c315d22b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5"),
        z: &hex::<8>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001"),
        g_of_z: &hex::<8>("009713b03af0fed4cd2cafadeed8fdf4a74fa084e52d1852e4a2bd0685c315d22b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e6"),
        midpoint: &hex::<8>("0000000000000000000000000000000000000000000000000000000000000000183227397098d014dc2822db40c0ac2ecbc0b548b438e5469e10460b6c3e7ea3"),
        spread: &hex::<8>("303d1eff1426764bf8408aee24ba0b865e76f77b1267a846b1e9154d0156503429fd332ab7260112b801fa95b21af64e2e6da55f90a3e510fcbe57377b5ca1ec"),
        third_x_factor: &hex::<8>("205cfe99c97ddc04faeaaaff3edb18cde05d3e6fd4529de2843aac95ca6d1c3c24879bd2077e2a2b25bf0b3a35efd19e0063752cd57fcab0fd01d5f97913906c"),
        third_y_factor: &hex::<8>("011165a8d8d4f50eb1169ac90f377788990f36f6d9b2b5ba60aa353b78f2de6519e5e13e8a2c36a44664298bb10112b07fb0f4e21f2db6e7a81f8ae235019115"),
        zeta: NonResidue {
            value: &hex::<8>("00000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000002"),
            norm: None,
            correction: &hex::<4>("00edaa3178b1dd5e728c973ef102a2e9298143951cc75c37cba6abe87be08e70"),
        },
    };
    const ROOTS: &'static RootTables = &RootTables {
        exponent: &hex::<4>("c19139cb84c680a6e14116da060561765e05aa45a1c72a34f082305b61f3f51"),
        window: 5,
        digit_count: 0,
        powers: &[],
        fingerprints: &[],
        generator_squares: &[
            NonResidue {
                value: &hex::<4>("30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd46"),
                norm: None,
                correction: &hex::<4>("0000000000000000000000000000000000000000000000000000000000000001"),
            },
        ],
    };
}
