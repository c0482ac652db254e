//! BN254: a 254-bit p and a 254-bit r.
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
    const WORDS: &'static [u64] = &hex::<4>("30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47");
}

/// The order r of the groups.
#[derive(Clone, Copy)]
pub struct Order;

#[rustfmt::skip]
impl millerloop_field::Modulus for Order {
    const WORDS: &'static [u64] = &hex::<4>("30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001");
}

#[rustfmt::skip]
impl crate::curve::ScalarModulus for Order {
    const TWO_ADICITY: u32 = 28;
    const GENERATOR: &'static [u64] = &hex::<4>("0000000000000000000000000000000000000000000000000000000000000005");
    const ROOT_OF_UNITY: &'static [u64] = &hex::<4>("2a3c09f0a58a7e8500e0a7eb8ef62abc402d111e41112ed49bd61b6e725b19f0");
}

/// The constants of the twist's field.
#[derive(Clone, Copy)]
pub struct Tower;

#[rustfmt::skip]
impl millerloop_field::Quadratic for Tower {
    const BETA: i32 = -1;
    const XI_REAL: i32 = 9;
}

#[rustfmt::skip]
impl crate::tower::QuadraticTower for Tower {
    const FROBENIUS: [&'static [u64]; 5] = [
        &hex::<8>("246996f3b4fae7e6a6327cfe12150b8e747992778eeec7e5ca5cf05f80f362ac1284b71c2865a7dfe8b99fdd76e68b605c521e08292f2176d60b35dadcc9e470"),
        &hex::<8>("16c9e55061ebae204ba4cc8bd75a079432ae2a1d0b7c9dce1665d51c640fcba22fb347984f7911f74c0bec3cf559b143b78cc310c2c3330c99e39557176f553d"),
        &hex::<8>("07c03cbcac41049a0704b5a7ec796f2b21807dc98fa25bd282d37f632623b0e3063cf305489af5dcdc5ec698b6e2f9b9dbaae0eda9c95998dc54014671a0135a"),
        &hex::<8>("2c145edbe7fd8aee9f3a80b03b0b1c923685d2ea1bdec763c13b4711cd2b812605b54f5e64eea80180f3c0b75a181e84d33365f7be94ec72848a1f55921ea762"),
        &hex::<8>("12acf2ca76fd0675a27fb246c7729f7db080cb99678e2ac024c6b8ee6e0c2c4b0183c1e74f798649e93a3661a4353ff4425c459b55aa1bd32ea2c810eab7692f"),
    ];
}

/// BN254 on the field backend `B`.
#[derive(Clone, Copy)]
pub struct Bn254<B>(core::marker::PhantomData<B>);

#[rustfmt::skip]
impl<B: Backend<4>> crate::Curve for Bn254<B> {
    type Fp = <B as Backend<4>>::Field<BaseModulus>;
    type Fr = <B as Backend<4>>::Field<Order>;
    type TwistField = crate::tower::Fp2<Self::Fp, Tower>;
    type Family = crate::engine::Bn;

    const SEED: i128 = 4965661367192848881;
    const EMBEDDING_DEGREE: usize = 12;
    const A: i32 = 0;
    const B: i32 = 3;
    const TWIST: crate::curve::Twist = crate::curve::Twist::Divisive;
    const G2_B: &'static [u64] = &hex::<8>("009713b03af0fed4cd2cafadeed8fdf4a74fa084e52d1852e4a2bd0685c315d22b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5");
    const G1_GENERATOR: [&'static [u64]; 2] = [
        &hex::<4>("0000000000000000000000000000000000000000000000000000000000000001"),
        &hex::<4>("0000000000000000000000000000000000000000000000000000000000000002"),
    ];
    const G1_BETA: &'static [u64] = &hex::<4>("000000000000000059e26bcea0d48bacd4f263f1acdb5c4f5763473177fffffe");
    const G2_GENERATOR: [&'static [u64]; 2] = [
        &hex::<8>("198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c21800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed"),
        &hex::<8>("090689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975b12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daa"),
    ];
    const G2_BETA: &'static [u64] = &hex::<4>("30644e72e131a0295e6dd9e7e0acccb0c28f069fbb966e3de4bd44e5607cfd48");
    const GLV: Lattice = Lattice {
        basis: &[
            &[
                Signed { negative: true, words: &hex::<2>("6f4d8248eeb859fd0be4e1541221250b") },
                Signed { negative: true, words: &hex::<1>("89d3256894d213e3") },
            ],
            &[
                Signed { negative: true, words: &hex::<1>("89d3256894d213e3") },
                Signed { negative: false, words: &hex::<2>("6f4d8248eeb859fc8211bbeb7d4f1128") },
            ],
        ],
        rounding: &[
            Signed { negative: true, words: &hex::<4>("24ccef014a773d2cf7a7bd9d4391eb18da5e38cfb5eaa26da") },
            Signed { negative: true, words: &hex::<3>("2d91d232ec7e0b3d76eb9c714773a6ef3") },
        ],
        bits: 126,
    };
    const PSI: [&'static [u64]; 2] = [
        &hex::<8>("16c9e55061ebae204ba4cc8bd75a079432ae2a1d0b7c9dce1665d51c640fcba22fb347984f7911f74c0bec3cf559b143b78cc310c2c3330c99e39557176f553d"),
        &hex::<8>("07c03cbcac41049a0704b5a7ec796f2b21807dc98fa25bd282d37f632623b0e3063cf305489af5dcdc5ec698b6e2f9b9dbaae0eda9c95998dc54014671a0135a"),
    ];
    const G2_LATTICE: Lattice = Lattice {
        basis: &[
            &[
                Signed { negative: false, words: &hex::<1>("89d3256894d213e2") },
                Signed { negative: false, words: &hex::<1>("44e992b44a6909f2") },
                Signed { negative: true, words: &hex::<1>("44e992b44a6909f1") },
                Signed { negative: false, words: &hex::<1>("44e992b44a6909f1") },
            ],
            &[
                Signed { negative: true, words: &hex::<1>("44e992b44a6909f1") },
                Signed { negative: false, words: &hex::<1>("44e992b44a6909f1") },
                Signed { negative: true, words: &hex::<1>("44e992b44a6909f1") },
                Signed { negative: true, words: &hex::<1>("89d3256894d213e3") },
            ],
            &[
                Signed { negative: false, words: &hex::<1>("44e992b44a6909f2") },
                Signed { negative: false, words: &hex::<1>("44e992b44a6909f1") },
                Signed { negative: false, words: &hex::<1>("44e992b44a6909f1") },
                Signed { negative: true, words: &hex::<1>("89d3256894d213e2") },
            ],
            &[
                Signed { negative: false, words: &hex::<1>("89d3256894d213e3") },
                Signed { negative: true, words: &hex::<1>("44e992b44a6909f1") },
                Signed { negative: true, words: &hex::<1>("44e992b44a6909f2") },
                Signed { negative: true, words: &hex::<1>("44e992b44a6909f1") },
            ],
        ],
        rounding: &[
            Signed { negative: false, words: &hex::<4>("9e80318ab0d92b9308e5da66fc7184ae46f4bda995d51bb17d1fff2e5ce18e26") },
            Signed { negative: true, words: &hex::<4>("9e80318ab0d92b9555b4ca7ba3e5577f2dff291532e42728353ccca0e558c73c") },
            Signed { negative: false, words: &hex::<4>("9e80318ab0d92b9555b4ca7ba3e55782071c4c43fac4daffa3f693b55c93362e") },
            Signed { negative: false, words: &hex::<4>("9e80318ab0d92b9555b4ca7ba3e5577dc170977dcef3cd3f23038c29bb8bb500") },
        ],
        bits: 64,
    };
}

#[rustfmt::skip]
impl<B> CurveFormats for Bn254<B> where Self: crate::Curve {
    const POINT_FORMATS: &'static [(Format, PointFormat)] = &[
        (Format::Gnark, PointFormat::GNARK_BN254),
        (Format::Arkworks, PointFormat::ARKWORKS),
        (Format::Evm, PointFormat::EIP_197),
    ];
    const GT_FORMATS: &'static [(Format, GtFormat)] = &[
        (Format::Gnark, GtFormat::GNARK),
        (Format::Noble, GtFormat::NOBLE),
        (Format::Arkworks, GtFormat::ARKWORKS),
    ];
}

const _: () = crate::assumptions::assert_supported::<Bn254<Limb64>>();
