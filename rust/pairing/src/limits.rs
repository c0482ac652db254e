//! The capacities of the engine's fixed arrays. Raising one admits larger curves.
//!
//! [`crate::assumptions`] checks each curve against them when it is compiled.

/// The most parts that a scalar is split into.
pub const MAX_DIMENSION: usize = 4;

/// The words in a part, which must also hold its sign.
pub const PART_WORDS: usize = 4;

/// The most digits in the non-adjacent form of a part.
pub const MAX_DIGITS: usize = 64 * PART_WORDS + 1;

/// The words in the product of a scalar and a lattice's rounding constant.
pub const ROUNDING_WORDS: usize = 16;

/// The most steps in a Miller loop.
pub const MAX_STEPS: usize = 256;

/// The most images of Q, counting Q itself, that a Miller loop adds.
pub const MAX_ADDENDS: usize = 3;

/// The most compressed powers that share an inversion.
pub const MAX_COMPRESSED_POWERS: usize = 4;

/// The most digits in the logarithm of a root of unity in Fp, which a square root finds.
pub const MAX_ROOT_DIGITS: usize = 16;
