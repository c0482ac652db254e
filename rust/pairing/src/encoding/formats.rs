//! Every format. A curve's description says which of them it has.

use super::point::Flags;
use super::{GtFormat, Layout, PointFormat};
use crate::hash::HashCurve;

/// A format, by the name of the software that defines it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    /// Points, as Zcash and the IETF drafts write them.
    Zcash,
    /// Points and GT, as gnark-crypto writes them.
    Gnark,
    /// Points and GT, as arkworks writes them.
    Arkworks,
    /// Points, as Ethereum's precompiles take them.
    Evm,
    /// GT, as noble writes it.
    Noble,
    /// GT, as blst writes it.
    Blst,
}

/// The formats of a curve, the default first.
pub trait CurveFormats: HashCurve {
    /// The encodings of G1 and G2.
    const POINT_FORMATS: &'static [(Format, PointFormat)];
    /// The encodings of GT.
    const GT_FORMATS: &'static [(Format, GtFormat)];

    /// The encoding of points with this name, if the curve has it.
    fn point_format(name: Format) -> Option<&'static PointFormat> {
        find(Self::POINT_FORMATS, name)
    }

    /// The encoding of GT with this name, if the curve has it.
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
    /// gnark's format where p leaves two bits free.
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
    /// The input of BN254's precompiles.
    pub const EIP_197: Self =
        Self { layout: Layout::DESCENDING, flag_mask: 0, compressed: None, uncompressed: NO_FLAGS };
    /// The input of BLS12-381's precompiles.
    pub const EIP_2537: Self =
        Self { layout: Layout::EIP_2537, flag_mask: 0, compressed: None, uncompressed: NO_FLAGS };
}

impl GtFormat {
    /// The whole tower from the top down.
    pub const GNARK: Self = Self { layout: Layout::DESCENDING, powers: [5, 3, 1, 4, 2, 0] };
    /// The whole tower from the bottom up.
    pub const NOBLE: Self = Self { layout: Layout::ASCENDING, powers: [0, 2, 4, 1, 3, 5] };
    /// The same, little-endian.
    pub const ARKWORKS: Self = Self { layout: Layout::LITTLE_ENDIAN, powers: [0, 2, 4, 1, 3, 5] };
    /// By ascending powers of w.
    pub const BLST: Self = Self { layout: Layout::ASCENDING, powers: [0, 1, 2, 3, 4, 5] };
}
