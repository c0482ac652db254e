//! Written by `node scripts/constants/generate.mjs`, which derives and checks every value.

use millerloop_field::hex;

use crate::group::{Lattice, Signed};

/// The modulus of the base field.
#[rustfmt::skip]
pub const P: &[u64] = &hex::<6>("1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab");

/// The order of the groups.
#[rustfmt::skip]
pub const R: &[u64] = &hex::<4>("73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001");

/// The largest k for which 2^k divides r − 1.
#[rustfmt::skip]
pub const FR_TWO_ADICITY: u32 = 32;

/// The conventional generator of the units of Fr.
#[rustfmt::skip]
pub const FR_GENERATOR: &[u64] = &hex::<4>("0000000000000000000000000000000000000000000000000000000000000007");

/// Its power of order 2^k.
#[rustfmt::skip]
pub const FR_ROOT_OF_UNITY: &[u64] = &hex::<4>("16a2a19edfe81f20d09b681922c813b4b63683508c2280b93829971f439f0d2b");

/// ξ^(k(p − 1)/6) for k = 1 … 5.
#[rustfmt::skip]
pub const FROBENIUS: [&[u64]; 5] = [
    &hex::<12>("00fc3e2b36c4e03288e9e902231f9fb854a14787b6c7b36fec0c8ec971f63c5f282d5ac14d6c7ec22cf78a126ddc4af31904d3bf02bb0667c231beb4202c0d1f0fd603fd3cbd5f4f7b2443d784bab9c4f67ea53d63e7813d8d0775ed92235fb8"),
    &hex::<12>("1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaac000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"),
    &hex::<12>("06af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc0906af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09"),
    &hex::<12>("0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"),
    &hex::<12>("144e4211384586c16bd3ad4afa99cc9170df3560e77982d0db45f3536814f0bd5871c1908bd478cd1ee605167ff8299505b2cfd9013a5fd8df47fa6b48b1e045f39816240c0b8fee8beadf4d8e9c0566c63a3e6e257f87329b18fae980078116"),
];

/// The generator of G1: x, y.
#[rustfmt::skip]
pub const G1_GENERATOR: [&[u64]; 2] = [
    &hex::<6>("17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb"),
    &hex::<6>("08b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1"),
];

/// (x, y) ↦ (βx, y) multiplies G1 by λ.
#[rustfmt::skip]
pub const G1_BETA: &[u64] = &hex::<6>("00000000000000005f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe");

/// G2 lies on y² = x³ + b.
#[rustfmt::skip]
pub const G2_B: &[u64] = &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004");

/// The generator of G2: x, y.
#[rustfmt::skip]
pub const G2_GENERATOR: [&[u64]; 2] = [
    &hex::<12>("13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8"),
    &hex::<12>("0606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be0ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801"),
];

/// (x, y) ↦ (βx, y) multiplies G2 by λ.
#[rustfmt::skip]
pub const G2_BETA: &[u64] = &hex::<6>("1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaac");

/// A cube root of unity mod r.
#[rustfmt::skip]
pub const LAMBDA: &[u64] = &hex::<4>("73eda753299d7d483339d80809a1d804a7780001fffcb7fcfffffffe00000001");

/// Splits a scalar in two along `LAMBDA`.
#[rustfmt::skip]
pub const GLV: Lattice = Lattice {
    basis: &[
        &[
            Signed { negative: false, words: &hex::<2>("ac45a4010001a4020000000100000000") },
            Signed { negative: false, words: &hex::<1>("1") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: true, words: &hex::<2>("ac45a4010001a40200000000ffffffff") },
        ],
    ],
    rounding: &[
        Signed { negative: false, words: &hex::<4>("17c6becf1e01faadd63f6e522f6cfee2e034eb4b927adc028") },
        Signed { negative: false, words: &hex::<2>("2355094edfede377c") },
    ],
    bits: 127,
};

/// ψ conjugates x and y and multiplies them by these.
#[rustfmt::skip]
pub const PSI: [&[u64]; 2] = [
    &hex::<12>("1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"),
    &hex::<12>("06af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09135203e60180a68ee2e9c448d77a2cd91c3dedd930b1cf60ef396489f61eb45e304466cf3e67fa0af1ee7b04121bdea2"),
];

/// Splits a scalar in four along p mod r.
#[rustfmt::skip]
pub const GLS: Lattice = Lattice {
    basis: &[
        &[
            Signed { negative: false, words: &hex::<1>("d201000000010000") },
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: false, words: &hex::<1>("0") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: false, words: &hex::<1>("d201000000010000") },
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: false, words: &hex::<1>("0") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: false, words: &hex::<1>("d201000000010000") },
            Signed { negative: false, words: &hex::<1>("1") },
        ],
        &[
            Signed { negative: false, words: &hex::<1>("1") },
            Signed { negative: false, words: &hex::<1>("0") },
            Signed { negative: true, words: &hex::<1>("1") },
            Signed { negative: true, words: &hex::<1>("d201000000010000") },
        ],
    ],
    rounding: &[
        Signed { negative: false, words: &hex::<5>("1381204ca56cd56b533cfcc0d3e76ec2892078a5e8573b29cf77cf78a2942e442") },
        Signed { negative: true, words: &hex::<4>("17c6becf1e01faadd63f6e522f6cfee2e034eb4b927adc028") },
        Signed { negative: false, words: &hex::<3>("1cfbe4f7bd0027db2b2ef66a238a975c0") },
        Signed { negative: false, words: &hex::<2>("2355094edfede377c") },
    ],
    bits: 63,
};
