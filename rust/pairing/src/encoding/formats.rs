//! Every format, and which curve has which.

use super::point::Flags;
use super::{GtFormat, Layout, PointFormat};
use crate::curves::{Bls12_377, Bls12_381, Bn254, Bw6_761};
use crate::hash::HashCurve;

/// A format, by the name of the software that defines it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    Zcash,
    Gnark,
    Arkworks,
    Evm,
    Noble,
    Blst,
}

impl Format {
    pub const ALL: [Self; 6] = [Self::Zcash, Self::Gnark, Self::Arkworks, Self::Evm, Self::Noble, Self::Blst];
}

/// The formats of a curve, the default first.
pub trait CurveFormats: HashCurve {
    const POINT_FORMATS: &'static [(Format, PointFormat)];
    const GT_FORMATS: &'static [(Format, GtFormat)];

    fn point_format(name: Format) -> Option<&'static PointFormat> {
        find(Self::POINT_FORMATS, name)
    }

    fn gt_format(name: Format) -> Option<&'static GtFormat> {
        find(Self::GT_FORMATS, name)
    }
}

fn find<T>(formats: &[(Format, T)], name: Format) -> Option<&T> {
    formats.iter().find(|entry| entry.0 == name).map(|entry| &entry.1)
}

const NO_FLAGS: Flags = Flags { smaller_y: 0, larger_y: 0, identity: 0 };
const ARKWORKS_FLAGS: Flags = Flags { smaller_y: 0, larger_y: 0x80, identity: 0x40 };

impl PointFormat {
    /// Also gnark's format wherever p leaves three bits free.
    pub const ZCASH: Self = Self {
        layout: Layout::DESCENDING,
        flag_mask: 0xe0,
        compressed: Some(Flags { smaller_y: 0x80, larger_y: 0xa0, identity: 0xc0 }),
        uncompressed: Flags { smaller_y: 0, larger_y: 0, identity: 0x40 },
    };
    pub const GNARK_BN254: Self = Self {
        layout: Layout::DESCENDING,
        flag_mask: 0xc0,
        compressed: Some(Flags { smaller_y: 0x80, larger_y: 0xc0, identity: 0x40 }),
        uncompressed: NO_FLAGS,
    };
    /// What arkworks uses for every curve but BLS12-381.
    pub const ARKWORKS: Self = Self {
        layout: Layout::LITTLE_ENDIAN,
        flag_mask: 0xc0,
        compressed: Some(ARKWORKS_FLAGS),
        uncompressed: ARKWORKS_FLAGS,
    };
    pub const EIP_197: Self =
        Self { layout: Layout::DESCENDING, flag_mask: 0, compressed: None, uncompressed: NO_FLAGS };
    pub const EIP_2537: Self =
        Self { layout: Layout::EIP_2537, flag_mask: 0, compressed: None, uncompressed: NO_FLAGS };
}

impl GtFormat {
    pub const GNARK: Self = Self { layout: Layout::DESCENDING, powers: [5, 3, 1, 4, 2, 0] };
    pub const NOBLE: Self = Self { layout: Layout::ASCENDING, powers: [0, 2, 4, 1, 3, 5] };
    pub const ARKWORKS: Self = Self { layout: Layout::LITTLE_ENDIAN, powers: [0, 2, 4, 1, 3, 5] };
    pub const BLST: Self = Self { layout: Layout::ASCENDING, powers: [0, 1, 2, 3, 4, 5] };
}

macro_rules! formats {
    ($curve:ident, points: [$($name:ident = $point:ident),*], gt: [$($gt_name:ident = $gt:ident),*]) => {
        impl<B> CurveFormats for $curve<B> where Self: HashCurve {
            const POINT_FORMATS: &'static [(Format, PointFormat)] = &[$((Format::$name, PointFormat::$point)),*];
            const GT_FORMATS: &'static [(Format, GtFormat)] = &[$((Format::$gt_name, GtFormat::$gt)),*];
        }
    };
}

formats!(Bls12_381,
    points: [Zcash = ZCASH, Gnark = ZCASH, Arkworks = ZCASH, Evm = EIP_2537],
    gt: [Gnark = GNARK, Noble = NOBLE, Arkworks = ARKWORKS, Blst = BLST]);
formats!(Bn254,
    points: [Gnark = GNARK_BN254, Arkworks = ARKWORKS, Evm = EIP_197],
    gt: [Gnark = GNARK, Noble = NOBLE, Arkworks = ARKWORKS]);
formats!(Bls12_377, points: [Gnark = ZCASH, Arkworks = ARKWORKS], gt: [Gnark = GNARK, Arkworks = ARKWORKS]);
formats!(Bw6_761, points: [Gnark = ZCASH, Arkworks = ARKWORKS], gt: [Gnark = GNARK, Arkworks = ARKWORKS]);
