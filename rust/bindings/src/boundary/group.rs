//! One export serves both source groups, and takes the group's name.

use wasm_bindgen::prelude::wasm_bindgen;

/// A source group of the pairing.
#[wasm_bindgen]
pub enum GroupName {
    G1 = "G1",
    G2 = "G2",
}

/// Evaluates an expression with the given type standing for the named group.
macro_rules! in_group {
    ($name:expr, $group:ident => $body:expr) => {
        match $name {
            $crate::boundary::GroupName::G1 => {
                type $group = millerloop_pairing::G1<$crate::Curve>;
                $body
            }
            $crate::boundary::GroupName::G2 => {
                type $group = millerloop_pairing::G2<$crate::Curve>;
                $body
            }
            _ => panic!("a declared name"),
        }
    };
}

pub(crate) use in_group;
