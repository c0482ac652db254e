//! The heavy loops of KZG commitments and Groth16 proofs. Parsing and hashing are the caller's.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod groth16;
pub mod kzg;
