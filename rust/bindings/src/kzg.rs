//! KZG commitments.
