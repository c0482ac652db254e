//! Square roots in Fp and Fp2, in constant time.
//!
//! Everything comes from the inverse square root s of a, since √a = a·s and 1/a = s². Functions
//! take arrays so that two exponentiations can share the lanes of a [`Pair`].

use core::array::from_fn;
use millerloop_field::{Choice, Field, Modulus, Pair, PrimeField, Ring, Words, pow_public, words};

/// For a prime p = 2ⁿ·q + 1 with q odd, and a fixed g of order 2ⁿ.
pub struct RootTables {
    /// (q − 1) / 2.
    pub exponent: &'static [u64],
    /// n − 1 = `window · digit_count`.
    pub window: usize,
    pub digit_count: usize,
    /// Row i holds g^(−d·2^(window·i)) for each digit d.
    pub powers: &'static [u64],
    /// The low word of the inverse square of each entry in the last row.
    pub fingerprints: &'static [u64],
    /// The u² of Fp2, on curves that have one.
    pub u_squared: Option<NonResidue>,
}

/// A non-square that stands in when a radicand has no root.
pub struct NonResidue {
    pub value: &'static [u64],
    /// 1 / √(g · norm of `value`), in Fp.
    pub correction: &'static [u64],
}

/// What one exponentiation tells about a fraction.
#[derive(Clone, Copy)]
pub struct RatioRoot<F> {
    pub is_square: Choice,
    /// A root of the fraction, or else of its product with the non-residue.
    pub root: F,
    pub inverse_denominator: F,
}

/// A square root of `value`, and whether it has one.
pub fn sqrt<F: Field>(value: &F, tables: &RootTables) -> (F, Choice) {
    let [(inverse_root, is_square)] = inverse_sqrt([*value], None, tables);
    (value.mul(&inverse_root), is_square)
}

/// RFC 9380's `sqrt_ratio` of each (numerator, denominator). No denominator may be zero.
pub fn sqrt_ratio<F: Field, const N: usize>(
    fractions: [(F, F); N],
    non_residue: &NonResidue,
    tables: &RootTables,
) -> [RatioRoot<F>; N] {
    // A zero numerator would lose the inverse, so the denominator takes its place.
    let is_zero = fractions.map(|(numerator, _)| numerator.is_zero());
    let numerators: [F; N] = from_fn(|i| select(&fractions[i].0, &fractions[i].1, is_zero[i]));
    let products: [F; N] = from_fn(|i| numerators[i].mul(&fractions[i].1));
    let inverse_roots = inverse_sqrt(products, Some(non_residue), tables);
    from_fn(|i| {
        let (inverse_root, is_square) = inverse_roots[i];
        let root = numerators[i].mul(&inverse_root);
        let root = select(&root.mul(&F::from_words(non_residue.value)), &root, is_square);
        RatioRoot { is_square, root: select(&root, &F::ZERO, is_zero[i]), inverse_denominator: root.mul(&inverse_root) }
    })
}

/// `second` if `choice` is set, and `first` if not.
pub(crate) fn select<R: Ring>(first: &R, second: &R, choice: Choice) -> R {
    let mut selected = *first;
    selected.assign_if(second, choice);
    selected
}

/// For each a, whether it is a square, and an s with s²·a = 1, or else with s²·a·`non_residue` = 1.
/// Zero is a square, with s = 0.
fn inverse_sqrt<F: Field, const N: usize>(
    mut values: [F; N],
    non_residue: Option<&NonResidue>,
    tables: &RootTables,
) -> [(F, Choice); N] {
    let norm = |a: &F| if F::DEGREE == 1 { a.coefficient(0) } else { a.mul(&a.frobenius()).coefficient(0) };
    let norm_roots = prime_inverse_sqrt(values.each_ref().map(norm), non_residue, tables);
    if F::DEGREE == 1 {
        return norm_roots.map(|(root, is_square)| (F::from_coefficients(|_| root), is_square));
    }

    // The complex method (Adj and Rodríguez-Henríquez, ePrint 2012/685). With δ = 2(a0 + √norm) and
    // y = δ + 2a1·u, y² = 4δ·a. So √a = y / 2√δ, or u·y / 2√(u²δ) if δ is not a square.
    let deltas: [F::Prime; N] = from_fn(|i| {
        let (inverse_root, is_square) = norm_roots[i];
        if let Some(non_residue) = non_residue {
            values[i] = select(&values[i].mul(&F::from_words(non_residue.value)), &values[i], is_square);
        }
        let (real, norm_root) = (values[i].coefficient(0), norm(&values[i]).mul(&inverse_root));
        let sum = real.add(&norm_root);
        select(&sum, &real.double(), sum.is_zero()).double()
    });
    let delta_roots = prime_inverse_sqrt(deltas, tables.u_squared.as_ref(), tables);
    let u = F::from_coefficients(|index| [F::Prime::ZERO, F::Prime::ONE][index]);
    let half = F::Prime::from_words(half_modulus::<F::Prime>().as_ref()).add(&F::Prime::ONE);
    from_fn(|i| {
        let y = F::from_coefficients(|index| [deltas[i], values[i].coefficient(1).double()][index]);
        let y = select(&y.mul(&u), &y, delta_roots[i].1);
        // The root's norm is ±√norm, so its conjugate over that is an inverse root.
        (y.frobenius().mul_by_prime(&delta_roots[i].0.mul(&norm_roots[i].0).mul(&half)), norm_roots[i].1)
    })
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

/// As [`inverse_sqrt`], but with the norm of the non-residue.
#[inline(never)]
fn prime_inverse_sqrt<P: PrimeField, const N: usize>(
    values: [P; N],
    non_residue: Option<&NonResidue>,
    tables: &RootTables,
) -> [(P, Choice); N] {
    let powers: [P; N] = if N == 2 {
        let pair = pow_public(&P::Pair::new(&values[0], &values[N - 1]), tables.exponent);
        from_fn(|i| pair.lane(i))
    } else {
        values.map(|value| pow_public(&value, tables.exponent))
    };
    from_fn(|i| {
        let (mut root, is_square) = cancel_unit(&powers[i], &powers[i].square().mul(&values[i]), tables);
        if let Some(non_residue) = non_residue {
            root = select(&root.mul(&P::from_words(non_residue.correction)), &root, is_square);
        }
        (root, is_square)
    })
}

/// Given `unit` = g^(2f + b) with b a bit, returns `root`·g^(−f) and whether b is zero.
///
/// The digits of f are found from the lowest up, each by its fingerprint (Bernstein, "Faster square
/// roots in annoying finite fields"). With p ≡ 3 mod 4 there are none.
#[inline(never)]
fn cancel_unit<P: PrimeField>(root: &P, unit: &P, tables: &RootTables) -> (P, Choice) {
    const MAX_DIGITS: usize = 16;
    let count = tables.digit_count;
    let mut squarings = [*unit; MAX_DIGITS + 1];
    for i in 0..count {
        squarings[i + 1] = squarings[i].square_times(tables.window);
    }
    let is_square = !squarings[count].add(&P::ONE).is_zero();

    let (mut root, mut digits) = (*root, [0; MAX_DIGITS]);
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

/// All ones if the words are equal.
#[inline(always)]
fn equal(a: u64, b: u64) -> u64 {
    words::mask((a == b).into())
}
