//! BLS12-377: a 377-bit p and a 253-bit r.
//!
//! Written by `npm run curves` from scripts/curves/descriptions. Do not edit.

mod maps;

use crate::encoding::{CurveFormats, Format, GtFormat, PointFormat};
use crate::group::{Lattice, Signed};
use millerloop_field::limb64::Limb64;
use millerloop_field::{Backend, hex};

/// The prime p of the base field.
#[derive(Clone, Copy)]
pub struct BaseModulus;

#[rustfmt::skip]
impl millerloop_field::Modulus for BaseModulus {
    const WORDS: &'static [u64] = &hex::<6>("1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001");
}

/// The order r of the groups.
#[derive(Clone, Copy)]
pub struct Order;

#[rustfmt::skip]
impl millerloop_field::Modulus for Order {
    const WORDS: &'static [u64] = &hex::<4>("12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001");
}

#[rustfmt::skip]
impl crate::curve::ScalarModulus for Order {
    const TWO_ADICITY: u32 = 47;
    const GENERATOR: &'static [u64] = &hex::<4>("0000000000000000000000000000000000000000000000000000000000000016");
    const ROOT_OF_UNITY: &'static [u64] = &hex::<4>("11d4b7f60cb92cc160c69477d1a8a12f9b506ee363e3f04a476ef4a4ec2a895e");
}

/// The constants of the twist's field.
#[derive(Clone, Copy)]
pub struct Tower;

#[rustfmt::skip]
impl millerloop_field::Quadratic for Tower {
    const BETA: i32 = -5;
    const XI_REAL: i32 = 0;
}

#[rustfmt::skip]
impl crate::tower::QuadraticTower for Tower {
    const FROBENIUS: [&'static [u64]; 5] = [
        &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009a9975399c019633c1e30682567f915c8a45e0f94ebc8ec681bf34a3aa559db57668e558eb0188e938a9d1104f2031"),
        &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000002"),
        &hex::<12>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001680a40796537cac0c534db1a79beb1400398f50ad1dec1bce649cf436b0f6299588459bff27d8e6e76d5ecf1391c63"),
        &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000001"),
        &hex::<12>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000cd70cb3fc936348d0351d498233f1fe379531411832232f6648a9a9fc0b9c4e3e21b7467077c05853e2c1be0e9fc32"),
    ];
}

/// BLS12-377 on the field backend `B`.
#[derive(Clone, Copy)]
pub struct Bls12_377<B>(core::marker::PhantomData<B>);

#[rustfmt::skip]
impl<B: Backend<6> + Backend<4>> crate::Curve for Bls12_377<B> {
    type Fp = <B as Backend<6>>::Field<BaseModulus>;
    type Fr = <B as Backend<4>>::Field<Order>;
    type TwistField = crate::tower::Fp2<Self::Fp, Tower>;
    type Family = crate::engine::Bls;

    const SEED: i128 = 9586122913090633729;
    const EMBEDDING_DEGREE: usize = 12;
    const A: i32 = 0;
    const B: i32 = 1;
    const TWIST: crate::curve::Twist = crate::curve::Twist::Divisive;
    const G2_B: &'static [u64] = &hex::<12>("010222f6db0fd6f343bd03737460c589dc7b4f91cd5fd889129207b63c6bf8000dd39e5c1ccccccd1c9ed9999999999a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000");
    const G1_GENERATOR: [&'static [u64]; 2] = [
        &hex::<6>("008848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9ef"),
        &hex::<6>("01914a69c5102eff1f674f5d30afeec4bd7fb348ca3e52d96d182ad44fb82305c2fe3d3634a9591afd82de55559c8ea6"),
    ];
    const G1_BETA: &'static [u64] = &hex::<6>("01ae3a4617c510eabc8756ba8f8c524eb8882a75cc9bc8e359064ee822fb5bffd1e945779fffffffffffffffffffffff");
    const G2_GENERATOR: [&'static [u64]; 2] = [
        &hex::<12>("00ea6040e700403170dc5a51b1b140d5532777ee6651cecbe7223ece0799c9de5cf89984bff76fe6b26bfefa6ea16afe018480be71c785fec89630a2a3841d01c565f071203e50317ea501f557db6b9b71889f52bb53540274e3e48f7c005196"),
        &hex::<12>("00f8169fd28355189e549da3151a70aa61ef11ac3d591bf12463b01acee304c24279b83f5e52270bd9a1cdd185eb8f9300690d665d446f7bd960736bcbb2efb4de03ed7274b49a58e458c282f832d204f2cf88886d8c7c2ef094094409fd4ddf"),
    ];
    const G2_BETA: &'static [u64] = &hex::<6>("000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000001");
    const GLV: Lattice = Lattice {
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
    const PSI: [&'static [u64]; 2] = [
        &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000002"),
        &hex::<12>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001680a40796537cac0c534db1a79beb1400398f50ad1dec1bce649cf436b0f6299588459bff27d8e6e76d5ecf1391c63"),
    ];
    const G2_LATTICE: Lattice = Lattice {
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
}

#[rustfmt::skip]
impl<B> CurveFormats for Bls12_377<B> where Self: crate::Curve {
    const POINT_FORMATS: &'static [(Format, PointFormat)] = &[
        (Format::Gnark, PointFormat::ZCASH),
        (Format::Arkworks, PointFormat::ARKWORKS),
    ];
    const GT_FORMATS: &'static [(Format, GtFormat)] = &[
        (Format::Gnark, GtFormat::GNARK),
        (Format::Arkworks, GtFormat::ARKWORKS),
    ];
}

const _: () = crate::assumptions::assert_supported::<Bls12_377<Limb64>>();
