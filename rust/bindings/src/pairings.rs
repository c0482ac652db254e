//! The two halves of the pairing. Points, lines and results cross raw.

use crate::Curve;
use crate::boundary::{Table, argument_object, reply, reply_all, value, values};
use alloc::{rc::Rc, vec::Vec};
use millerloop_pairing::engine::{self, MillerLoopResult, SecondArgument};
use wasm_bindgen::prelude::wasm_bindgen;

argument_object! {
    /// The arguments of one pairing.
    Pair as "Pair" {
        p: Vec<u8>,
        q: Vec<u8>,
        /// What `g2_prepare` made of `q`, which is then not read.
        lines: Option<Table>,
    }
}

/// A pair's bytes, copied in.
enum LoadedPair {
    Points { p: Vec<u8>, q: Vec<u8> },
    Prepared { p: Vec<u8>, lines: Rc<Vec<u8>> },
}

/// The product of the pairs' Miller loops.
#[wasm_bindgen]
pub fn miller_loop(pairs: Vec<Pair>) -> Vec<u8> {
    let load = |pair: &Pair| {
        let p = pair.p();
        match pair.lines() {
            None => LoadedPair::Points { p, q: pair.q() },
            Some(lines) => LoadedPair::Prepared { p, lines: lines.load() },
        }
    };
    let loaded: Vec<_> = pairs.iter().map(load).collect();
    let arguments = loaded.iter().map(|pair| match pair {
        LoadedPair::Points { p, q } => (value(p), SecondArgument::Point(value(q))),
        LoadedPair::Prepared { p, lines } => (value(p), SecondArgument::Prepared(values(lines))),
    });
    reply(&engine::miller_loop::<Curve>(&arguments.collect::<Vec<_>>()))
}

/// The product of two results of `miller_loop`.
#[wasm_bindgen]
pub fn miller_mul(a: &[u8], b: &[u8]) -> Vec<u8> {
    reply(&value::<MillerLoopResult<Curve>>(a).mul(value(b)))
}

/// The element of GT that a result of `miller_loop` stands for.
#[wasm_bindgen]
pub fn final_exponentiation(f: &[u8]) -> Vec<u8> {
    reply(&engine::final_exponentiation::<Curve>(value(f)))
}

/// The lines of a G2 point's Miller loop.
#[wasm_bindgen]
pub fn g2_prepare(point: &[u8]) -> Vec<u8> {
    reply_all(&engine::prepare::<Curve>(value(point)))
}
