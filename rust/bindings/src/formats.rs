//! The names of the encodings, which points and GT share.

use crate::boundary::names;
use millerloop_pairing::encoding::Format;

names! {
    /// An encoding, by the name of the software that defines it.
    FormatName for Format {
        Zcash = "zcash",
        Gnark = "gnark",
        Arkworks = "arkworks",
        Evm = "evm",
        Noble = "noble",
        Blst = "blst",
    }
}
