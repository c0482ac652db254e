//! BW6-761: a 761-bit p and a 377-bit r.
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
    const WORDS: &'static [u64] = &hex::<12>("122e824fb83ce0ad187c94004faff3eb926186a81d14688528275ef8087be41707ba638e584e91903cebaff25b423048689c8ed12f9fd9071dcd3dc73ebff2e98a116c25667a8f8160cf8aeeaf0a437e6913e6870000082f49d00000000008b");
}

/// The order r of the groups.
#[derive(Clone, Copy)]
pub struct Order;

#[rustfmt::skip]
impl millerloop_field::Modulus for Order {
    const WORDS: &'static [u64] = &hex::<6>("1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001");
}

#[rustfmt::skip]
impl crate::curve::ScalarModulus for Order {
    const TWO_ADICITY: u32 = 46;
    const GENERATOR: &'static [u64] = &hex::<6>("00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f");
    const ROOT_OF_UNITY: &'static [u64] = &hex::<6>("0036a92e05198a8030f152488aeffc9b40fbe05b4512a3d4b44d994a0ddff8c606df0a4306fe0bc37eca603cc563b9a1");
}

#[rustfmt::skip]
impl crate::tower::PrimeTower for BaseModulus {
    const XI: i32 = -4;
    const FROBENIUS: [&'static [u64]; 5] = [
        &hex::<12>("00cfca638f1500e327035cdf02acb2744d06e68545f7e64c256ab7ae14297a1a823132b971cdefc65870636cb60d217ff87fa59308c07a8fab8579e02ed3cddca5b093ed79b1c57b5fe3f89c11811c1e214983de300000535e7bc00000000061"),
        &hex::<12>("00cfca638f1500e327035cdf02acb2744d06e68545f7e64c256ab7ae14297a1a823132b971cdefc65870636cb60d217ff87fa59308c07a8fab8579e02ed3cddca5b093ed79b1c57b5fe3f89c11811c1e214983de300000535e7bc00000000060"),
        &hex::<12>("0122e824fb83ce0ad187c94004faff3eb926186a81d14688528275ef8087be41707ba638e584e91903cebaff25b423048689c8ed12f9fd9071dcd3dc73ebff2e98a116c25667a8f8160cf8aeeaf0a437e6913e6870000082f49d00000000008a"),
        &hex::<12>("00531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002a"),
        &hex::<12>("00531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002b"),
    ];

    #[inline(always)]
    fn plus_xi_times<W: millerloop_field::Wide>(sum: &W, term: &W) -> W {
        sum.combine::<1, { Self::XI }>(term)
    }
}

/// BW6-761 on the field backend `B`.
#[derive(Clone, Copy)]
pub struct Bw6_761<B>(core::marker::PhantomData<B>);

#[rustfmt::skip]
impl<B: Backend<12> + Backend<6>> crate::Curve for Bw6_761<B> {
    type Fp = <B as Backend<12>>::Field<BaseModulus>;
    type Fr = <B as Backend<6>>::Field<Order>;
    type TwistField = Self::Fp;
    type Family = crate::engine::Bw6;

    const SEED: i128 = 9586122913090633729;
    const EMBEDDING_DEGREE: usize = 6;
    const A: i32 = 0;
    const B: i32 = -1;
    const TWIST: crate::curve::Twist = crate::curve::Twist::Multiplicative;
    const G2_B: &'static [u64] = &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004");
    const G1_GENERATOR: [&'static [u64]; 2] = [
        &hex::<12>("01075b020ea190c8b277ce98a477beaee6a0cfb7551b27f0ee05c54b85f56fc779017ffac15520ac11dbfcd294c2e746a17a54ce47729b905bd71fa0c9ea097103758f9a280ca27f6750dd0356133e82055928aca6af603f4088f3af66e5b43d"),
        &hex::<12>("0058b84e0a6fc574e6fd637b45cc2a420f952589884c9ec61a7348d2a2e573a3265909f1af7e0dbac5b8fa1771b5b806cc685d31717a4c55be3fb90b6fc2cdd49f9df141b3053253b2b08119cad0fb93ad1cb2be0b20d2a1bafc8f2db4e95363"),
    ];
    const G1_BETA: &'static [u64] = &hex::<12>("00531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002a");
    const G2_GENERATOR: [&'static [u64]; 2] = [
        &hex::<12>("0110133241d9b816c852a82e69d660f9d61053aac5a7115f4c06201013890f6d26b41c5dab3da268734ec3f1f09feb58c5bbcae9ac70e7c7963317a300e1b6bace6948cb3cd208d700e96efbc2ad54b06410cf4fe1bf995ba830c194cd025f1c"),
        &hex::<12>("0017c3357761369f8179eb10e4b6d2dc26b7cf9acec2181c81a78e2753ffe3160a1d86c80b95a59c94c97eb733293fef64f293dbd2c712b88906c170ffa823003ea96fcd504affc758aa2d3a3c5a02a591ec0594f9eac689eb70a16728c73b61"),
    ];
    const G2_BETA: &'static [u64] = &hex::<12>("00cfca638f1500e327035cdf02acb2744d06e68545f7e64c256ab7ae14297a1a823132b971cdefc65870636cb60d217ff87fa59308c07a8fab8579e02ed3cddca5b093ed79b1c57b5fe3f89c11811c1e214983de300000535e7bc00000000060");
    const GLV: Lattice = Lattice {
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
    const PSI: [&'static [u64]; 2] = [
        &hex::<12>("00531dc16c6ecd27aa846c61024e4cca6c1f31e53bd9603c2d17be416c5e4426ee4a737f73b6f952ab5e57926fa701848e0a235a0a398300c65759fc45183151f2f082d4dcb5e37cb6290012d96f8819c547ba8a4000002f962140000000002a"),
        &hex::<12>("0122e824fb83ce0ad187c94004faff3eb926186a81d14688528275ef8087be41707ba638e584e91903cebaff25b423048689c8ed12f9fd9071dcd3dc73ebff2e98a116c25667a8f8160cf8aeeaf0a437e6913e6870000082f49d00000000008a"),
    ];
    const G2_LATTICE: Lattice = Self::GLV;
}

#[rustfmt::skip]
impl<B> CurveFormats for Bw6_761<B> where Self: crate::Curve {
    const POINT_FORMATS: &'static [(Format, PointFormat)] = &[
        (Format::Gnark, PointFormat::ZCASH),
        (Format::Arkworks, PointFormat::ARKWORKS),
    ];
    const GT_FORMATS: &'static [(Format, GtFormat)] = &[
        (Format::Gnark, GtFormat::GNARK),
        (Format::Arkworks, GtFormat::ARKWORKS),
    ];
}

const _: () = crate::assumptions::assert_supported::<Bw6_761<Limb64>>();
