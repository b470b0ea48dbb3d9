//! The order in which an analysis takes the steps of a function, until nothing changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Flow;
use super::body::Body;
use super::ssa::{Ssa, Step};

/// Hands out every step once, and again whenever it is woken.
pub(super) struct Worklist<'a> {
    body: &'a Body,
    ssa: &'a Ssa,
    /// For each version, whether a merge has read it. On the first pass, only those can be early.
    is_merged: Vec<bool>,
    /// The first place that has not been handed out yet.
    fresh: u32,
    /// The woken places go in sweeps, which lets the merges of a loop change together, and reads
    /// memory in order. These are the rest of this sweep, from its end.
    sweep: Vec<u32>,
    /// Those that have joined it since it began, after the place that it has come to.
    joined: BinaryHeap<Reverse<u32>>,
    place: u32,
    next_sweep: Vec<u32>,
    is_woken: Vec<bool>,
}

impl<'a> Worklist<'a> {
    pub(super) fn new(flow: &'a Flow) -> Worklist<'a> {
        let (body, ssa) = (&flow.body, flow.ssa());
        let (is_merged, is_woken) = (vec![false; ssa.len()], vec![false; ssa.steps.len()]);
        let (sweep, joined, next_sweep) = Default::default();
        Worklist {
            body,
            ssa,
            is_merged,
            fresh: 0,
            sweep,
            joined,
            place: u32::MAX,
            next_sweep,
            is_woken,
        }
    }

    pub(super) fn next(&mut self) -> Option<Step> {
        if let Some(&step) = self.ssa.steps.get(self.fresh as usize) {
            if let Step::Merge(merge) = step {
                self.ssa.merged[merge].iter().for_each(|&it| self.is_merged[it as usize] = true);
            }
            self.fresh += 1;
            return Some(step);
        }
        self.fresh = u32::MAX;
        if self.sweep.is_empty() && self.joined.is_empty() {
            std::mem::swap(&mut self.sweep, &mut self.next_sweep);
            self.sweep.sort_unstable_by_key(|&place| Reverse(place));
        }
        let is_first = |place: &mut u32| self.joined.peek().is_none_or(|other| *place < other.0);
        self.place = self.sweep.pop_if(is_first).or_else(|| Some(self.joined.pop()?.0))?;
        self.is_woken[self.place as usize] = false;
        Some(self.ssa.steps[self.place as usize])
    }

    pub(super) fn wake(&mut self, place: u32) {
        if place < self.fresh && !std::mem::replace(&mut self.is_woken[place as usize], true) {
            match place > self.place {
                true => self.joined.push(Reverse(place)),
                false => self.next_sweep.push(place),
            }
        }
    }

    pub(super) fn wake_readers(&mut self, version: u32) {
        if self.fresh == u32::MAX || self.is_merged[version as usize] {
            self.ssa.readers(self.body)[version].iter().for_each(|&place| self.wake(place));
        }
    }
}
