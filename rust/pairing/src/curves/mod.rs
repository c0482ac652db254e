//! The curves.
//!
//! Written by `npm run curves` from scripts/curves/descriptions. Do not edit.

pub mod bls12_377;
pub mod bls12_381;
pub mod bls24_509;
pub mod bn254;
pub mod bw6_761;

pub use bls12_377::Bls12_377;
pub use bls12_381::Bls12_381;
pub use bls24_509::Bls24_509;
pub use bn254::Bn254;
pub use bw6_761::Bw6_761;

/// Invokes `callback! { [module Type "name", …] arguments }`, with the curves in the order of their ids.
#[macro_export]
macro_rules! with_curves {
    ($($callback:ident)::+ $(, $($arguments:tt)*)?) => {
        $($callback)::+! {
            [
                bls12_381 Bls12_381 "bls12-381",
                bn254 Bn254 "bn254",
                bls12_377 Bls12_377 "bls12-377",
                bw6_761 Bw6_761 "bw6-761",
                bls24_509 Bls24_509 "bls24-509",
            ]
            $($($arguments)*)?
        }
    };
}
