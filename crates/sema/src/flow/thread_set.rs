//! A set of the threads of one block.

use std::fmt;

use super::Across;
use super::shape::{MAX_THREADS, WARP_SIZE};

/// Threads of a block, by their linear indices, so that the first 32 make a warp.
///
/// It speaks only of [`Flow::known_threads`](super::Flow::known_threads), and errs towards more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ThreadSet {
    warps: [u32; (MAX_THREADS / WARP_SIZE) as usize],
    /// For each [`Across`], whether no unknown condition may hold back a part of such a group.
    pub(super) is_exact: [bool; 2],
}

impl ThreadSet {
    pub(super) fn first(count: u32) -> ThreadSet {
        let lanes = |warp: usize| count.saturating_sub(warp as u32 * WARP_SIZE);
        ThreadSet {
            warps: std::array::from_fn(|warp| !u32::MAX.unbounded_shl(lanes(warp))),
            is_exact: [true; 2],
        }
    }

    pub(super) fn unless(&self, is_empty: bool) -> ThreadSet {
        if is_empty { ThreadSet { is_exact: self.is_exact, ..ThreadSet::first(0) } } else { *self }
    }

    /// From whether each thread is in it.
    pub(super) fn of(members: impl Iterator<Item = bool>) -> ThreadSet {
        let mut set = ThreadSet::first(0);
        for (thread, is_member) in (0..MAX_THREADS).zip(members) {
            set.warps[(thread / WARP_SIZE) as usize] |=
                u32::from(is_member) << (thread % WARP_SIZE);
        }
        set
    }

    pub(super) fn without(&self, other: &ThreadSet) -> ThreadSet {
        ThreadSet {
            warps: std::array::from_fn(|warp| self.warps[warp] & !other.warps[warp]),
            ..*self
        }
    }

    /// The threads in either.
    pub fn union(&self, other: &ThreadSet) -> ThreadSet {
        let warps = std::array::from_fn(|warp| self.warps[warp] | other.warps[warp]);
        ThreadSet { warps, is_exact: [0, 1].map(|at| self.is_exact[at] && other.is_exact[at]) }
    }

    /// The lanes of the warp with this index, as a mask.
    pub fn lanes(&self, warp: u32) -> u32 {
        self.warps.get(warp as usize).copied().unwrap_or(0)
    }

    /// Whether the thread with this index is in it.
    pub fn contains(&self, thread: u32) -> bool {
        self.lanes(thread / WARP_SIZE) >> (thread % WARP_SIZE) & 1 == 1
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let warps = (0..).zip(&self.warps).filter(|&(_, &lanes)| lanes != 0);
        warps.flat_map(|(warp, &lanes)| {
            (0..WARP_SIZE)
                .filter(move |lane| lanes >> lane & 1 == 1)
                .map(move |lane| warp * WARP_SIZE + lane)
        })
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.warps.iter().map(|lanes| lanes.count_ones() as usize).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.warps.iter().all(|&lanes| lanes == 0)
    }

    /// Whether no unknown condition may hold back a part of a warp, so that all of its lanes in the
    /// set get there if any does. A function is taken to be called by whole warps.
    pub fn is_exact(&self) -> bool {
        self.is_exact[Across::Warp as usize]
    }
}

impl fmt::Debug for ThreadSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
