//! The merges where threads that a branch has parted may meet with different versions.

use std::collections::VecDeque;

use super::Flow;
use super::graph::NONE;
use super::worklist::Worklist;

/// The most blocks between a branch and its post-dominator that are looked at one by one.
const MAX_REGION: usize = 512;

pub(super) struct Joins {
    /// For each merge.
    pub(super) is_split: Vec<bool>,
    /// For each block, the last branch whose region it was in.
    region_of: Vec<u32>,
    /// For each block, whether its region is known to be too large. So is any that holds it.
    is_vast: Vec<bool>,
    /// For each block, whether its whole iterated frontier is split.
    is_done: Vec<bool>,
}

impl Joins {
    pub(super) fn new(flow: &Flow) -> Joins {
        let (is_split, len) = (vec![false; flow.ssa().merge_places.len()], flow.body.blocks.len());
        Joins {
            is_split,
            region_of: vec![NONE; len],
            is_vast: vec![false; len],
            is_done: vec![false; len],
        }
    }

    pub(super) fn split_at(&mut self, flow: &Flow, fork: u32, worklist: &mut Worklist<'_>) {
        if flow.body.graph.successors[fork].len() < 2 || !flow.body.graph.search.reaches(fork) {
            return;
        }
        let ssa = flow.ssa();
        for block in
            self.nearby_joins(flow, fork).unwrap_or_else(|| self.iterated_frontier(flow, fork))
        {
            for &merge in &ssa.merges[block] {
                if !std::mem::replace(&mut self.is_split[merge as usize], true) {
                    worklist.wake(ssa.merge_places[merge as usize]);
                }
            }
        }
    }

    /// The blocks up to the post-dominator, without those that only one way of the branch leads to.
    fn nearby_joins(&mut self, flow: &Flow, fork: u32) -> Option<Vec<u32>> {
        let (graph, meeting) = (&flow.body.graph, flow.post_dominators().immediate(fork));
        let ways = &graph.successors[fork];
        let (mut pending, mut region) = (VecDeque::from([fork]), Vec::new());
        while let Some(block) = pending.pop_front() {
            let next = &graph.successors[block];
            if self.is_vast[block as usize] || region.len().max(next.len()) > MAX_REGION {
                self.is_vast[fork as usize] = true;
                return None;
            }
            for &block in next {
                if std::mem::replace(&mut self.region_of[block as usize], fork) != fork {
                    region.push(block);
                    pending.extend(Some(block).filter(|_| Some(block) != meeting));
                }
            }
        }
        let owns = |way: u32, block| {
            graph.predecessors[way] == [fork] && flow.dominators().dominates(way, block)
        };
        region.retain(|&block| Some(block) == meeting || !ways.iter().any(|&way| owns(way, block)));
        Some(region)
    }

    /// It has all joins, and more beyond the post-dominator. No block is given twice.
    fn iterated_frontier(&mut self, flow: &Flow, fork: u32) -> Vec<u32> {
        let (mut pending, mut found) = (flow.body.graph.successors[fork].to_vec(), Vec::new());
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut self.is_done[block as usize], true) {
                found.push(block);
                pending.extend(&flow.frontiers()[block]);
            }
        }
        found
    }
}
