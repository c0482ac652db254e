//! How values cross between JavaScript and Rust.
//!
//! wasm-bindgen's glue copies each `&[u8]` onto the heap, and each `Vec<u8>` off it. The
//! [heap](crate::heap) aligns those copies and wipes them. Bytes are in one of three forms:
//!
//! - *raw*: a Rust value as it lies in memory, which only the build that made it can read;
//! - *plain*: canonical little-endian integers, the same on every build;
//! - *encoded*: a public format.

#![allow(dead_code, unused_imports, unused_macros, reason = "each module uses a part of this")]

mod bytes;
mod declare;
mod group;
mod refusal;
mod table;

pub use bytes::{reply, reply_all, reply_words, value, values, words, zeros};
pub(crate) use declare::{argument_object, names, reply_object, typescript_interface, typescript_type};
pub use group::GroupName;
pub(crate) use group::in_group;
pub use refusal::{BytesOrRefusal, Refusal, RefusalCode, attempt};
pub use table::Table;
