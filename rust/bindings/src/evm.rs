//! The EIP-2537 operations that the group classes lack.
