//! Written by `node scripts/constants/generate.mjs`, which derives and checks every value.

use millerloop_field::hex;

use crate::group::{Lattice, Signed};

/// The modulus of the base field.
#[rustfmt::skip]
pub const P: &[u64] = &hex::<12>("122e824fb83ce0ad187c94004faff3eb926186a81d14688528275ef8087be41707ba638e584e91903cebaff25b423048689c8ed12f9fd9071dcd3dc73ebff2e98a116c25667a8f8160cf8aeeaf0a437e6913e6870000082f49d00000000008b");

/// The order of the groups.
#[rustfmt::skip]
pub const R: &[u64] = &hex::<6>("1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001");

/// The largest k for which 2^k divides r − 1.
#[rustfmt::skip]
pub const FR_TWO_ADICITY: u32 = 46;

/// The conventional generator of the units of Fr.
#[rustfmt::skip]
pub const FR_GENERATOR: &[u64] = &hex::<6>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f");

/// Its power of order 2^k.
#[rustfmt::skip]
pub const FR_ROOT_OF_UNITY: &[u64] = &hex::<6>("0036a92e05198a8030f152488aeffc9b40fbe05b4512a3d4b44d994a0ddff8c606df0a4306fe0bc37eca603cc563b9a1");

/// ξ^(k(p − 1)/6) for k = 1 … 5.
#[rustfmt::skip]
pub const FROBENIUS: [&[u64]; 5] = [
    &hex::<12>("00cfca638f1500e327035cdf02acb2744d06e68545f7e64c256ab7ae14297a1a823132b971cdefc65870636cb60d217ff87fa59308c07a8fab8579e02ed3cddca5b093ed79b1c57b5fe3f89c11811c1e214983de300000535e7bc00000000061"),
    &hex::<12>("00cfca638f1500e327035cdf02acb2744d06e68545f7e64c256ab7ae14297a1a823132b971cdefc65870636cb60d217ff87fa59308c07a8fab8579e02ed3cddca5b093ed79b1c57b5fe3f89c11811c1e214983de300000535e7bc00000000060"),
    &hex::<12>("0122e824fb83ce0ad187c94004faff3eb926186a81d14688528275ef8087be41707ba638e584e91903cebaff25b423048689c8ed12f9fd9071dcd3dc73ebff2e98a116c25667a8f8160cf8aeeaf0a437e6913e6870000082f49d00000000008a"),
    &hex::<12>("00531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002a"),
    &hex::<12>("00531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002b"),
];

/// The generator of G1: x, y.
#[rustfmt::skip]
pub const G1_GENERATOR: [&[u64]; 2] = [
    &hex::<12>("01075b020ea190c8b277ce98a477beaee6a0cfb7551b27f0ee05c54b85f56fc779017ffac15520ac11dbfcd294c2e746a17a54ce47729b905bd71fa0c9ea097103758f9a280ca27f6750dd0356133e82055928aca6af603f4088f3af66e5b43d"),
    &hex::<12>("0058b84e0a6fc574e6fd637b45cc2a420f952589884c9ec61a7348d2a2e573a3265909f1af7e0dbac5b8fa1771b5b806cc685d31717a4c55be3fb90b6fc2cdd49f9df141b3053253b2b08119cad0fb93ad1cb2be0b20d2a1bafc8f2db4e95363"),
];

/// (x, y) ↦ (βx, y) multiplies G1 by λ.
#[rustfmt::skip]
pub const G1_BETA: &[u64] = &hex::<12>("00531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002a");

/// G2 lies on y² = x³ + b.
#[rustfmt::skip]
pub const G2_B: &[u64] = &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004");

/// The generator of G2: x, y.
#[rustfmt::skip]
pub const G2_GENERATOR: [&[u64]; 2] = [
    &hex::<12>("0110133241d9b816c852a82e69d660f9d61053aac5a7115f4c06201013890f6d26b41c5dab3da268734ec3f1f09feb58c5bbcae9ac70e7c7963317a300e1b6bace6948cb3cd208d700e96efbc2ad54b06410cf4fe1bf995ba830c194cd025f1c"),
    &hex::<12>("0017c3357761369f8179eb10e4b6d2dc26b7cf9acec2181c81a78e2753ffe3160a1d86c80b95a59c94c97eb733293fef64f293dbd2c712b88906c170ffa823003ea96fcd504affc758aa2d3a3c5a02a591ec0594f9eac689eb70a16728c73b61"),
];

/// (x, y) ↦ (βx, y) multiplies G2 by λ.
#[rustfmt::skip]
pub const G2_BETA: &[u64] = &hex::<12>("00cfca638f1500e327035cdf02acb2744d06e68545f7e64c256ab7ae14297a1a823132b971cdefc65870636cb60d217ff87fa59308c07a8fab8579e02ed3cddca5b093ed79b1c57b5fe3f89c11811c1e214983de300000535e7bc00000000060");

/// A cube root of unity mod r.
#[rustfmt::skip]
pub const LAMBDA: &[u64] = &hex::<6>("000000000000000009b3af05dd14f6ec619aaf7d34594aabc5ed1347970dec00452217cc900000008508c00000000001");

/// Splits a scalar in two along `LAMBDA`.
#[rustfmt::skip]
pub const GLV: Lattice = Lattice {
    basis: &[
        &[
            Signed { negative: false, words: &hex::<3>("bf9b117dd04a4002e16ba885fffffffd3a7bfffffffffff") },
            Signed { negative: true, words: &hex::<3>("bf9b117dd04a4002e16ba886000000058b0800000000001") },
        ],
        &[
            Signed { negative: false, words: &hex::<3>("17f3622fba0948005c2d7510c00000002c58400000000000") },
            Signed { negative: false, words: &hex::<3>("bf9b117dd04a4002e16ba885fffffffd3a7bfffffffffff") },
        ],
    ],
    rounding: &[
        Signed { negative: false, words: &hex::<5>("72030ba8ee9c0643042fb73b015bd4e9e7ccf39ddb5613b6f9693ff2c9bee72d2") },
        Signed { negative: false, words: &hex::<5>("72030ba8ee9c0643042fb73b015bd4eeda5ba6bfab7176f0af8f71da1792d92e7") },
    ],
    bits: 189,
};
