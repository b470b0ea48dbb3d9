//! Control flow and data flow of one function.
//!
//! `lower` makes a `Body`. Each analysis is a file over that, which [`Flow`] runs on first use, and
//! `handles` has what users hold.

mod arithmetic;
mod basic_blocks;
mod bit_set;
mod bits;
mod blocks;
mod body;
mod calls;
mod graph;
mod handles;
mod joins;
mod lists;
mod liveness;
mod lower;
mod shape;
mod slices;
mod ssa;
mod terms;
mod thread_set;
mod threads;
mod value;
mod values;
mod variance;
mod worklist;

use std::fmt;
use std::sync::OnceLock;

use ptxkit_syntax::TextSize;

pub use self::basic_blocks::BasicBlock;
pub use self::blocks::runs_on;
use self::body::Body;
pub use self::calls::{Call, Passed};
use self::graph::{Dominators, Graph, Loops};
pub use self::handles::{
    Across, Block, Exit, Instruction, Loop, Register, RegisterSet, Uniformity,
};
use self::lists::Lists;
use self::liveness::{Detail, Liveness};
use self::shape::WARP_SIZE;
pub use self::slices::{Definition, Dependence};
use self::ssa::Ssa;
use self::terms::Term;
pub use self::thread_set::ThreadSet;
pub use self::value::{Base, Value};
use self::values::Values;
use self::variance::Variance;
use crate::Symbol;

/// The control flow and data flow of one function. Each analysis runs on first use.
///
/// ```
/// let text = ".entry k() { .reg .u32 a, b; mov.u32 a, 6; mul.lo.u32 b, a, 7; ret; }";
/// let names = ptxkit::names::Names::new(&ptxkit::parse(text));
/// let flow = names.top_level("k").unwrap().flow();
/// let multiply = flow.instructions().nth(1).unwrap();
/// let b = multiply.defines().next().unwrap();
/// assert_eq!(multiply.value_after(b).constant(), Some(42));
/// assert!(!multiply.live_after().contains(b));
/// ```
pub struct Flow {
    body: Body,
    analyses: Analyses,
}

#[derive(Default)]
struct Analyses {
    dominators: OnceLock<Dominators>,
    frontiers: OnceLock<Lists>,
    reversed: OnceLock<Graph>,
    post_dominators: OnceLock<Dominators>,
    controllers: OnceLock<Lists>,
    loops: OnceLock<Loops>,
    liveness: OnceLock<Liveness>,
    detail: OnceLock<Detail>,
    ssa: OnceLock<Ssa>,
    passings: OnceLock<Lists>,
    values: OnceLock<Values>,
    looks_one_dimensional: OnceLock<bool>,
    variance: [OnceLock<Variance>; 2],
    arrivals: OnceLock<Vec<ThreadSet>>,
}

impl Symbol<'_> {
    /// The flow of a function. That of any other symbol is empty.
    pub fn flow(self) -> Flow {
        Flow { body: lower::lower(self), analyses: Analyses::default() }
    }
}

impl Flow {
    /// In the order of the text.
    pub fn instructions(&self) -> impl Sequence<Instruction<'_>> {
        (0..self.body.instructions.len() as u32).map(|index| Instruction::new(self, index))
    }

    /// The instruction with this [index](Instruction::index).
    pub fn instruction(&self, index: usize) -> Option<Instruction<'_>> {
        (index < self.body.instructions.len()).then(|| Instruction::new(self, index as u32))
    }

    /// The instruction whose text has this offset.
    pub fn instruction_at(&self, offset: TextSize) -> Option<Instruction<'_>> {
        let index = self.body.instructions.partition_point(|it| it.range().end() <= offset);
        self.instruction(index).filter(|instruction| instruction.range().contains(offset))
    }

    /// In the order of the text. The first is the entry.
    pub fn blocks(&self) -> impl Sequence<Block<'_>> {
        (0..self.body.blocks.len() as u32).map(|index| Block::new(self, index))
    }

    /// The block with this [index](Block::index).
    pub fn block(&self, index: usize) -> Option<Block<'_>> {
        (index < self.body.blocks.len()).then(|| Block::new(self, index as u32))
    }

    /// The blocks that can run, each before its successors except along a cycle.
    pub fn reverse_postorder(&self) -> impl Sequence<Block<'_>> {
        self.body.graph.search.postorder.iter().rev().map(|&index| Block::new(self, index))
    }

    /// Each before those inside it.
    pub fn loops(&self) -> impl Iterator<Item = Loop<'_>> + Clone {
        self.loop_forest().headers().map(|header| Loop::new(self, header))
    }

    /// The carry flag, and then all that the function touches.
    pub fn registers(&self) -> impl Sequence<Register<'_>> {
        (0..self.body.registers.len() as u32).map(|index| Register::new(self, index))
    }

    /// The register with this [index](Register::index).
    pub fn register(&self, index: usize) -> Option<Register<'_>> {
        (index < self.body.registers.len()).then(|| Register::new(self, index as u32))
    }

    /// The size of the block, if `.reqntid` tells it.
    pub fn required_threads(&self) -> Option<u32> {
        self.body.shape.required.map(shape::count)
    }

    /// The greatest size of the block that the function's directives allow.
    pub fn most_threads(&self) -> u32 {
        self.body.shape.most_threads()
    }

    /// How many threads the analyses follow one by one: all of `.reqntid`. Without it they take the
    /// block to have one whole warp along x, or two threads if the function speaks of other axes.
    pub fn known_threads(&self) -> u32 {
        shape::count(self.known_extents())
    }

    fn known_extents(&self) -> [u32; 3] {
        let assumed = || if self.looks_one_dimensional() { WARP_SIZE } else { 2 };
        self.body.shape.required.unwrap_or_else(|| [assumed().min(self.most_threads()), 1, 1])
    }

    fn looks_one_dimensional(&self) -> bool {
        *self
            .analyses
            .looks_one_dimensional
            .get_or_init(|| shape::looks_one_dimensional(&self.body))
    }

    fn dominators(&self) -> &Dominators {
        self.analyses.dominators.get_or_init(|| Dominators::new(&self.body.graph))
    }

    fn frontiers(&self) -> &Lists {
        self.analyses.frontiers.get_or_init(|| self.dominators().frontiers(&self.body.graph, true))
    }

    fn reversed(&self) -> &Graph {
        let exits = (0..).zip(&self.body.blocks).filter(|(_, block)| block.exit.is_some());
        self.analyses.reversed.get_or_init(|| self.body.graph.reversed(exits.map(|(it, _)| it)))
    }

    fn post_dominators(&self) -> &Dominators {
        self.analyses.post_dominators.get_or_init(|| Dominators::new(self.reversed()))
    }

    /// For each block, those whose last instruction decides whether it runs.
    fn controllers(&self) -> &Lists {
        self.analyses
            .controllers
            .get_or_init(|| self.post_dominators().frontiers(self.reversed(), false))
    }

    fn loop_forest(&self) -> &Loops {
        self.analyses.loops.get_or_init(|| Loops::new(&self.body.graph))
    }

    fn liveness(&self) -> &Liveness {
        self.analyses.liveness.get_or_init(|| Liveness::new(&self.body))
    }

    fn detail(&self) -> &Detail {
        self.analyses.detail.get_or_init(|| Detail::new(&self.body, self.liveness()))
    }

    fn ssa(&self) -> &Ssa {
        self.analyses.ssa.get_or_init(|| Ssa::new(self))
    }

    fn passings(&self) -> &Lists {
        self.analyses.passings.get_or_init(|| calls::passings(&self.body))
    }

    fn values(&self) -> &Values {
        self.analyses.values.get_or_init(|| Values::new(self))
    }

    fn value_of_term(&self, term: Term) -> Value {
        values::of_term(
            &self.body,
            term,
            |it| self.values().of_version(it),
            |it| self.ssa().incoming[it as usize],
        )
    }

    fn variance(&self, across: Across) -> &Variance {
        self.analyses.variance[across as usize].get_or_init(|| Variance::new(self, across))
    }

    fn arrivals(&self) -> &[ThreadSet] {
        self.analyses.arrivals.get_or_init(|| threads::arrivals(self))
    }
}

impl fmt::Debug for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flow").field("blocks", &self.blocks().len()).finish_non_exhaustive()
    }
}

/// An iterator that knows its length, runs both ways and is cheap to copy.
pub trait Sequence<T>: ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone {}

impl<T, I: ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone> Sequence<T> for I {}
