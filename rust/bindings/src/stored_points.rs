//! Lists of points as snarkjs stores them in .zkey and .ptau files.

use crate::boundary::{BytesOrRefusal, GroupName, Refusal, attempt, in_group, reply_all, words};
use alloc::vec::Vec;
use millerloop_pairing::Group;
use millerloop_protocols::groth16::{self, BadPoint};
use wasm_bindgen::prelude::wasm_bindgen;

fn refusal((error, index): BadPoint) -> Refusal {
    Refusal::from(error).at(index)
}

fn read_on_curve<G: Group>(stored: &[u8]) -> Result<Vec<u64>, Refusal> {
    groth16::read_points::<G>(words(stored)).map_err(refusal)
}

/// The points in the plain form, if they are on the curve. The subgroup is not checked.
#[wasm_bindgen]
pub fn stored_points_on_curve(group: GroupName, stored: &[u8]) -> BytesOrRefusal {
    attempt(|| in_group!(group, G => Ok(reply_all(&read_on_curve::<G>(stored)?))))
}

/// The points in the plain form, if they are in the subgroup. `random` has 8 fresh bytes for each.
#[wasm_bindgen]
pub fn stored_points_in_subgroup(group: GroupName, stored: &[u8], random: &[u8]) -> BytesOrRefusal {
    attempt(|| {
        in_group!(group, G => {
            let plain = read_on_curve::<G>(stored)?;
            groth16::check_subgroup_vartime::<G>(&plain, words(random)).map_err(refusal)?;
            Ok(reply_all(&plain))
        })
    })
}
