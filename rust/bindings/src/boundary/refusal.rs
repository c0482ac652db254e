//! Refusals of bad input, as JavaScript errors.
//!
//! An export returns its refusal and does not throw it. So its declaration makes every caller handle
//! the refusal, and an exception always means that the instance is lost.

use alloc::vec::Vec;
use js_sys::{Error, Uint8Array};
use millerloop_pairing::encoding::DecodeError;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

/// Declares the codes, and the type of the error that has one. wasm-bindgen declares an enum only if
/// an export takes it, and none takes this.
macro_rules! refusal_codes {
    ($($variant:ident = $text:tt),* $(,)?) => {
        /// Those of the library's error codes that Rust gives.
        #[wasm_bindgen(skip_typescript)]
        pub enum RefusalCode { $($variant = $text),* }

        #[wasm_bindgen(typescript_custom_section)]
        const INTERFACE: &str = concat!(
            "export interface Refusal extends Error {\n",
            "    readonly code:", $(" | ", stringify!($text),)* ";\n",
            "    readonly index: number;\n",
            "}",
        );
    };
}

refusal_codes! {
    InvalidArgument = "INVALID_ARGUMENT",
    InvalidLength = "INVALID_LENGTH",
    InvalidFlags = "INVALID_FLAGS",
    NonCanonical = "NON_CANONICAL",
    NotOnCurve = "NOT_ON_CURVE",
    NotInSubgroup = "NOT_IN_SUBGROUP",
}

/// Why an argument was refused.
pub struct Refusal {
    code: RefusalCode,
    /// The rest of a sentence that starts with the argument's name.
    cause: &'static str,
    /// Which item of a list was refused.
    index: usize,
}

#[wasm_bindgen]
extern "C" {
    type RefusalError;
    #[wasm_bindgen(method, setter)]
    fn set_code(this: &RefusalError, code: RefusalCode);
    #[wasm_bindgen(method, setter)]
    fn set_index(this: &RefusalError, index: usize);

    /// The reply of an export that may refuse its input.
    #[wasm_bindgen(typescript_type = "Uint8Array | Refusal")]
    pub type BytesOrRefusal;
}

impl Refusal {
    /// `cause` follows the argument's name in the message, and holds no data.
    pub const fn new(code: RefusalCode, cause: &'static str) -> Self {
        Self { code, cause, index: 0 }
    }

    /// Names the item of a list that was refused.
    pub const fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }
}

impl From<DecodeError> for Refusal {
    #[inline(never)]
    fn from(error: DecodeError) -> Self {
        let (code, cause) = match error {
            DecodeError::Length => (RefusalCode::InvalidLength, "has the wrong length"),
            DecodeError::Flags => (RefusalCode::InvalidFlags, "has invalid flag bits"),
            DecodeError::NonCanonical => {
                (RefusalCode::NonCanonical, "is not canonical: it holds a number at or above the modulus")
            }
            DecodeError::NotOnCurve => (RefusalCode::NotOnCurve, "is not on the curve"),
            DecodeError::NotInSubgroup => (RefusalCode::NotInSubgroup, "is not in the subgroup of order r"),
        };
        Self::new(code, cause)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error: RefusalError = Error::new(refusal.cause).unchecked_into();
        error.set_code(refusal.code);
        error.set_index(refusal.index);
        error.into()
    }
}

/// Runs the body of an export that may refuse its input.
pub fn attempt(body: impl FnOnce() -> Result<Vec<u8>, Refusal>) -> BytesOrRefusal {
    #[inline(never)]
    fn convert(outcome: Result<Vec<u8>, Refusal>) -> BytesOrRefusal {
        match outcome {
            Ok(bytes) => Uint8Array::new_from_slice(&bytes).unchecked_into(),
            Err(refusal) => JsValue::from(refusal).unchecked_into(),
        }
    }
    convert(body())
}
