//! Basic blocks and loops.

use super::{Instruction, RegisterSet, handle};
use crate::SymbolId;
use crate::flow::{Flow, Sequence, ThreadSet};

handle! {
    /// A run of instructions that is entered only at its start and left only at its end.
    Block
}

handle! {
    /// Blocks that can all reach each other. The loops inside it are those that remain without the
    /// edges into its header.
    Loop
}

/// How control leaves a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Exit {
    /// By `ret`.
    Return,
    /// By running into the closing brace, which also returns.
    End,
    /// By `exit`.
    Thread,
    /// By `trap`.
    Abort,
    /// By calling a `.noreturn` function.
    NoReturn,
    /// By a branch to something that is no label.
    Unknown,
}

impl Exit {
    /// Its name in JSON and in Python.
    pub fn name(self) -> &'static str {
        match self {
            Exit::Return => "return",
            Exit::End => "end",
            Exit::Thread => "thread",
            Exit::Abort => "abort",
            Exit::NoReturn => "no_return",
            Exit::Unknown => "unknown",
        }
    }
}

impl<'f> Block<'f> {
    /// Its place in [`Flow::blocks`].
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// Only labels at the very end of a function make a block without any.
    pub fn instructions(self) -> impl Sequence<Instruction<'f>> {
        let indices = self.flow.body.block(self.index).instructions.clone();
        indices.map(move |index| Instruction::new(self.flow, index))
    }

    /// The one at this place among its [instructions](Self::instructions).
    pub fn instruction(self, place: usize) -> Option<Instruction<'f>> {
        let index = self.flow.body.block(self.index).instructions.clone().nth(place)?;
        Some(Instruction::new(self.flow, index))
    }

    /// The labels at its start that branches go to.
    pub fn labels(self) -> impl Iterator<Item = SymbolId> + Clone + use<'f> {
        let body = &self.flow.body;
        body.labels[self.index].iter().filter_map(|&label| body.symbols[label as usize].id)
    }

    /// The blocks that can run next, in the order of the text.
    pub fn successors(self) -> impl Sequence<Block<'f>> {
        blocks(self.flow, &self.flow.body.graph.successors[self.index])
    }

    /// The blocks that can run just before, in the order of the text.
    pub fn predecessors(self) -> impl Sequence<Block<'f>> {
        blocks(self.flow, &self.flow.body.graph.predecessors[self.index])
    }

    /// How control can leave the function at its end.
    pub fn exit(self) -> Option<Exit> {
        self.flow.body.block(self.index).exit
    }

    /// Whether a path leads to it from the entry.
    pub fn is_reachable(self) -> bool {
        self.flow.body.graph.search.reaches(self.index)
    }

    /// The nearest other block that every path from the entry to it goes through.
    pub fn immediate_dominator(self) -> Option<Block<'f>> {
        Some(Block::new(self.flow, self.flow.dominators().immediate(self.index)?))
    }

    /// Whether `other` is reachable, but only through this block, which may be `other` itself.
    pub fn dominates(self, other: Block<'_>) -> bool {
        self.shares_flow(other) && self.flow.dominators().dominates(self.index, other.index)
    }

    /// The nearest other block that every way out of the function goes through. A loop that never
    /// ends counts as a way out.
    pub fn immediate_post_dominator(self) -> Option<Block<'f>> {
        self.flow.block(self.flow.post_dominators().immediate(self.index)? as usize)
    }

    /// Whether every way out from `other` goes through this block, which may be `other` itself.
    pub fn post_dominates(self, other: Block<'_>) -> bool {
        self.shares_flow(other) && self.flow.post_dominators().dominates(self.index, other.index)
    }

    /// The blocks whose last instructions decide whether it runs: one way from each surely leads
    /// here, and another may not.
    pub fn controllers(self) -> impl Sequence<Block<'f>> {
        blocks(self.flow, &self.flow.controllers()[self.index])
    }

    /// The innermost loop that it is in.
    pub fn innermost_loop(self) -> Option<Loop<'f>> {
        Some(Loop::new(self.flow, self.flow.loop_forest().innermost(self.index)?))
    }

    /// The registers that may be read, from its start on, before they are overwritten.
    pub fn live_in(self) -> RegisterSet<'f> {
        RegisterSet::new(self.flow, self.flow.liveness().live_in[self.index()].clone())
    }

    /// Likewise from its end on.
    pub fn live_out(self) -> RegisterSet<'f> {
        RegisterSet::new(self.flow, self.flow.liveness().live_out(&self.flow.body, self.index))
    }

    /// The threads that may get there.
    pub fn threads(self) -> ThreadSet {
        self.flow.arrivals()[self.index()]
    }

    fn shares_flow(self, other: Block<'_>) -> bool {
        std::ptr::eq(self.flow, other.flow)
    }
}

impl<'f> Loop<'f> {
    /// Where it is entered; of an irreducible loop, one such block.
    pub fn header(self) -> Block<'f> {
        Block::new(self.flow, self.index)
    }

    /// With those of the loops inside it. The header comes first.
    pub fn blocks(self) -> impl Sequence<Block<'f>> {
        blocks(self.flow, self.flow.loop_forest().nodes(self.index))
    }

    /// Whether `block` is in it, at any depth.
    pub fn contains(self, block: Block<'_>) -> bool {
        self.header().shares_flow(block)
            && self.flow.loop_forest().contains(self.index, block.index)
    }

    /// The loop round it.
    pub fn parent(self) -> Option<Loop<'f>> {
        Some(Loop::new(self.flow, self.flow.loop_forest().parent(self.index)?))
    }

    /// 1 for a loop that is in no other.
    pub fn depth(self) -> u32 {
        self.flow.loop_forest().depth(self.index)
    }

    /// Whether it can be entered at more than one block.
    pub fn is_irreducible(self) -> bool {
        self.flow.loop_forest().is_irreducible(self.index)
    }

    /// Its blocks that go back to the header.
    pub fn latches(self) -> impl Iterator<Item = Block<'f>> + Clone {
        self.header().predecessors().filter(move |&block| self.contains(block))
    }

    /// Its blocks from which control can leave it.
    pub fn exiting_blocks(self) -> impl Iterator<Item = Block<'f>> + Clone {
        let leaves = move |block: Block<'_>| block.successors().any(|next| !self.contains(next));
        self.blocks().filter(move |&block| block.exit().is_some() || leaves(block))
    }
}

fn blocks<'f>(flow: &'f Flow, indices: &'f [u32]) -> impl Sequence<Block<'f>> {
    indices.iter().map(|&index| Block::new(flow, index))
}
