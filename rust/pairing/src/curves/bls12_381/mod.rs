//! BLS12-381: a 381-bit p and a 255-bit r.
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
    const WORDS: &'static [u64] = &hex::<6>("1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab");
}

/// The order r of the groups.
#[derive(Clone, Copy)]
pub struct Order;

#[rustfmt::skip]
impl millerloop_field::Modulus for Order {
    const WORDS: &'static [u64] = &hex::<4>("73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001");
}

#[rustfmt::skip]
impl crate::curve::ScalarModulus for Order {
    const TWO_ADICITY: u32 = 32;
    const GENERATOR: &'static [u64] = &hex::<4>("0000000000000000000000000000000000000000000000000000000000000007");
    const ROOT_OF_UNITY: &'static [u64] = &hex::<4>("16a2a19edfe81f20d09b681922c813b4b63683508c2280b93829971f439f0d2b");
}

/// The constants of the twist's field.
#[derive(Clone, Copy)]
pub struct Tower;

#[rustfmt::skip]
impl millerloop_field::Quadratic for Tower {
    const BETA: i32 = -1;
    const XI_REAL: i32 = 1;
}

#[rustfmt::skip]
impl crate::tower::QuadraticTower for Tower {
    const FROBENIUS: [&'static [u64]; 5] = [
        &hex::<12>("00fc3e2b36c4e03288e9e902231f9fb854a14787b6c7b36fec0c8ec971f63c5f282d5ac14d6c7ec22cf78a126ddc4af31904d3bf02bb0667c231beb4202c0d1f0fd603fd3cbd5f4f7b2443d784bab9c4f67ea53d63e7813d8d0775ed92235fb8"),
        &hex::<12>("1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaac000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"),
        &hex::<12>("06af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc0906af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09"),
        &hex::<12>("0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"),
        &hex::<12>("144e4211384586c16bd3ad4afa99cc9170df3560e77982d0db45f3536814f0bd5871c1908bd478cd1ee605167ff8299505b2cfd9013a5fd8df47fa6b48b1e045f39816240c0b8fee8beadf4d8e9c0566c63a3e6e257f87329b18fae980078116"),
    ];
}

/// BLS12-381 on the field backend `B`.
#[derive(Clone, Copy)]
pub struct Bls12_381<B>(core::marker::PhantomData<B>);

#[rustfmt::skip]
impl<B: Backend<6> + Backend<4>> crate::Curve for Bls12_381<B> {
    type Fp = <B as Backend<6>>::Field<BaseModulus>;
    type Fr = <B as Backend<4>>::Field<Order>;
    type TwistField = crate::tower::Fp2<Self::Fp, Tower>;
    type Family = crate::engine::Bls;

    const SEED: i128 = -15132376222941642752;
    const EMBEDDING_DEGREE: usize = 12;
    const A: i32 = 0;
    const B: i32 = 4;
    const TWIST: crate::curve::Twist = crate::curve::Twist::Multiplicative;
    const G2_B: &'static [u64] = &hex::<12>("000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004");
    const G1_GENERATOR: [&'static [u64]; 2] = [
        &hex::<6>("17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb"),
        &hex::<6>("08b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1"),
    ];
    const G1_BETA: &'static [u64] = &hex::<6>("00000000000000005f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe");
    const G2_GENERATOR: [&'static [u64]; 2] = [
        &hex::<12>("13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8"),
        &hex::<12>("0606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be0ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801"),
    ];
    const G2_BETA: &'static [u64] = &hex::<6>("1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaac");
    const GLV: Lattice = Lattice {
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
    const PSI: [&'static [u64]; 2] = [
        &hex::<12>("1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"),
        &hex::<12>("06af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09135203e60180a68ee2e9c448d77a2cd91c3dedd930b1cf60ef396489f61eb45e304466cf3e67fa0af1ee7b04121bdea2"),
    ];
    const G2_LATTICE: Lattice = Lattice {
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
}

#[rustfmt::skip]
impl<B> CurveFormats for Bls12_381<B> where Self: crate::Curve {
    const POINT_FORMATS: &'static [(Format, PointFormat)] = &[
        (Format::Zcash, PointFormat::ZCASH),
        (Format::Gnark, PointFormat::ZCASH),
        (Format::Arkworks, PointFormat::ZCASH),
        (Format::Evm, PointFormat::EIP_2537),
    ];
    const GT_FORMATS: &'static [(Format, GtFormat)] = &[
        (Format::Gnark, GtFormat::GNARK),
        (Format::Noble, GtFormat::NOBLE),
        (Format::Arkworks, GtFormat::ARKWORKS),
        (Format::Blst, GtFormat::BLST),
    ];
}

const _: () = crate::assumptions::assert_supported::<Bls12_381<Limb64>>();
