//! The prime field: conversions to and from canonical words.

use crate::bounds::{LIMB_BITS, LIMITS, MAGIC};
use crate::kernel::{Paired, Single, build, unroll};
use crate::lazy::Lazy;
use crate::vector::Vector;
use millerloop_field::{Additive, Choice, Field, Modulus, PrimeField, Ring, words};

/// An element of `N` limbs in `H` vectors, for a modulus of `W` words.
pub type Fp<M, const N: usize, const H: usize, const W: usize> = Lazy<Single<M, N, H, W>>;

impl<M: Modulus, const N: usize, const H: usize, const W: usize> Field for Fp<M, N, H, W> {
    millerloop_field::prime_field_items!(M, W);

    #[inline(never)]
    fn from_words(words: &[u64]) -> Self {
        // Any W words are then below 2^11·p, and so within the largest magnitude.
        const { assert!(M::WORDS.len() == W && 64 * W <= M::BITS + 10 && 64 * W <= LIMB_BITS * N) };
        let words: &[u64; W] = words.try_into().expect("one element's words");
        let limb = |k: usize| words::bits(words, LIMB_BITS * k, LIMB_BITS);
        let mut unsigned = Self { limbs: [Vector::ZERO; H], magnitude: LIMITS.element };
        unroll!(j in H => unsigned.limbs[j] = Vector::from_halves(limb(2 * j) | (limb(2 * j + 1) << 32)));
        unsigned.normalize()
    }

    #[inline(always)]
    fn is_zero(&self) -> Choice {
        self.all_zero()
    }

    #[inline(never)]
    fn unpack_pair(first: &[u64; H], second: &[u64; H]) -> Lazy<Paired<M, N, H, W>> {
        let limb = |k: usize| {
            let (first, second) = (Vector::from_halves(first[k / 2]), Vector::from_halves(second[k / 2]));
            if k.is_multiple_of(2) { first.lows(second) } else { first.highs(second) }
        };
        // SAFETY: `build` gives a whole slot, which `write` fills.
        unsafe { build(|out| Lazy::write(out, 1, limb)) }
    }

    #[inline(never)]
    fn pack_lane(pair: &Lazy<Paired<M, N, H, W>>, lane: usize, packed: &mut [u64; H]) {
        pair.with_normal(|normal| {
            let limb = |k: usize| normal.limbs.get(k).copied().unwrap_or(Vector::ZERO);
            let pack = |limbs: Vector| limbs.add(Vector::splat(MAGIC)).low_halves();
            if lane == 0 {
                unroll!(j in H => packed[j] = pack(limb(2 * j).lows(limb(2 * j + 1))));
            } else {
                unroll!(j in H => packed[j] = pack(limb(2 * j).highs(limb(2 * j + 1))));
            }
        });
    }
}

impl<M: Modulus, const N: usize, const H: usize, const W: usize> PrimeField for Fp<M, N, H, W> {
    type Modulus = M;
    type Words = [u64; W];
    type Pair = Lazy<Paired<M, N, H, W>>;

    #[inline(never)]
    fn to_words(&self) -> [u64; W] {
        // The value lies between −p and p: write it in two's complement, and add p if negative.
        let mut words = [0; W];
        let mut carry = 0i64;
        self.with_normal(|normal| {
            unroll!(k in N => {
                let bits = normal.limbs[k / 2].add(Vector::splat(MAGIC)).lane_bits()[k % 2];
                carry += bits.wrapping_sub(MAGIC.to_bits()) as i64;
                let digit = carry as u64 & ((1 << LIMB_BITS) - 1);
                carry >>= LIMB_BITS;
                let (index, shift) = (LIMB_BITS * k / 64, LIMB_BITS * k % 64);
                words[index] |= digit << shift;
                if shift + LIMB_BITS > 64 && index + 1 < W {
                    words[index + 1] |= digit >> (64 - shift);
                }
            });
        });
        words::add_masked(&mut words, M::WORDS, words::mask(carry as u64 & 1), 0);
        words
    }
}
