//! The calling convention. js/core/instance.ts is its other half.
//!
//! JavaScript copies the arguments into memory, lists them in the [`Frame`], and calls an export
//! with their number. The export returns zero or a failure's code. JavaScript then copies the reply
//! out, and wipes the arguments, the reply and the stack. Nothing is kept between calls.

#![allow(dead_code, reason = "each module uses a part of this")]

use alloc::vec::Vec;
use core::mem::MaybeUninit;
use core::slice;
use millerloop_pairing::encoding::{DecodeError, Format};
use wasm_bindgen::prelude::wasm_bindgen;

/// Every argument is aligned for a SIMD vector.
pub const ALIGNMENT: usize = 16;
const MAX_ARGUMENTS: usize = 160;
const INBOX_BYTES: usize = 1 << 18;

#[repr(C)]
struct Frame {
    inbox_address: usize,
    inbox_length: usize,
    reply_address: usize,
    reply_length: usize,
    failure_index: usize,
    out_of_memory: usize,
    /// An address and a length, or a number and zero.
    arguments: [[usize; 2]; MAX_ARGUMENTS],
}

#[repr(C, align(16))]
struct Inbox([u8; INBOX_BYTES]);

// An instance has one thread and never calls back into JavaScript, so during a call nothing else
// touches these. That is the reason behind each access below.
static mut FRAME: MaybeUninit<Frame> = MaybeUninit::zeroed();
static mut INBOX: Inbox = Inbox([0; INBOX_BYTES]);
static mut REPLY: Vec<u8> = Vec::new();

const fn frame_pointer() -> *mut Frame {
    (&raw mut FRAME).cast()
}

/// The address of the frame.
#[wasm_bindgen]
pub fn frame() -> usize {
    let frame = frame_pointer();
    unsafe {
        (*frame).inbox_address = (&raw mut INBOX).expose_provenance();
        (*frame).inbox_length = INBOX_BYTES;
    }
    frame.expose_provenance()
}

/// Wipes and frees a long reply.
#[wasm_bindgen]
pub fn release_reply() {
    unsafe { REPLY = Vec::new() }
}

/// Leaves word for JavaScript of why the instance is about to trap.
pub fn note_out_of_memory() {
    unsafe { (*frame_pointer()).out_of_memory = 1 }
}

/// A refusal of the input. Codes below 16 are those of js/core/failures.ts.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    code: u32,
    index: usize,
}

impl Failure {
    pub const LENGTH: Self = Self::new(1);
    pub const FLAGS: Self = Self::new(2);
    pub const NON_CANONICAL: Self = Self::new(3);
    pub const NOT_ON_CURVE: Self = Self::new(4);
    pub const NOT_IN_SUBGROUP: Self = Self::new(5);

    /// `code` must not be zero.
    pub const fn new(code: u32) -> Self {
        Self { code, index: 0 }
    }

    /// Names the item of a list that was refused.
    pub const fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }
}

impl From<DecodeError> for Failure {
    fn from(error: DecodeError) -> Self {
        Self::new(error as u32)
    }
}

pub type Outcome = Result<(), Failure>;

/// One call: its arguments, read in order, and its reply, written in order.
///
/// The arguments' `'static` lifetime really ends with the call, which no export can outlive.
pub struct Call {
    arguments: slice::Iter<'static, [usize; 2]>,
    reply: &'static mut Vec<u8>,
}

impl Call {
    #[inline(never)]
    fn next(&mut self) -> [usize; 2] {
        *self.arguments.next().expect("an argument")
    }

    /// How many arguments are still unread.
    pub fn remaining(&self) -> usize {
        self.arguments.len()
    }

    /// The length in bytes of the next argument.
    pub fn next_length(&self) -> usize {
        self.arguments.as_slice()[0][1]
    }

    pub fn number(&mut self) -> u32 {
        self.next()[0] as u32
    }

    /// A format, given by its place in [`Format::ALL`].
    pub fn format(&mut self) -> Format {
        Format::ALL[self.number() as usize]
    }

    pub fn bytes(&mut self) -> &'static [u8] {
        self.values()
    }

    /// An argument in the plain form.
    pub fn words(&mut self) -> &'static [u64] {
        self.values()
    }

    /// An argument made of integers, or of values of this type that this module once replied with.
    pub fn values<T: Copy + 'static>(&mut self) -> &'static [T] {
        const { assert!(align_of::<T>() <= ALIGNMENT) };
        let [address, length] = self.next();
        assert!(length.is_multiple_of(size_of::<T>()));
        // SAFETY: JavaScript has put `length` aligned bytes there. It keeps raw values in private
        // fields and checks their class, so the bytes are those of valid values of `T`.
        unsafe { slice::from_raw_parts(core::ptr::with_exposed_provenance(address), length / size_of::<T>()) }
    }

    pub fn value<T: Copy + 'static>(&mut self) -> &'static T {
        let [value] = self.values() else { panic!("one value") };
        value
    }

    /// Adds `length` zeros to the reply, to be filled in.
    #[inline(never)]
    pub fn reply_buffer(&mut self, length: usize) -> &mut [u8] {
        let start = self.reply.len();
        self.reply.resize(start + length, 0);
        &mut self.reply[start..]
    }

    pub fn reply_bytes(&mut self, bytes: &[u8]) {
        self.reply_values(bytes);
    }

    pub fn reply_bool(&mut self, value: bool) {
        self.reply(&u8::from(value));
    }

    pub fn reply<T: Copy>(&mut self, value: &T) {
        self.reply_values(slice::from_ref(value));
    }

    pub fn reply_values<T: Copy>(&mut self, values: &[T]) {
        // SAFETY: any memory may be viewed as bytes that are possibly padding.
        self.append(unsafe { slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) });
    }

    #[inline(never)]
    fn append(&mut self, bytes: &[MaybeUninit<u8>]) {
        self.reply.reserve(bytes.len());
        self.reply.spare_capacity_mut()[..bytes.len()].copy_from_slice(bytes);
        // SAFETY: the bytes were just written. Only JavaScript reads them, and to it padding is data.
        unsafe { self.reply.set_len(self.reply.len() + bytes.len()) }
    }

    /// Starts a call that JavaScript has set up with `count` arguments.
    #[inline(never)]
    pub fn begin(count: usize) -> Self {
        let reply = &raw mut REPLY;
        let (arguments, reply) = unsafe { (&(*frame_pointer()).arguments, &mut *reply) };
        reply.clear();
        Self { arguments: arguments[..count].iter(), reply }
    }

    /// Ends a call, and gives what its export returns.
    #[inline(never)]
    pub fn end(self, outcome: Outcome) -> u32 {
        let Failure { code, index } = outcome.err().unwrap_or(Failure::new(0));
        let frame = frame_pointer();
        unsafe {
            (*frame).reply_address = self.reply.as_ptr().expose_provenance();
            (*frame).reply_length = self.reply.len();
            (*frame).failure_index = index;
        }
        code
    }
}

/// What an exported function may return: nothing, if it never refuses its input.
pub trait IntoOutcome {
    fn into_outcome(self) -> Outcome;
}

impl IntoOutcome for () {
    fn into_outcome(self) -> Outcome {
        Ok(())
    }
}

impl IntoOutcome for Outcome {
    fn into_outcome(self) -> Outcome {
        self
    }
}

/// Exports each `fn(&mut Call)` under a name: `exports! { g1_add = add::<G1> }`.
macro_rules! exports {
    ($($name:ident = $function:expr),* $(,)?) => {$(
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn $name(count: usize) -> u32 {
            let mut call = $crate::call::Call::begin(count);
            let outcome = $crate::call::IntoOutcome::into_outcome(($function)(&mut call));
            call.end(outcome)
        }
    )*};
}

pub(crate) use exports;
