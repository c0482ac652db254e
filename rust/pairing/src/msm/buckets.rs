//! Many running sums of affine points.

use super::batch::{Adder, Addition, Line};
use crate::group::PackedAffine;
use crate::{Affine, Element, Group, Projective};
use alloc::{vec, vec::Vec};
use millerloop_field::Packable;

/// Additions to an inversion.
const BATCH: usize = 512;
/// Places for points are made this many at a time.
const GROWTH: usize = 16;
const EMPTY: u32 = u32::MAX;

/// Running sums whose additions wait in a queue, to share an inversion.
///
/// A point that finds its bucket occupied takes the occupant with it into the queue, and their sum
/// comes back as a new arrival. So queued additions never depend on each other, and the cost is
/// the same however unevenly the points fall.
pub struct Buckets<G: Group> {
    /// Each bucket's occupant, as an index into `points`.
    occupants: Vec<u32>,
    points: Vec<PackedAffine<G>>,
    /// Indices into `points` that are not in use.
    free: Vec<u32>,
    queue: Vec<Addition>,
    adder: Adder<G>,
}

impl<G: Group> Buckets<G> {
    /// `count` empty buckets.
    #[inline(never)]
    pub fn new(count: usize) -> Self {
        Self {
            occupants: vec![EMPTY; count],
            points: Vec::with_capacity(count + 2 * BATCH + GROWTH),
            free: Vec::new(),
            queue: Vec::new(),
            adder: Adder::new(),
        }
    }

    /// Adds or subtracts a point other than the identity.
    pub fn add(&mut self, bucket: usize, point: &Affine<G>, subtract: bool) {
        self.add_packed(bucket, &point.pack(), subtract);
    }

    #[inline(never)]
    pub(super) fn add_packed(&mut self, bucket: usize, point: &PackedAffine<G>, subtract: bool) {
        let index = self.vacancy();
        let [x, y] = &mut self.points[index as usize];
        G::Base::copy_packed(x, &point[0], false);
        G::Base::copy_packed(y, &point[1], subtract);
        self.arrive(bucket as u32, index);
        self.flush_if_full();
    }

    /// Doubles a settled bucket.
    pub(super) fn double(&mut self, bucket: usize) {
        let index = core::mem::replace(&mut self.occupants[bucket], EMPTY);
        if index != EMPTY {
            self.queue.push(Addition { left: index, right: index, bucket: bucket as u32, line: Line::Tangent });
        }
        self.flush_if_full();
    }

    /// Doubles every bucket, and leaves them settled.
    pub(super) fn double_all(&mut self) {
        self.settle();
        (0..self.occupants.len()).for_each(|bucket| self.double(bucket));
        self.flush();
    }

    /// The index of a place for one more point.
    #[inline(never)]
    fn vacancy(&mut self) -> u32 {
        if self.free.is_empty() {
            let (start, end) = (self.points.len(), self.points.len() + GROWTH);
            self.points.resize(end, Affine::<G>::IDENTITY.pack());
            self.free.extend((start as u32..end as u32).rev());
        }
        self.free.pop().unwrap_or(EMPTY)
    }

    fn flush_if_full(&mut self) {
        while self.queue.len() >= BATCH {
            self.flush();
        }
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
    pub(super) fn flush(&mut self) {
        let count = self.queue.len();
        if count == 0 {
            return;
        }
        // Here the cache misses overlap. Among the products, each would be waited for alone.
        self.queue.iter().flat_map(|addition| &self.points[addition.left as usize]).for_each(G::Base::prefetch);
        self.adder.add_all(&mut self.points, &mut self.queue);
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
    pub(super) fn settle(&mut self) {
        while !self.queue.is_empty() {
            self.flush();
        }
    }

    /// The sums other than the identity.
    pub fn into_sums(mut self) -> impl Iterator<Item = Affine<G>> {
        self.settle();
        (0..self.occupants.len()).filter_map(move |bucket| self.get(bucket).map(Affine::unpack))
    }

    /// The sum in a settled bucket, unless it is the identity.
    pub(super) fn get(&self, bucket: usize) -> Option<&PackedAffine<G>> {
        self.points.get(self.occupants[bucket] as usize)
    }

    /// Empties a settled bucket into another, and adds its sum to a third as well if one is given.
    #[inline(never)]
    pub(super) fn pour(&mut self, bucket: usize, target: usize, also: Option<usize>) {
        let index = core::mem::replace(&mut self.occupants[bucket], EMPTY);
        if index == EMPTY {
            return;
        }
        if let Some(also) = also {
            let copy = self.vacancy();
            self.points.copy_within(index as usize..=index as usize, copy as usize);
            self.arrive(also as u32, copy);
        }
        self.arrive(target as u32, index);
        self.flush_if_full();
    }

    /// Σ 2^i·bucket\[i\] over the first `count` buckets.
    #[inline(never)]
    pub(super) fn horner(&mut self, count: usize) -> Projective<G> {
        self.settle();
        let mut sum = Projective::IDENTITY;
        let mut last = None;
        for bit in (0..count).rev() {
            let Some(term) = self.get(bit).map(Affine::unpack) else { continue };
            if let Some(last) = last.replace(bit) {
                sum.double_assign(last - bit);
                sum.add_affine_assign(&term);
            } else {
                sum = term.to_projective();
            }
        }
        sum.double_assign(last.unwrap_or(0));
        sum
    }
}
