//! Written by `node scripts/constants/generate.mjs`, which derives and checks every value.

use millerloop_field::hex;

use crate::group::{Lattice, Signed};

/// The modulus of the base field.
#[rustfmt::skip]
pub const P: &[u64] = &hex::<6>("1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001");

/// The order of the groups.
#[rustfmt::skip]
pub const R: &[u64] = &hex::<4>("12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001");

/// The largest k for which 2^k divides r − 1.
#[rustfmt::skip]
pub const FR_TWO_ADICITY: u32 = 47;

/// The conventional generator of the units of Fr.
#[rustfmt::skip]
pub const FR_GENERATOR: &[u64] = &hex::<4>("0000000000000000000000000000000000000000000000000000000000000016");

/// Its power of order 2^k.
#[rustfmt::skip]
pub const FR_ROOT_OF_UNITY: &[u64] = &hex::<4>("11d4b7f60cb92cc160c69477d1a8a12f9b506ee363e3f04a476ef4a4ec2a895e");

/// ξ^(k(p − 1)/6) for k = 1 … 5.
#[rustfmt::skip]
pub const FROBENIUS: [&[u64]; 5] = [
    &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009a9975399c019633c1e30682567f915c8a45e0f94ebc8ec681bf34a3aa559db57668e558eb0188e938a9d1104f2031"),
    &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000002"),
    &hex::<12>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001680a40796537cac0c534db1a79beb1400398f50ad1dec1bce649cf436b0f6299588459bff27d8e6e76d5ecf1391c63"),
    &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000001"),
    &hex::<12>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000cd70cb3fc936348d0351d498233f1fe379531411832232f6648a9a9fc0b9c4e3e21b7467077c05853e2c1be0e9fc32"),
];

/// The generator of G1: x, y.
#[rustfmt::skip]
pub const G1_GENERATOR: [&[u64]; 2] = [
    &hex::<6>("008848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9ef"),
    &hex::<6>("01914a69c5102eff1f674f5d30afeec4bd7fb348ca3e52d96d182ad44fb82305c2fe3d3634a9591afd82de55559c8ea6"),
];

/// (x, y) ↦ (βx, y) multiplies G1 by λ.
#[rustfmt::skip]
pub const G1_BETA: &[u64] = &hex::<6>("01ae3a4617c510eabc8756ba8f8c524eb8882a75cc9bc8e359064ee822fb5bffd1e945779fffffffffffffffffffffff");

/// G2 lies on y² = x³ + b.
#[rustfmt::skip]
pub const G2_B: &[u64] = &hex::<12>("010222f6db0fd6f343bd03737460c589dc7b4f91cd5fd889129207b63c6bf8000dd39e5c1ccccccd1c9ed9999999999a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000");

/// The generator of G2: x, y.
#[rustfmt::skip]
pub const G2_GENERATOR: [&[u64]; 2] = [
    &hex::<12>("00ea6040e700403170dc5a51b1b140d5532777ee6651cecbe7223ece0799c9de5cf89984bff76fe6b26bfefa6ea16afe018480be71c785fec89630a2a3841d01c565f071203e50317ea501f557db6b9b71889f52bb53540274e3e48f7c005196"),
    &hex::<12>("00f8169fd28355189e549da3151a70aa61ef11ac3d591bf12463b01acee304c24279b83f5e52270bd9a1cdd185eb8f9300690d665d446f7bd960736bcbb2efb4de03ed7274b49a58e458c282f832d204f2cf88886d8c7c2ef094094409fd4ddf"),
];

/// (x, y) ↦ (βx, y) multiplies G2 by λ.
#[rustfmt::skip]
pub const G2_BETA: &[u64] = &hex::<6>("000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000001");

/// A cube root of unity mod r.
#[rustfmt::skip]
pub const LAMBDA: &[u64] = &hex::<4>("12ab655e9a2ca55660b44d1e5c37b00114885f32400000000000000000000000");

/// Splits a scalar in two along `LAMBDA`.
#[rustfmt::skip]
pub const GLV: Lattice = Lattice {
    basis: &[
        &[
            Signed { negative: false, words: &hex::<2>("452217cc900000010a11800000000001") },
            Signed { negative: false, words: &hex::<1>("1") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: true, words: &hex::<2>("452217cc900000010a11800000000000") },
        ],
    ],
    rounding: &[
        Signed { negative: false, words: &hex::<4>("3b3f7aa969fd371607f72ed32af90181e7d14b4d66c5a9efc") },
        Signed { negative: false, words: &hex::<2>("db65247b102cb27b9") },
    ],
    bits: 126,
};

/// ψ conjugates x and y and multiplies them by these.
#[rustfmt::skip]
pub const PSI: [&[u64]; 2] = [
    &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000002"),
    &hex::<12>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001680a40796537cac0c534db1a79beb1400398f50ad1dec1bce649cf436b0f6299588459bff27d8e6e76d5ecf1391c63"),
];

/// Splits a scalar in four along p mod r.
#[rustfmt::skip]
pub const GLS: Lattice = Lattice {
    basis: &[
        &[
            Signed { negative: true, words: &hex::<1>("8508c00000000001") },
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: false, words: &hex::<1>("0") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: true, words: &hex::<1>("8508c00000000001") },
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: false, words: &hex::<1>("0") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: true, words: &hex::<1>("8508c00000000001") },
            Signed { negative: false, words: &hex::<1>("1") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: true, words: &hex::<1>("1") },
            Signed { negative: false, words: &hex::<1>("8508c00000000001") },
        ],
    ],
    rounding: &[
        Signed { negative: true, words: &hex::<5>("1eca0125755aed064f63abaff9084ce152979759b442f60d06aa368887d66a924") },
        Signed { negative: true, words: &hex::<4>("3b3f7aa969fd371607f72ed32af90181e7d14b4d66c5a9efc") },
        Signed { negative: true, words: &hex::<3>("72030ba8ee9c064228ca92bff12f22700") },
        Signed { negative: false, words: &hex::<2>("db65247b102cb27b9") },
    ],
    bits: 63,
};
