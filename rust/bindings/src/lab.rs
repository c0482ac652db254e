//! The lab. Points arrive in the plain form, and are not the identity. Elements of GT leave in
//! gnark's encoding.

use crate::Curve;
use crate::boundary::{names, reply, reply_all, reply_object, value, words, zeros};
use alloc::vec::Vec;
use millerloop_lab::counting::{self, Counting, Kernel};
use millerloop_lab::variants::{Value, Variant};
use millerloop_lab::{P, Q, costs, split, trace};
use millerloop_pairing::encoding::GtFormat;
use millerloop_pairing::{Gt, curves, with_curves};
use wasm_bindgen::prelude::wasm_bindgen;

names! {
    /// A pairing on BN254.
    VariantName for Variant {
        Weil = "weil",
        Tate = "tate",
        TwistedAte = "twisted-ate",
        Ate = "ate",
        OptimalAte = "optimal-ate",
        AlphaWeil = "alpha-weil",
        BetaWeil = "beta-weil",
        CompressedTate = "compressed-tate",
        CompressedEta = "compressed-eta",
        Library = "library",
    }
}

/// Declares the curves whose operations can be counted, by their types and their names.
macro_rules! counted_curves {
    ([$($module:ident $curve:ident $text:tt,)*]) => {
        /// A curve whose operations can be counted.
        #[wasm_bindgen]
        pub enum CountedCurve { $($curve = $text),* }

        impl CountedCurve {
            fn count_pairing(self) -> [counting::Counts; 2] {
                match self {
                    $(Self::$curve => costs::of_curve::<curves::$curve<Counting>>(),)*
                    _ => panic!("a declared name"),
                }
            }

            fn count_power(self, exponent: u64) -> [counting::Counts; 2] {
                match self {
                    $(Self::$curve => costs::of_power::<curves::$curve<Counting>>(exponent.into()),)*
                    _ => panic!("a declared name"),
                }
            }
        }
    };
}

with_curves!(counted_curves);

reply_object! {
    /// Operations in the base field.
    Counts as "Counts" { multiplications: u32, reductions: u32, eager_reductions: u32, inversions: u32 }
}

reply_object! {
    /// What each half of a pairing costs.
    PairingCounts as "PairingCounts" { miller_loop: Counts, final_exponentiation: Counts }
}

reply_object! {
    /// What a power in GT costs, without compressed squarings and with them.
    PowerCounts as "PowerCounts" { plain: Counts, compressed: Counts }
}

reply_object! {
    /// A balanced split of the Miller loop. Part i runs from cut i to cut i + 1.
    Plan as "Plan" { cuts: Vec<u32>, part_costs: Vec<u32>, joining_cost: u32, serial_cost: u32 }
}

impl From<counting::Counts> for Counts {
    fn from(counts: counting::Counts) -> Self {
        let inversions = counts.of(Kernel::Inversion);
        Self::new(counts.multiplications(), counts.reductions(), counts.eager_reductions(), inversions)
    }
}

impl From<[counting::Counts; 2]> for PairingCounts {
    fn from([miller_loop, final_exponentiation]: [counting::Counts; 2]) -> Self {
        Self::new(miller_loop.into(), final_exponentiation.into())
    }
}

fn read_points(p: &[u8], q: &[u8]) -> (P<Curve>, Q<Curve>) {
    (P::from_words_unchecked(words(p)), Q::from_words_unchecked(words(q)))
}

fn encode(element: &Gt<Curve>) -> Vec<u8> {
    let mut bytes = zeros(GtFormat::GNARK.length::<Curve>());
    GtFormat::GNARK.encode(element, &mut bytes);
    bytes
}

/// The raw result of a variant's Miller loop.
#[wasm_bindgen]
pub fn lab_miller_loop(variant: VariantName, p: &[u8], q: &[u8]) -> Vec<u8> {
    let (p, q) = read_points(p, q);
    reply(&Variant::from(variant).miller_loop(&p, &q))
}

/// The raw pairing, from what `lab_miller_loop` gave for the same variant.
#[wasm_bindgen]
pub fn lab_final_exponentiation(variant: VariantName, f: &[u8]) -> Vec<u8> {
    reply(&Variant::from(variant).final_exponentiation::<Curve>(value(f)))
}

/// The encoding of a raw pairing.
#[wasm_bindgen]
pub fn lab_encode(pairing: &[u8]) -> Vec<u8> {
    encode(&value::<Value<Curve>>(pairing).decompress())
}

/// For each line of a single loop, the point and then the running value, in the plain form.
#[wasm_bindgen]
pub fn lab_trace(variant: VariantName, p: &[u8], q: &[u8]) -> Vec<u8> {
    let (p, q) = read_points(p, q);
    reply_all(&trace::trace(variant.into(), &p, &q).expect("a variant with a trace"))
}

/// Balances the optimal ate loop over a power of two of parts.
#[wasm_bindgen]
pub fn lab_plan(parts: usize, delayed_squaring: bool) -> Plan {
    let plan = split::Plan::new(parts, delayed_squaring);
    Plan::new(plan.cuts, plan.part_costs, plan.joining_cost, plan.serial_cost)
}

/// The encoded optimal ate pairing, from the parts between a plan's cuts.
#[wasm_bindgen]
pub fn lab_split(p: &[u8], q: &[u8], cuts: &[u32], delayed_squaring: bool) -> Vec<u8> {
    let (p, q) = read_points(p, q);
    encode(&split::pairing(&p, &q, cuts, delayed_squaring))
}

/// What a variant costs.
#[wasm_bindgen]
pub fn lab_count_variant(variant: VariantName) -> PairingCounts {
    costs::of_variant(variant.into()).into()
}

/// What the library's pairing costs on a curve.
#[wasm_bindgen]
pub fn lab_count_curve(curve: CountedCurve) -> PairingCounts {
    curve.count_pairing().into()
}

/// What a power in GT costs on a curve.
#[wasm_bindgen]
pub fn lab_count_power(curve: CountedCurve, exponent: u64) -> PowerCounts {
    let [plain, compressed] = curve.count_power(exponent);
    PowerCounts::new(plain.into(), compressed.into())
}
