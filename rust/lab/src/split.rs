//! The optimal ate loop in parts that could run on separate cores (Aranha, Knapp, Menezes and
//! Rodríguez-Henríquez, "Parallelizing the Weil and Tate pairings"). Here they run one by one.
//!
//! A part takes a range of bits. It first reaches its starting point without lines, and at the end
//! squares its value once for each bit below the range. With delayed squaring it does the easy part
//! of the final exponentiation before that, so that those squarings are cyclotomic.

use crate::counting::{Counting, measure};
use crate::miller::{Lines, Miller, places};
use crate::variants::{Variant, close_optimal_ate, optimal_ate_length};
use crate::{BnCurve, Fp12, P, Q};
use alloc::vec::Vec;
use core::ops::Range;
use millerloop_pairing::curves::Bn254;
use millerloop_pairing::engine::Family;
use millerloop_pairing::tower::Sextic;
use millerloop_pairing::{Element, G2, Gt};

type Loop<C> = Miller<G2<C>, Lines<G2<C>>>;

/// The loop as it stands above bit `place`, but with a value of one.
fn lead_in<C: BnCurve>(p: &P<C>, q: &Q<C>, place: usize) -> Loop<C> {
    Miller { base: *q, point: q.to_projective().mul_public((6 * C::SEED + 2) >> place), value: Lines::at(p) }
}

/// The share of the result that is owed to a loop which has come down to bit `place`.
fn lead_out<C: BnCurve>(miller: Loop<C>, place: usize, delayed: bool) -> Fp12<C> {
    let mut f = if place == 0 { close_optimal_ate(miller).f } else { miller.value.f };
    if delayed {
        return Gt::<C>(f.to_cyclotomic()).mul_public(1 << place).0;
    }
    (0..place).for_each(|_| f.square_assign());
    f
}

fn part<C: BnCurve>(p: &P<C>, q: &Q<C>, bits: Range<usize>, delayed: bool) -> Fp12<C> {
    lead_out(lead_in(p, q, bits.end).run(&optimal_ate_length::<C>(), bits.clone()), bits.start, delayed)
}

fn finish<C: BnCurve>(product: &Fp12<C>, delayed: bool) -> Gt<C> {
    C::Family::hard_part(&Gt(if delayed { *product } else { product.to_cyclotomic() }))
}

/// The optimal ate pairing. `cuts` rise from zero to the place of the length's leading bit.
pub fn pairing<C: BnCurve>(p: &P<C>, q: &Q<C>, cuts: &[u32], delayed: bool) -> Gt<C> {
    let parts = cuts.windows(2).map(|cut| part(p, q, cut[0] as usize..cut[1] as usize, delayed));
    finish(&parts.fold(Sextic::ONE, |product, part| product.mul(&part)), delayed)
}

/// A balanced split. Costs are multiplications plus reductions in Fp, counted by running.
pub struct Plan {
    /// The places between the parts, as [`pairing`] takes them. Part i has the bits from cut i up to cut i + 1.
    pub cuts: Vec<u32>,
    /// The cost of each part, from the lowest bits up.
    pub part_costs: Vec<u32>,
    /// What follows the slowest part: a tree of products, and the rest of the final exponentiation.
    pub joining_cost: u32,
    /// The unsplit pairing.
    pub serial_cost: u32,
}

fn cost<T>(work: impl FnOnce() -> T) -> u32 {
    let counts = measure(work).counts;
    counts.multiplications() + counts.reductions()
}

/// A split of the bits below some place.
#[derive(Clone)]
struct Split {
    /// The cost of its slowest part, or `u32::MAX` if there are too few bits for its parts.
    slowest: u32,
    cuts: Vec<u32>,
}

impl Plan {
    /// The cuts that make the slowest of `parts` parts the quickest, for a power of two up to 64.
    pub fn new(parts: usize, delayed: bool) -> Self {
        type C = Bn254<Counting>;
        let (p, q, length) = (P::<C>::generator(), Q::<C>::generator(), optimal_ate_length::<C>());
        let top = places(&length).end;

        // A part costs its lead-in, the difference of two loops that run to the end, and its lead-out.
        let start = || lead_in(&p, &q, top);
        let table = |work: &dyn Fn(usize) -> u32| (0..=top).map(work).collect::<Vec<_>>();
        let before = table(&|place| cost(|| lead_in(&p, &q, place)));
        let below = table(&|place| cost(|| start().run(&length, 0..place)));
        let after = table(&|place| cost(|| lead_out(start(), place, delayed)));
        let estimate = |low: usize, high: usize| before[high] + below[high] - below[low] + after[low];

        // best[high] is the best split of the bits below `high`.
        let mut best = alloc::vec![Split { slowest: u32::MAX, cuts: Vec::new() }; top + 1];
        best[0] = Split { slowest: 0, cuts: alloc::vec![0] };
        for _ in 0..parts {
            let extend = |high: usize| {
                let choices = (0..high).map(|low| (best[low].slowest.max(estimate(low, high)), low));
                let (slowest, low) = choices.min().unwrap_or((u32::MAX, 0));
                Split { slowest, cuts: [&best[low].cuts[..], &[high as u32]].concat() }
            };
            best = (0..=top).map(extend).collect();
        }

        let cuts = best.swap_remove(top).cuts;
        let bits = cuts.windows(2).map(|cut| cut[0] as usize..cut[1] as usize);
        let part_costs = bits.map(|bits| cost(|| part(&p, &q, bits, delayed))).collect();
        let f = Fp12::<C>::ONE;
        let joining_cost = parts.ilog2() * cost(|| f.mul(&f)) + cost(|| finish::<C>(&f, delayed));
        Self { cuts, part_costs, joining_cost, serial_cost: cost(|| Variant::OptimalAte.pairing(&p, &q)) }
    }
}
