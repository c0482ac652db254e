//! Field operations one at a time, on the backend that the target features select.
//! scripts/probe.ts is the other half.

#![cfg(target_arch = "wasm32")]

use core::hint::black_box;
use millerloop_field::{Additive, Choice, Field, Pair, PrimeField, Reducible, Ring, Wide};
use millerloop_pairing::tower::{Cubic, TwistField};
use millerloop_pairing::{Curve, with_curves};

#[cfg(target_feature = "simd128")]
type Backend = millerloop_simd::Simd;
#[cfg(not(target_feature = "simd128"))]
type Backend = millerloop_field::limb64::Limb64;

const REGISTERS: usize = 8;

/// Calls a generic function on the curve at that place in the list of curves.
macro_rules! on_curve {
    ([$($module:ident $curve:ident $name:literal,)*] $index:expr, $function:ident $arguments:tt) => {
        [$($function::<millerloop_pairing::curves::$curve<Backend>>),*][$index as usize] $arguments
    };
}

/// The address of `length` words that are never freed.
// SAFETY: no other symbol has the name of any export here.
#[unsafe(no_mangle)]
extern "C" fn allocate(length: usize) -> *mut u64 {
    vec![0; length].leak().as_mut_ptr()
}

/// Runs a program on Fp (`field` 0), Fr (1) or the twist's field (2).
///
/// The buffer holds the registers in the plain form, one word for each of the `steps`, and room for
/// each step's result. Results stay in the registers as they are, so pending carries pile up.
///
/// # Safety
/// `buffer` must come from [`allocate`] with that `length`.
#[unsafe(no_mangle)]
unsafe extern "C" fn evaluate(curve: u32, field: u32, buffer: *mut u64, length: usize, steps: usize) {
    fn on_field<C: Curve>(field: u32, buffer: &mut [u64], steps: usize) {
        match field {
            0 => interpret::<C::Fp>(buffer, steps, |_, _| unreachable!()),
            1 => interpret::<C::Fr>(buffer, steps, |_, _| unreachable!()),
            _ => interpret::<C::TwistField>(buffer, steps, |a, b| {
                let sum = C::TwistField::plus_xi_times::<3>(&a.square_wide(), &a.mul_by_xi().mul_wide(b));
                let [c0, c1, c2] = Cubic([*a, *b, *a]).mul(&Cubic([*b, *b, *a])).0;
                C::TwistField::reduce(&sum).add(&c0).sub(&c1).add(&c2.double())
            }),
        }
    }
    // SAFETY: the caller's promise.
    let buffer = unsafe { core::slice::from_raw_parts_mut(buffer, length) };
    with_curves!(on_curve, curve, on_field(field, buffer, steps));
}

fn interpret<F: Field>(buffer: &mut [u64], steps: usize, with_xi: fn(&F, &F) -> F) {
    let (inputs, rest) = buffer.split_at_mut(REGISTERS * F::WORDS);
    let (program, results) = rest.split_at_mut(steps);
    let mut registers: [F; REGISTERS] = core::array::from_fn(|i| F::from_words(&inputs[i * F::WORDS..][..F::WORDS]));
    for (step, result) in program.iter().zip(results.chunks_mut(F::WORDS)) {
        let [operation, target, a, b, c, ..] = step.to_le_bytes();
        let [a, b, c] = [a, b, c].map(|index| &registers[index as usize]);
        let factor = (*step as i64 >> 48) as i32;
        let value = match operation {
            0 => a.add(b),
            1 => a.sub(b),
            2 => a.scale(factor),
            3 => a.combine(factor, b, 1 - factor),
            4 => a.mul(b),
            5 => a.square(),
            6 => F::sum_of_products(a, b, c, c),
            7 => F::reduce_plus(&a.mul_wide(b).less_both(&b.square_wide(), &c.square_wide()), c, factor),
            8 => {
                let heavy = a.mul_wide(b).combine::<63, -12>(&c.square_wide());
                F::reduce(&c.mul_plus(a, &heavy.combine::<9, 3>(&heavy)))
            }
            9 => F::unpack(&a.pack()),
            10 => a.invert(),
            11 => a.invert_vartime(),
            12 => {
                let mut chosen = *a;
                chosen.assign_if(c, a.equals(b) | Choice::from(factor as u8 & 1));
                chosen
            }
            13 => {
                let sum = (factor & 1 == 1).then(|| c.square_wide());
                let [first, second] = F::mul_both_plus([[a, b], [b, c]], [None, sum.as_ref()]);
                let [first, second] = F::reduce_both(&first, &second);
                first.sub(&second)
            }
            14 => {
                let mut value = *c;
                value.assign_entry(&[a.pack(), b.pack()], factor as u32 & 3);
                value.assign_reduced_plus(&a.mul_wide(c), None, factor);
                value
            }
            _ => with_xi(a, b),
        };
        value.write_words(result);
        registers[target as usize] = value;
    }
}

/// Runs one kernel `count` times on a curve's base field, two at a time where that is faster.
#[unsafe(no_mangle)]
extern "C" fn repeat(curve: u32, kernel: u32, count: u32) {
    fn times<T>(count: u32, run: impl Fn() -> T) {
        for _ in 0..count {
            black_box(&run());
        }
    }
    fn on_base_field<C: Curve>(kernel: u32, count: u32) {
        let single = &C::Fp::from_words(C::G1_GENERATOR[0]);
        let pair = &<C::Fp as PrimeField>::Pair::new(single, single);
        let complex = &C::TwistField::from_words(C::G2_GENERATOR[0]);
        let (single_wide, pair_wide) = (&single.square_wide(), &pair.square_wide());
        match kernel {
            0 => times(count, || black_box(single).mul_wide(single)),
            1 => times(count, || black_box(pair).mul_wide(pair)),
            2 => times(count / 2, || Ring::mul_both_plus(black_box([[complex; 2]; 2]), [None; 2])),
            3 => times(count, || black_box(complex).square_wide()),
            4 => times(count / 2, || C::Fp::reduce_both(black_box(single_wide), single_wide)),
            5 => times(count, || <C::Fp as PrimeField>::Pair::reduce(black_box(pair_wide))),
            _ => times(count, || black_box(single).invert()),
        }
    }
    with_curves!(on_curve, curve, on_base_field(kernel, count));
}
