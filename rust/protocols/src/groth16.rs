//! Groth16 proofs.
