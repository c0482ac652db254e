//! Many running sums of affine points.

use super::batch::{Addition, Line, add_all};
use crate::{Affine, Element, Group, Projective};
use alloc::{vec, vec::Vec};
use millerloop_field::Ring;

/// Additions to an inversion.
const BATCH: usize = 512;
const EMPTY: u32 = u32::MAX;

/// Running sums whose additions wait in a queue, to share an inversion.
///
/// A point that finds its bucket occupied takes the occupant with it into the queue, and their sum
/// comes back as a new arrival. So queued additions never depend on each other, and the cost is
/// the same however unevenly the points fall.
pub struct Buckets<G: Group> {
    /// Each bucket's occupant, as an index into `points`.
    occupants: Vec<u32>,
    points: Vec<Affine<G>>,
    /// Indices into `points` that are not in use.
    free: Vec<u32>,
    queue: Vec<Addition>,
}

impl<G: Group> Buckets<G> {
    #[inline(never)]
    pub fn new(count: usize) -> Self {
        Self {
            occupants: vec![EMPTY; count],
            points: Vec::with_capacity(count + 2 * BATCH),
            free: Vec::new(),
            queue: Vec::new(),
        }
    }

    /// Adds or subtracts a point other than the identity.
    #[inline(never)]
    pub fn add(&mut self, bucket: usize, point: &Affine<G>, subtract: bool) {
        let index = self.free.pop().unwrap_or_else(|| {
            self.points.push(Affine::IDENTITY);
            self.points.len() as u32 - 1
        });
        let copy = &mut self.points[index as usize];
        copy.x = point.x;
        if subtract {
            copy.y = point.y.neg();
        } else {
            copy.y = point.y;
        }
        self.arrive(bucket as u32, index);
        while self.queue.len() >= BATCH {
            self.flush();
        }
    }

    /// Doubles a settled bucket.
    pub fn double(&mut self, bucket: usize) {
        let index = core::mem::replace(&mut self.occupants[bucket], EMPTY);
        if index != EMPTY {
            self.queue.push(Addition { left: index, right: index, bucket: bucket as u32, line: Line::Tangent });
        }
        while self.queue.len() >= BATCH {
            self.flush();
        }
    }

    /// Doubles every bucket, and leaves them settled.
    pub fn double_all(&mut self) {
        self.settle();
        (0..self.occupants.len()).for_each(|bucket| self.double(bucket));
        self.flush();
    }

    #[inline(never)]
    fn arrive(&mut self, bucket: u32, index: u32) {
        let occupant = &mut self.occupants[bucket as usize];
        if *occupant == EMPTY {
            *occupant = index;
        } else {
            self.queue.push(Addition { left: *occupant, right: index, bucket, line: Line::Chord });
            *occupant = EMPTY;
        }
    }

    /// Carries out the queued additions. This settles each bucket that had at most two points.
    #[inline(never)]
    pub fn flush(&mut self) {
        let count = self.queue.len();
        if count == 0 {
            return;
        }
        add_all(&mut self.points, &mut self.queue);
        for i in 0..count {
            let Addition { left, right, bucket, line } = self.queue[i];
            if right != left {
                self.free.push(right);
            }
            if line == Line::Vertical {
                self.free.push(left);
            } else {
                self.arrive(bucket, left);
            }
        }
        self.queue.drain(..count);
    }

    /// Finishes every addition.
    pub fn settle(&mut self) {
        while !self.queue.is_empty() {
            self.flush();
        }
    }

    /// The sums other than the identity.
    pub fn into_sums(mut self) -> impl Iterator<Item = Affine<G>> {
        self.settle();
        (0..self.occupants.len()).filter_map(move |bucket| self.get(bucket).copied())
    }

    /// The sum in a settled bucket, unless it is the identity.
    pub fn get(&self, bucket: usize) -> Option<&Affine<G>> {
        self.points.get(self.occupants[bucket] as usize)
    }

    /// Empties a settled bucket.
    #[inline(never)]
    pub fn take(&mut self, bucket: usize) -> Option<Affine<G>> {
        let sum = *self.get(bucket)?;
        self.free.push(core::mem::replace(&mut self.occupants[bucket], EMPTY));
        Some(sum)
    }

    /// Σ 2^i·bucket\[i\] over the first `count` buckets.
    #[inline(never)]
    pub fn horner(&mut self, count: usize) -> Projective<G> {
        self.settle();
        let mut sum = Projective::IDENTITY;
        let mut last = None;
        for bit in (0..count).rev() {
            let Some(term) = self.get(bit) else { continue };
            sum = match last.replace(bit) {
                None => term.to_projective(),
                Some(last) => sum.double_times(last - bit).add_affine(term),
            };
        }
        sum.double_times(last.unwrap_or(0))
    }
}
