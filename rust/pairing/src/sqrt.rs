//! Square roots in Fp and its quadratic extensions, in constant time.
//!
//! Everything comes from the inverse square root s of a, since √a = a·s and 1/a = s².

use crate::limits::MAX_ROOT_DIGITS;
use crate::tower::{CoordinateField, QuadraticExtension};
use millerloop_field::{Additive, Choice, Field, Modulus, PrimeField, Ring, Words, pow_long, words};

/// For a prime p = 2ⁿ·q + 1 with q odd, and a fixed g of order 2ⁿ.
pub struct RootTables {
    /// (q − 1) / 2.
    pub exponent: &'static [u64],
    /// The bits in a digit of a logarithm to the base g.
    pub window: usize,
    /// (n − 1) / `window`, which is whole.
    pub digit_count: usize,
    /// Row i holds g^(−d·2^(window·i)) for each digit d.
    pub powers: &'static [u64],
    /// The low word of the inverse square of each entry in the last row.
    pub fingerprints: &'static [u64],
    /// The square of each extension's generator, from the lowest: u² in Fp, then ξ² in Fp2.
    pub generator_squares: &'static [NonResidue],
}

/// A non-square that stands in when a radicand has no root.
pub struct NonResidue {
    /// The non-square itself.
    pub value: &'static [u64],
    /// Its norm in the next field down, unless that is Fp, which needs only the `correction`.
    pub norm: Option<&'static NonResidue>,
    /// 1 / √(g · norm of `value` in Fp).
    pub correction: &'static [u64],
}

/// What one exponentiation tells about a fraction.
#[derive(Clone, Copy)]
pub struct RatioRoot<F> {
    /// Whether the fraction is a square.
    pub is_square: Choice,
    /// A root of the fraction, or else of its product with the non-residue.
    pub root: F,
    /// One over the denominator.
    pub inverse_denominator: F,
}

/// A square root of `value`, and whether it has one.
pub fn sqrt<F: CoordinateField>(value: &F, tables: &RootTables) -> (F, Choice) {
    let (inverse_root, is_square) = value.inverse_sqrt(None, tables);
    (value.mul(&inverse_root), is_square)
}

/// RFC 9380's `sqrt_ratio`. The denominator must not be zero.
#[inline(never)]
pub fn sqrt_ratio<F: CoordinateField>(
    numerator: &F,
    denominator: &F,
    non_residue: &NonResidue,
    tables: &RootTables,
) -> RatioRoot<F> {
    // A zero numerator would lose the inverse, so the denominator takes its place.
    let is_zero = numerator.is_zero();
    let numerator = select(numerator, denominator, is_zero);
    let (inverse_root, is_square) = numerator.mul(denominator).inverse_sqrt(Some(non_residue), tables);
    let root = non_residue.times_unless(&numerator.mul(&inverse_root), is_square);
    RatioRoot { is_square, root: select(&root, &F::ZERO, is_zero), inverse_denominator: root.mul(&inverse_root) }
}

impl NonResidue {
    fn times_unless<F: Field>(&self, value: &F, is_square: Choice) -> F {
        select(&value.mul(&F::from_words(self.value)), value, is_square)
    }
}

/// `second` if `choice` is set, and `first` if not.
pub(crate) fn select<R: Ring>(first: &R, second: &R, choice: Choice) -> R {
    let mut selected = *first;
    selected.assign_if(second, choice);
    selected
}

/// [`CoordinateField::inverse_sqrt`] from two of them in the base field, by the complex method (Adj and
/// Rodríguez-Henríquez, ePrint 2012/685). An element is a square exactly if its norm is.
#[inline(never)]
pub(crate) fn extension_inverse_sqrt<F: QuadraticExtension>(
    a: &F,
    non_residue: Option<&NonResidue>,
    tables: &RootTables,
) -> (F, Choice) {
    let norm = |a: &F| a.mul(&a.conjugate()).half(0);
    let non_residue_below = non_residue.map(|non_residue| non_residue.norm.unwrap_or(non_residue));
    let (inverse_norm_root, is_square) = norm(a).inverse_sqrt(non_residue_below, tables);
    let a = non_residue.map_or(*a, |non_residue| non_residue.times_unless(a, is_square));

    // Let a = a0 + a1·t. With δ = 2(a0 ± √norm) not zero and y = δ + 2a1·t, y² = 4δ·a. So √a = y / 2√δ,
    // or t·y / 2√(t²δ) if δ is not a square.
    let real = a.half(0);
    let sum = real.add(&norm(&a).mul(&inverse_norm_root));
    let delta = select(&sum, &real.double(), sum.is_zero()).double();
    let t_squared = &tables.generator_squares[F::Base::DEGREE.ilog2() as usize];
    let (inverse_delta_root, delta_is_square) = delta.inverse_sqrt(Some(t_squared), tables);
    let y = F::from_halves(&delta, &a.half(1).double());
    let y = select(&y.mul(&F::from_halves(&F::Base::ZERO, &F::Base::ONE)), &y, delta_is_square);

    // The root's norm is ±√norm, so its conjugate over that is an inverse root.
    let half = F::Prime::from_words(half_modulus::<F::Prime>().as_ref()).add(&F::Prime::ONE);
    (y.conjugate().mul_by_base(&inverse_delta_root.mul(&inverse_norm_root).mul_by_prime(&half)), is_square)
}

/// (p − 1) / 2.
pub(crate) fn half_modulus<P: PrimeField>() -> P::Words {
    let modulus = P::Modulus::WORDS;
    let mut half = P::Words::ZERO;
    for (i, word) in half.as_mut().iter_mut().enumerate() {
        *word = (modulus[i] >> 1) | (words::bits(modulus, 64 * (i + 1), 1) << 63);
    }
    half
}

/// [`CoordinateField::inverse_sqrt`] in Fp. A non-residue of an extension stands for its norm.
#[inline(never)]
pub(crate) fn prime_inverse_sqrt<P: PrimeField>(
    a: &P,
    non_residue: Option<&NonResidue>,
    tables: &RootTables,
) -> (P, Choice) {
    let power = pow_long(a, tables.exponent);
    let (mut root, is_square) = cancel_unit(&power, &power.square().mul(a), tables);
    if let Some(non_residue) = non_residue {
        root.assign_if(&root.mul(&P::from_words(non_residue.correction)), !is_square);
    }
    (root, is_square)
}

/// Given `unit` = g^(2f + b) with b a bit, returns `root`·g^(−f) and whether b is zero.
///
/// The digits of f are found from the lowest up, each by its fingerprint (Bernstein, "Faster square
/// roots in annoying finite fields"). With p ≡ 3 mod 4 there are none.
#[inline(never)]
fn cancel_unit<P: PrimeField>(root: &P, unit: &P, tables: &RootTables) -> (P, Choice) {
    let count = tables.digit_count;
    let mut squarings = [*unit; MAX_ROOT_DIGITS + 1];
    for i in 0..count {
        squarings[i + 1] = squarings[i].square_times(tables.window);
    }
    let is_square = !squarings[count].add(&P::ONE).is_zero();

    let (mut root, mut digits) = (*root, [0; MAX_ROOT_DIGITS]);
    for place in 0..count {
        let row = count - 1 - place;
        let mut remainder = squarings[row].mul(&tables.power(row, (!is_square).unwrap_u8().into()));
        let known = (0..place).map(|i| tables.power::<P>(row + i, digits[i])).reduce(|a, b| a.mul(&b));
        if let Some(known) = known {
            remainder = remainder.mul(&known.square());
        }
        let low_word = remainder.to_words().as_ref()[0];
        digits[place] = (0..).zip(tables.fingerprints).fold(0, |found, (d, &word)| found | (d & equal(word, low_word)));
        root = root.mul(&tables.power(place, digits[place]));
    }
    (root, is_square)
}

impl RootTables {
    /// Reads the whole row, as the digit is secret.
    #[inline(never)]
    fn power<P: PrimeField>(&self, row: usize, digit: u64) -> P {
        let row_length = P::WORDS << self.window;
        let mut found = P::Words::ZERO;
        for (index, entry) in (0..).zip(self.powers[row * row_length..][..row_length].chunks_exact(P::WORDS)) {
            let mask = equal(index, digit);
            found.as_mut().iter_mut().zip(entry).for_each(|(found, word)| *found |= word & mask);
        }
        P::from_words(found.as_ref())
    }
}

/// All ones if the words are equal. Without the barrier this is a `select`, which may branch.
#[inline(always)]
fn equal(a: u64, b: u64) -> u64 {
    words::mask(core::hint::black_box((a == b).into()))
}
