//! Updates without copies. In wasm, copying a large value is a call out of the module.

/// Has `make`, which must end in one call, write its result straight into `slot`. In line, the
/// compiler could not tell that `make` does not read the slot.
#[inline(never)]
pub fn overwrite<T>(slot: &mut T, make: impl FnOnce() -> T) {
    *slot = make();
}

/// A value that each step moves to the other of two slots.
pub struct Alternating<T> {
    slots: [T; 2],
    current: usize,
}

impl<T: Copy> Alternating<T> {
    #[inline(always)]
    pub fn new(value: &T) -> Self {
        Self { slots: [*value, *value], current: 0 }
    }

    #[inline(always)]
    pub fn get(&self) -> &T {
        &self.slots[self.current & 1]
    }

    #[inline(always)]
    pub fn apply(&mut self, step: impl FnOnce(&T) -> T) {
        let [first, second] = &mut self.slots;
        let (old, new) = if self.current & 1 == 0 { (first, second) } else { (second, first) };
        overwrite(new, || step(old));
        self.current += 1;
    }
}

/// Applies `step` to `value`, `count` times.
#[inline(always)]
pub fn repeat<T: Copy>(value: &mut T, count: usize, step: impl Fn(&T) -> T) {
    for _ in 0..count / 2 {
        let between = step(value);
        overwrite(value, || step(&between));
    }
    if count % 2 == 1 {
        *value = step(value);
    }
}
