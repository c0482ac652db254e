//! Large arguments that may stay in memory between calls. Nothing else does.

use super::argument_object;
use alloc::{rc::Rc, vec::Vec};
use core::cell::RefCell;

/// Past either limit, the least recently used tables are dropped.
const MAX_RESIDENTS: usize = 32;
const MAX_RESIDENT_BYTES: usize = 96 << 20;

argument_object! {
    /// Precomputed bytes, which JavaScript owns. A new instance reads them again.
    Table as "Table" {
        bytes: Vec<u8>,
        /// Names a public table that is to stay. Without it, the copy is wiped after its call.
        key: Option<u32>,
    }
}

struct Resident {
    key: u32,
    bytes: Rc<Vec<u8>>,
}

/// The tables that stay, least recently used first.
struct Residents(RefCell<Vec<Resident>>);

// SAFETY: the module is built without atomics, so an instance has one thread.
unsafe impl Sync for Residents {}

static RESIDENTS: Residents = Residents(RefCell::new(Vec::new()));

impl Table {
    /// The table's bytes, which are copied in unless they are here already.
    #[inline(never)]
    pub fn load(&self) -> Rc<Vec<u8>> {
        let key = self.key();
        let mut residents = RESIDENTS.0.borrow_mut();
        let place = residents.iter().position(|resident| Some(resident.key) == key);
        let bytes = place.map_or_else(|| Rc::new(self.bytes()), |place| residents.remove(place).bytes);
        if let Some(key) = key {
            while !residents.is_empty() && !has_room(&residents, bytes.len()) {
                residents.remove(0);
            }
            residents.push(Resident { key, bytes: bytes.clone() });
        }
        bytes
    }
}

fn has_room(residents: &[Resident], length: usize) -> bool {
    let total = residents.iter().fold(length, |total, resident| total + resident.bytes.len());
    residents.len() < MAX_RESIDENTS && total <= MAX_RESIDENT_BYTES
}
