//! The prime field: conversions to and from canonical words.

use crate::bounds::{LIMB_BITS, LIMITS, MAGIC};
use crate::kernel::{Paired, Single, Slot, build, unroll};
use crate::lazy::Lazy;
use crate::shape::{Radix24, Shape};
use crate::vector::{Vector, Vectors};
use millerloop_field::{Additive, Choice, Field, Modulus, PrimeField, Ring, words};

/// An integer modulo `M`, which has `WORDS` words, held as ⌈64·`WORDS`/24⌉ limbs in radix 2^24.
///
/// The modulus may leave at most ten bits of its words unused. A shorter one fails to build.
pub type Fp<M, const WORDS: usize> = Lazy<Single<Radix24<M, WORDS>>>;

impl<S: Shape> Lazy<Single<S>> {
    const LIMBS: usize = S::LIMBS;
    const VECTORS: usize = S::VECTORS;
}

impl<M: Modulus, const WORDS: usize> Field for Fp<M, WORDS>
where
    Radix24<M, WORDS>: Shape,
{
    millerloop_field::prime_field_items!(M, WORDS);

    #[inline(never)]
    fn from_words(words: &[u64]) -> Self {
        // Any WORDS words are then below 2^11·p, and so within the largest magnitude.
        const { assert!(64 * WORDS <= M::BITS + 10, "the modulus must nearly fill its words") };
        const { assert!(M::WORDS.len() == WORDS) };
        let words: &[u64; WORDS] = words.try_into().expect("one element's words");
        let limb = |k: usize| words::bits(words, LIMB_BITS * k, LIMB_BITS);
        let mut unsigned = Self { limbs: Vectors::ZERO, magnitude: LIMITS.element };
        unroll!(j in Self::VECTORS => unsigned.limbs[j] = Vector::from_halves(limb(2 * j) | (limb(2 * j + 1) << 32)));
        unsigned.normalize()
    }

    #[inline(always)]
    fn is_zero(&self) -> Choice {
        self.all_zero()
    }

    #[inline(never)]
    fn unpack_pair(first: &Self::Packed, second: &Self::Packed) -> Lazy<Paired<Radix24<M, WORDS>>> {
        let limb = |k: usize| {
            let (first, second) = (Vector::from_halves(first[k / 2]), Vector::from_halves(second[k / 2]));
            if k.is_multiple_of(2) { first.lows(second) } else { first.highs(second) }
        };
        build(|out: Slot<Lazy<_>>| out.write(1, limb))
    }

    #[inline(never)]
    fn pack_lane(pair: &Lazy<Paired<Radix24<M, WORDS>>>, lane: usize, packed: &mut Self::Packed) {
        pair.with_normal(|normal| {
            let limb = |k: usize| if k < Self::LIMBS { normal.limbs[k] } else { Vector::ZERO };
            let pack = |limbs: Vector| limbs.add(Vector::splat(MAGIC)).low_halves();
            if lane == 0 {
                unroll!(j in Self::VECTORS => packed[j] = pack(limb(2 * j).lows(limb(2 * j + 1))));
            } else {
                unroll!(j in Self::VECTORS => packed[j] = pack(limb(2 * j).highs(limb(2 * j + 1))));
            }
        });
    }
}

impl<M: Modulus, const WORDS: usize> PrimeField for Fp<M, WORDS>
where
    Radix24<M, WORDS>: Shape,
{
    type Modulus = M;
    type Words = [u64; WORDS];
    type Pair = Lazy<Paired<Radix24<M, WORDS>>>;

    #[inline(never)]
    fn to_words(&self) -> [u64; WORDS] {
        // The value lies between −p and p: write it in two's complement, and add p if negative.
        let mut words = [0; WORDS];
        let mut carry = 0i64;
        self.with_normal(|normal| {
            unroll!(k in Self::LIMBS => {
                let bits = normal.limbs[k / 2].add(Vector::splat(MAGIC)).lane_bits()[k % 2];
                carry += bits.wrapping_sub(MAGIC.to_bits()) as i64;
                let digit = carry as u64 & ((1 << LIMB_BITS) - 1);
                carry >>= LIMB_BITS;
                let (index, shift) = (LIMB_BITS * k / 64, LIMB_BITS * k % 64);
                words[index] |= digit << shift;
                if shift + LIMB_BITS > 64 && index + 1 < WORDS {
                    words[index + 1] |= digit >> (64 - shift);
                }
            });
        });
        words::add_masked(&mut words, M::WORDS, words::mask(carry as u64 & 1), 0);
        words
    }
}
