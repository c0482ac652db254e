//! Written by `node scripts/constants/generate.mjs`, which derives and checks every value.

use millerloop_field::hex;

use crate::group::{Lattice, Signed};

/// The modulus of the base field.
#[rustfmt::skip]
pub const P: &[u64] = &hex::<4>("30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47");

/// The order of the groups.
#[rustfmt::skip]
pub const R: &[u64] = &hex::<4>("30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001");

/// The largest k for which 2^k divides r − 1.
#[rustfmt::skip]
pub const FR_TWO_ADICITY: u32 = 28;

/// The conventional generator of the units of Fr.
#[rustfmt::skip]
pub const FR_GENERATOR: &[u64] = &hex::<4>("0000000000000000000000000000000000000000000000000000000000000005");

/// Its power of order 2^k.
#[rustfmt::skip]
pub const FR_ROOT_OF_UNITY: &[u64] = &hex::<4>("2a3c09f0a58a7e8500e0a7eb8ef62abc402d111e41112ed49bd61b6e725b19f0");

/// ξ^(k(p − 1)/6) for k = 1 … 5.
#[rustfmt::skip]
pub const FROBENIUS: [&[u64]; 5] = [
    &hex::<8>("246996f3b4fae7e6a6327cfe12150b8e747992778eeec7e5ca5cf05f80f362ac1284b71c2865a7dfe8b99fdd76e68b605c521e08292f2176d60b35dadcc9e470"),
    &hex::<8>("16c9e55061ebae204ba4cc8bd75a079432ae2a1d0b7c9dce1665d51c640fcba22fb347984f7911f74c0bec3cf559b143b78cc310c2c3330c99e39557176f553d"),
    &hex::<8>("07c03cbcac41049a0704b5a7ec796f2b21807dc98fa25bd282d37f632623b0e3063cf305489af5dcdc5ec698b6e2f9b9dbaae0eda9c95998dc54014671a0135a"),
    &hex::<8>("2c145edbe7fd8aee9f3a80b03b0b1c923685d2ea1bdec763c13b4711cd2b812605b54f5e64eea80180f3c0b75a181e84d33365f7be94ec72848a1f55921ea762"),
    &hex::<8>("12acf2ca76fd0675a27fb246c7729f7db080cb99678e2ac024c6b8ee6e0c2c4b0183c1e74f798649e93a3661a4353ff4425c459b55aa1bd32ea2c810eab7692f"),
];

/// The generator of G1: x, y.
#[rustfmt::skip]
pub const G1_GENERATOR: [&[u64]; 2] = [
    &hex::<4>("0000000000000000000000000000000000000000000000000000000000000001"),
    &hex::<4>("0000000000000000000000000000000000000000000000000000000000000002"),
];

/// (x, y) ↦ (βx, y) multiplies G1 by λ.
#[rustfmt::skip]
pub const G1_BETA: &[u64] = &hex::<4>("000000000000000059e26bcea0d48bacd4f263f1acdb5c4f5763473177fffffe");

/// G2 lies on y² = x³ + b.
#[rustfmt::skip]
pub const G2_B: &[u64] = &hex::<8>("009713b03af0fed4cd2cafadeed8fdf4a74fa084e52d1852e4a2bd0685c315d22b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5");

/// The generator of G2: x, y.
#[rustfmt::skip]
pub const G2_GENERATOR: [&[u64]; 2] = [
    &hex::<8>("198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c21800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed"),
    &hex::<8>("090689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975b12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daa"),
];

/// (x, y) ↦ (βx, y) multiplies G2 by λ.
#[rustfmt::skip]
pub const G2_BETA: &[u64] = &hex::<4>("30644e72e131a0295e6dd9e7e0acccb0c28f069fbb966e3de4bd44e5607cfd48");

/// A cube root of unity mod r.
#[rustfmt::skip]
pub const LAMBDA: &[u64] = &hex::<4>("0000000000000000b3c4d79d41a917585bfc41088d8daaa78b17ea66b99c90dd");

/// Splits a scalar in two along `LAMBDA`.
#[rustfmt::skip]
pub const GLV: Lattice = Lattice {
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

/// ψ conjugates x and y and multiplies them by these.
#[rustfmt::skip]
pub const PSI: [&[u64]; 2] = [
    &hex::<8>("16c9e55061ebae204ba4cc8bd75a079432ae2a1d0b7c9dce1665d51c640fcba22fb347984f7911f74c0bec3cf559b143b78cc310c2c3330c99e39557176f553d"),
    &hex::<8>("07c03cbcac41049a0704b5a7ec796f2b21807dc98fa25bd282d37f632623b0e3063cf305489af5dcdc5ec698b6e2f9b9dbaae0eda9c95998dc54014671a0135a"),
];

/// Splits a scalar in four along p mod r.
#[rustfmt::skip]
pub const GLS: Lattice = Lattice {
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
