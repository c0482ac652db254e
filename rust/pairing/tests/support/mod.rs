//! What the test files share.
#![allow(dead_code, reason = "each test file uses a part")]

use millerloop_field::{Field, PrimeField};

/// SplitMix64, so that every run tests the same values.
pub struct Random(pub u64);

impl Random {
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn element<F: Field>(&mut self) -> F {
        F::from_coefficients(|_| {
            let words: Vec<u64> = (0..F::Prime::WORDS).map(|_| self.word()).collect();
            F::Prime::from_words(&words)
        })
    }

    /// Small, large and random scalars.
    pub fn scalars<F: PrimeField>(&mut self) -> Vec<F> {
        let edges = [0, 1, 2, 17, u64::MAX].map(F::from_u64);
        edges.into_iter().chain(edges.map(|edge| edge.neg())).chain((0..6).map(|_| self.element())).collect()
    }
}

/// Runs each of the named generic functions as a test on every curve.
#[macro_export]
macro_rules! on_every_curve {
    ($($test:ident),* $(,)?) => {
        millerloop_pairing::with_curves!($crate::on_every_curve, [$($test)*]);
    };
    ([$($module:ident $curve:ident $name:literal,)*] $tests:tt) => {
        $($crate::on_every_curve!(@ $module $curve $tests);)*
    };
    (@ $module:ident $curve:ident [$($test:ident)*]) => {
        mod $module {
            $(#[test]
            fn $test() {
                super::$test::<millerloop_pairing::curves::$curve<millerloop_field::limb64::Limb64>>();
            })*
        }
    };
}
