//! Ethereum's blobs and cells. They cross as Ethereum encodes them, and so do the points returned.
//! JavaScript has checked every length and index.

use super::{Fr, reply_scalars};
use crate::Curve;
use crate::call::{Call, Failure, Outcome};
use alloc::vec::Vec;
use millerloop_field::Field;
use millerloop_pairing::Affine;
use millerloop_pairing::encoding::PointFormat;
use millerloop_pairing::msm::{ShiftedMultiples, msm_vartime};
use millerloop_protocols::kzg::{blob, cells, fk20, from_plain, to_plain};

type G1 = millerloop_pairing::G1<Curve>;

/// Cells that belong to no one blob.
const INCONSISTENT: Failure = Failure::new(16);
/// Ten windows cover half a scalar. With wider ones, weighing the buckets costs more than it saves.
const COMMITMENT_WIDTH: usize = 13;

/// A blob or joined cells, in the plain form.
fn read_elements(call: &mut Call) -> Result<Vec<u64>, Failure> {
    blob::read_elements::<Fr>(call.bytes()).map_err(|index| Failure::NON_CANONICAL.at(index))
}

fn reply_elements(call: &mut Call, elements: &[Fr]) {
    blob::write_elements(elements, call.reply_buffer(elements.len() * 8 * Fr::WORDS));
}

fn reply_point(call: &mut Call, point: &Affine<G1>) {
    PointFormat::ZCASH.encode(point, call.reply_buffer(8 * Affine::<G1>::WORDS / 2));
}

/// Reads whether the Lagrange basis comes as a table, and then the basis.
fn reply_commitment(call: &mut Call, scalars: &[u64]) {
    let commitment = if call.number() == 1 {
        ShiftedMultiples::<G1>::new(call.values(), COMMITMENT_WIDTH).msm_vartime(scalars)
    } else {
        msm_vartime(call.words(), scalars)
    };
    reply_point(call, &commitment.to_affine());
}

fn commit(call: &mut Call) -> Outcome {
    let blob = read_elements(call)?;
    reply_commitment(call, &blob);
    Ok(())
}

/// The proof and the value at a point.
fn open(call: &mut Call) -> Outcome {
    let (blob, z) = (read_elements(call)?, Fr::from_words(call.words()));
    let y = blob::evaluate(&blob, &z);
    reply_commitment(call, &to_plain(&blob::quotient(&blob, &z, &y)));
    reply_elements(call, &[y]);
    Ok(())
}

/// The value at a point, in the plain form.
fn evaluate(call: &mut Call) -> Outcome {
    let y = blob::evaluate(&read_elements(call)?, &Fr::from_words(call.words()));
    reply_scalars(call, &[y]);
    Ok(())
}

fn extend(call: &mut Call) -> Outcome {
    let extension = cells::extend(&read_elements(call)?);
    reply_elements(call, &extension);
    Ok(())
}

fn prove_cells(call: &mut Call) -> Outcome {
    let blob = read_elements(call)?;
    for proof in &fk20::prove::<Curve>(call.values(), &blob) {
        reply_point(call, proof);
    }
    Ok(())
}

fn recover(call: &mut Call) -> Outcome {
    let cells = read_elements(call)?;
    let blob = cells::recover(call.bytes(), &cells).ok_or(INCONSISTENT)?;
    reply_elements(call, &blob);
    Ok(())
}

fn batch_scalars(call: &mut Call) -> Outcome {
    let cells = read_elements(call)?;
    let scalars = cells::batch_scalars(call.bytes(), &cells, &from_plain(call.words()));
    reply_scalars(call, &scalars);
    Ok(())
}

/// Replies with what `derive` makes of a list of points.
fn derive<T: Copy>(derive: fn(&[u64]) -> Vec<T>) -> impl Fn(&mut Call) {
    move |call| {
        let derived = derive(call.words());
        call.reply_values(&derived);
    }
}

crate::exports! {
    blob_commit = commit,
    blob_open = open,
    blob_evaluate = evaluate,
    blob_extend = extend,
    blob_prove_cells = prove_cells,
    blob_recover = recover,
    blob_batch_scalars = batch_scalars,
    blob_lagrange_basis = derive(blob::lagrange_basis::<Curve>),
    blob_order = derive(blob::to_blob_order),
    blob_commitment_table = derive(|points| ShiftedMultiples::<G1>::table(points, COMMITMENT_WIDTH)),
    blob_cell_points = derive(fk20::transform_setup::<Curve>),
    blob_cell_table = derive(fk20::table::<Curve>),
}
