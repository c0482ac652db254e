//! The classical pairings and a counting field backend, for study. Nothing here is constant time.

#![no_std]
#![forbid(unsafe_code)]

pub mod counting;
