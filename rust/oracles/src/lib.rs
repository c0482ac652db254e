//! Only tests and an example, kept apart so that no other crate depends on arkworks or blst.
