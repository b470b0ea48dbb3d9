//! Joins blocks into fewer nodes, without hiding a loop or a way out of one.

use ptxkit::flow::{Block, Flow};

/// Blocks of one loop that control enters at the first only.
pub(super) struct Region<'f> {
    pub(super) blocks: Vec<Block<'f>>,
    /// The edges that leave it, or go back to its first block.
    pub(super) edges: Vec<(Block<'f>, Block<'f>)>,
}

/// Joins the blocks that only ever follow one another, and with `folds_branches` those of an `if`.
pub(super) fn regions(flow: &Flow, folds_branches: bool) -> Vec<Region<'_>> {
    let edges = |from| Vec::from_iter(Block::successors(from).map(|to| (from, to)));
    let mut joiner = Joiner {
        edges: flow.blocks().map(edges).collect(),
        entries: flow
            .blocks()
            .map(|own| own.predecessors().len() + usize::from(own.index() == 0))
            .collect(),
        owners: flow.blocks().map(Block::index).collect(),
        exits: flow.blocks().map(|own| own.exit().is_some()).collect(),
    };
    // What is inside an `if` comes first.
    for head in flow.reverse_postorder().rev() {
        while joiner.take_follower(head) || folds_branches && joiner.take_arms(head) {}
    }
    let Joiner { edges, mut owners, .. } = joiner;
    flow.reverse_postorder().for_each(|own| owners[own.index()] = owners[owners[own.index()]]);
    let mut all: Vec<_> =
        edges.into_iter().map(|edges| Region { blocks: Vec::new(), edges }).collect();
    let (heads, others): (Vec<_>, Vec<_>) =
        flow.blocks().partition(|own| owners[own.index()] == own.index());
    heads.into_iter().chain(others).for_each(|own| all[owners[own.index()]].blocks.push(own));
    all.retain(|region| !region.blocks.is_empty());
    all
}

/// By the index of a block, for the region that it is the first of.
struct Joiner<'f> {
    edges: Vec<Vec<(Block<'f>, Block<'f>)>>,
    /// How many edges lead to it.
    entries: Vec<usize>,
    /// The block that took it in, or itself.
    owners: Vec<usize>,
    exits: Vec<bool>,
}

impl<'f> Joiner<'f> {
    fn can_take(&self, head: Block<'f>, other: Block<'f>) -> bool {
        other != head
            && self.entries[other.index()] == 1
            && other.innermost_loop() == head.innermost_loop()
    }

    /// Returns its edges.
    fn take(&mut self, head: Block<'f>, other: Block<'f>) -> Vec<(Block<'f>, Block<'f>)> {
        self.owners[other.index()] = head.index();
        self.exits[head.index()] |= self.exits[other.index()];
        std::mem::take(&mut self.edges[other.index()])
    }

    fn take_follower(&mut self, head: Block<'f>) -> bool {
        match self.edges[head.index()][..] {
            [(_, next)] if self.can_take(head, next) && !self.exits[head.index()] => {
                self.edges[head.index()] = self.take(head, next);
                true
            }
            _ => false,
        }
    }

    /// If both ways lead to one block, at once or through one region each.
    fn take_arms(&mut self, head: Block<'f>) -> bool {
        let [(_, one), (_, other)] = self.edges[head.index()][..] else { return false };
        let end_of = |arm: Block<'f>| match self.edges[arm.index()][..] {
            [(_, next)] if self.can_take(head, arm) && !self.exits[arm.index()] => next,
            _ => arm,
        };
        let join = end_of(one);
        if join != end_of(other) || one == other {
            return false;
        }
        for arm in [one, other].into_iter().filter(|&arm| arm != join) {
            self.edges[head.index()] = self.take(head, arm);
        }
        self.entries[join.index()] -= 1;
        true
    }
}
