//! A field backend that counts its kernel calls, and leaves the arithmetic to [`Limb64`].
//!
//! It implements only the methods that the traits require. All others take their defaults, which
//! are written in the required ones, so no product or reduction can pass uncounted.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use millerloop_field::limb64::Limb64;
use millerloop_field::{
    Additive, Backend, Choice, Field, Modulus, Packable, Pair, PrimeField, Quadratic, Reducible, Ring,
};

/// What is counted. Additions, small multiples and conversions are not.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kernel {
    /// An unreduced product or square in Fp.
    SingleProduct,
    /// Two of those, lane by lane.
    PairedProduct,
    /// An unreduced product in Fp2.
    ComplexProduct,
    /// An unreduced square in Fp2.
    ComplexSquare,
    /// A reduction to one element of Fp.
    SingleReduction,
    /// A reduction to a pair, such as an element of Fp2.
    PairedReduction,
    /// An inversion in Fp. The work inside it is not counted as products.
    Inversion,
}

impl Kernel {
    /// Every kernel, in the order of declaration, which is that of [`Counts`].
    pub const ALL: [Self; 7] = [
        Self::SingleProduct,
        Self::PairedProduct,
        Self::ComplexProduct,
        Self::ComplexSquare,
        Self::SingleReduction,
        Self::PairedReduction,
        Self::Inversion,
    ];

    fn tally(self) {
        CALLS[self as usize].fetch_add(1, Relaxed);
    }
}

static CALLS: [AtomicU32; Kernel::ALL.len()] = [const { AtomicU32::new(0) }; Kernel::ALL.len()];

/// Calls to each kernel, in the order of [`Kernel::ALL`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Counts(pub [u32; Kernel::ALL.len()]);

impl Counts {
    /// The calls to one kernel.
    pub fn of(&self, kernel: Kernel) -> u32 {
        self.0[kernel as usize]
    }

    /// The papers' M, with Karatsuba's three for a product in Fp2 and two for a square.
    pub fn multiplications(&self) -> u32 {
        self.of(Kernel::SingleProduct)
            + 2 * self.of(Kernel::PairedProduct)
            + 3 * self.of(Kernel::ComplexProduct)
            + 2 * self.of(Kernel::ComplexSquare)
    }

    /// The papers' R.
    pub fn reductions(&self) -> u32 {
        self.of(Kernel::SingleReduction) + 2 * self.of(Kernel::PairedReduction)
    }

    /// What R would be without lazy reduction, if each product in Fp or Fp2 were reduced at once.
    pub fn eager_reductions(&self) -> u32 {
        self.of(Kernel::SingleProduct)
            + 2 * (self.of(Kernel::PairedProduct) + self.of(Kernel::ComplexProduct) + self.of(Kernel::ComplexSquare))
    }
}

/// What [`measure`] found.
pub struct Measured<T> {
    /// What the work returned.
    pub result: T,
    /// The calls that it made.
    pub counts: Counts,
}

/// Runs `work` and counts its calls. The tally is global, so only one thread may use [`Counting`].
pub fn measure<T>(work: impl FnOnce() -> T) -> Measured<T> {
    let before = CALLS.each_ref().map(|calls| calls.load(Relaxed));
    let result = work();
    Measured { result, counts: Counts(core::array::from_fn(|i| CALLS[i].load(Relaxed).wrapping_sub(before[i]))) }
}

/// The counting backend. Run a curve over it, such as `Bn254<Counting>`, inside [`measure`].
#[derive(Clone, Copy)]
pub struct Counting;

impl<const WORDS: usize> Backend<WORDS> for Counting {
    type Field<M: Modulus> = Single<<Limb64 as Backend<WORDS>>::Field<M>>;
}

/// An element of a prime field or, if `PAIRED`, two of them.
#[derive(Clone, Copy)]
pub struct Counted<R, const PAIRED: bool>(R);

type Single<F> = Counted<F, false>;
type Paired<P> = Counted<P, true>;

impl<R: Ring, const PAIRED: bool> Additive for Counted<R, PAIRED> {
    const ZERO: Self = Self(R::ZERO);

    fn add(&self, other: &Self) -> Self {
        Self(self.0.add(&other.0))
    }

    fn sub(&self, other: &Self) -> Self {
        Self(self.0.sub(&other.0))
    }

    fn neg(&self) -> Self {
        Self(self.0.neg())
    }

    fn scale(&self, factor: i32) -> Self {
        Self(self.0.scale(factor))
    }

    fn assign_if(&mut self, other: &Self, choice: Choice) {
        self.0.assign_if(&other.0, choice);
    }
}

impl<R: Ring, const PAIRED: bool> Reducible for Counted<R, PAIRED> {
    type Wide = R::Wide;

    #[inline(never)]
    fn reduce(wide: &R::Wide) -> Self {
        if PAIRED { Kernel::PairedReduction } else { Kernel::SingleReduction }.tally();
        Self(R::reduce(wide))
    }
}

impl<R: Ring, const PAIRED: bool> Ring for Counted<R, PAIRED> {
    const ONE: Self = Self(R::ONE);

    #[inline(never)]
    fn mul_wide(&self, other: &Self) -> R::Wide {
        if PAIRED { Kernel::PairedProduct } else { Kernel::SingleProduct }.tally();
        self.0.mul_wide(&other.0)
    }
}

impl<R: Ring + Packable, const PAIRED: bool> Packable for Counted<R, PAIRED> {
    type Packed = R::Packed;

    fn pack(&self) -> R::Packed {
        self.0.pack()
    }

    fn unpack(packed: &R::Packed) -> Self {
        Self(R::unpack(packed))
    }
}

impl<F: PrimeField> Field for Single<F> {
    type Prime = Self;

    const DEGREE: usize = 1;
    const WORDS: usize = F::WORDS;

    fn from_words(words: &[u64]) -> Self {
        Self(F::from_words(words))
    }

    fn write_words(&self, words: &mut [u64]) {
        self.0.write_words(words);
    }

    fn from_coefficients(mut coefficient: impl FnMut(usize) -> Self) -> Self {
        coefficient(0)
    }

    fn coefficient(&self, _index: usize) -> Self {
        *self
    }

    fn is_zero(&self) -> Choice {
        self.0.is_zero()
    }

    fn invert(&self) -> Self {
        Kernel::Inversion.tally();
        Self(self.0.invert())
    }

    fn invert_vartime(&self) -> Self {
        self.invert()
    }

    fn frobenius(&self) -> Self {
        *self
    }

    fn mul_by_prime(&self, factor: &Self) -> Self {
        self.mul(factor)
    }
}

impl<F: PrimeField> PrimeField for Single<F> {
    type Modulus = F::Modulus;
    type Words = F::Words;
    type Pair = Paired<F::Pair>;

    fn to_words(&self) -> F::Words {
        self.0.to_words()
    }
}

impl<P: Pair> Pair for Paired<P> {
    type Lane = Single<P::Lane>;

    const COMPLEX_ONE: Self = Self(P::COMPLEX_ONE);

    fn new(first: &Self::Lane, second: &Self::Lane) -> Self {
        Self(P::new(&first.0, &second.0))
    }

    fn lane(&self, index: usize) -> Self::Lane {
        Counted(self.0.lane(index))
    }

    fn is_zero(&self) -> Choice {
        self.0.is_zero()
    }

    fn conjugate(&self) -> Self {
        Self(self.0.conjugate())
    }

    fn complex_mul_wide<Q: Quadratic>(&self, other: &Self) -> P::Wide {
        Kernel::ComplexProduct.tally();
        self.0.complex_mul_wide::<Q>(&other.0)
    }

    fn complex_square_wide<Q: Quadratic>(&self) -> P::Wide {
        Kernel::ComplexSquare.tally();
        self.0.complex_square_wide::<Q>()
    }

    fn complex_mul_by_xi<Q: Quadratic>(&self) -> Self {
        Self(self.0.complex_mul_by_xi::<Q>())
    }

    fn complex_plus_xi_times<Q: Quadratic, const K: i32>(sum: &P::Wide, term: &P::Wide) -> P::Wide {
        P::complex_plus_xi_times::<Q, K>(sum, term)
    }
}
