//! A Miller loop, written down line by line.

use crate::miller::{Accumulator, Line, Lines, Miller, Side};
use crate::variants::{Variant, ate_length, optimal_ate, tate_length, twisted_ate_length};
use crate::{BnCurve, P, Q};
use alloc::vec::Vec;
use millerloop_field::Field;
use millerloop_pairing::{Affine, Projective};

struct Recorder<G: Side> {
    lines: Lines<G>,
    words: Vec<u64>,
}

impl<G: Side> Recorder<G> {
    fn at(point: &Affine<G::Other>) -> Self {
        Self { lines: Lines::at(point), words: Vec::new() }
    }
}

fn push<F: Field>(words: &mut Vec<u64>, element: &F) {
    let start = words.len();
    words.resize(start + F::WORDS, 0);
    element.write_words(&mut words[start..]);
}

impl<G: Side> Accumulator<G> for Recorder<G> {
    fn square(&mut self) {
        self.lines.square();
    }

    fn multiply(&mut self, line: &Line<G>, sum: &Projective<G>) {
        self.lines.multiply(line, sum);
        let Affine { x, y } = sum.to_affine();
        push(&mut self.words, &x);
        push(&mut self.words, &y);
        (0..6).for_each(|power| push(&mut self.words, self.lines.f.coefficient(power)));
    }
}

/// For each line, in the plain form: the point reached, and f by rising powers of w.
/// Only the variants that are one uncompressed loop have a trace.
pub fn trace<C: BnCurve>(variant: Variant, p: &P<C>, q: &Q<C>) -> Option<Vec<u64>> {
    Some(match variant {
        Variant::Tate => Miller::function(&tate_length::<C>(), p, Recorder::at(q)).value.words,
        Variant::TwistedAte => Miller::function(&twisted_ate_length::<C>(), p, Recorder::at(q)).value.words,
        Variant::Ate => Miller::function(&ate_length::<C>(), q, Recorder::at(p)).value.words,
        Variant::OptimalAte => optimal_ate(q, Recorder::at(p)).words,
        _ => return None,
    })
}
