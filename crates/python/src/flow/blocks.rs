//! Basic blocks and loops.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ptxkit::flow::{self, Exit};
use pyo3::prelude::*;

use super::Flow;
use super::registers::Point;
use crate::records::Object;

/// A run of instructions that is entered only at its start and left only at its end.
#[pyclass(module = "ptxkit", frozen, eq, hash)]
#[derive(Clone)]
pub(crate) struct Block {
    flow: Flow,
    /// Its place in `Flow.blocks`.
    #[pyo3(get)]
    index: usize,
}

/// Blocks that can all reach each other.
#[pyclass(module = "ptxkit", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Loop {
    /// Where it is entered; of an irreducible loop, one such block.
    #[pyo3(get)]
    header: Block,
}

impl PartialEq for Block {
    fn eq(&self, other: &Block) -> bool {
        self.get() == other.get()
    }
}

impl Hash for Block {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Arc::as_ptr(&self.flow.flow), self.index).hash(state);
    }
}

impl Flow {
    pub(super) fn block_list<'f>(
        &self,
        blocks: impl Iterator<Item = flow::Block<'f>>,
    ) -> Vec<Block> {
        blocks.map(|block| Block::new(self, block)).collect()
    }
}

impl Block {
    pub(super) fn new(flow: &Flow, block: flow::Block<'_>) -> Block {
        Block { flow: flow.clone(), index: block.index() }
    }

    pub(crate) fn get(&self) -> flow::Block<'_> {
        self.flow.flow.block(self.index).expect("it came from this flow")
    }
}

#[pymethods]
impl Block {
    /// Only labels at the very end of a function make a block without any.
    #[getter]
    fn instructions<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.flow.nodes(py, self.get().instructions())
    }

    /// The names of the labels at its start that branches go to.
    #[getter]
    fn labels(&self, py: Python<'_>) -> Vec<&str> {
        self.get().labels().map(|id| self.flow.document.names(py).symbol(id).name()).collect()
    }

    /// The blocks that can run next.
    #[getter]
    fn successors(&self) -> Vec<Block> {
        self.flow.block_list(self.get().successors())
    }

    /// The blocks that can run just before.
    #[getter]
    fn predecessors(&self) -> Vec<Block> {
        self.flow.block_list(self.get().predecessors())
    }

    /// How control can leave the function at its end: "return", "end" by the closing brace,
    /// "thread" by `exit`, "abort" by `trap`, "no_return" by such a call, or "unknown".
    #[getter]
    fn exit(&self) -> Option<&'static str> {
        self.get().exit().map(Exit::name)
    }

    /// Whether a path leads to it from the entry.
    #[getter]
    fn is_reachable(&self) -> bool {
        self.get().is_reachable()
    }

    /// The nearest other block that every path from the entry to it goes through.
    #[getter]
    fn immediate_dominator(&self) -> Option<Block> {
        Some(Block::new(&self.flow, self.get().immediate_dominator()?))
    }

    /// The nearest other block that every way out of the function goes through.
    #[getter]
    fn immediate_post_dominator(&self) -> Option<Block> {
        Some(Block::new(&self.flow, self.get().immediate_post_dominator()?))
    }

    /// Whether `other` is reachable, but only through this block, which may be `other` itself.
    fn dominates(&self, other: &Block) -> bool {
        self.get().dominates(other.get())
    }

    /// Whether every way out from `other` goes through this block, which may be `other` itself.
    fn post_dominates(&self, other: &Block) -> bool {
        self.get().post_dominates(other.get())
    }

    /// The blocks whose last instructions decide whether it runs.
    #[getter]
    fn controllers(&self) -> Vec<Block> {
        self.flow.block_list(self.get().controllers())
    }

    /// The innermost loop that it is in.
    #[getter]
    fn innermost_loop(&self) -> Option<Loop> {
        Some(Loop::new(&self.flow, self.get().innermost_loop()?))
    }

    /// The registers that may be read, from its start on, before they are overwritten.
    #[getter]
    fn live_in<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.flow.live_set(py, Point::Start(self.index))
    }

    /// Likewise from its end on.
    #[getter]
    fn live_out<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.flow.live_set(py, Point::End(self.index))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let labels: String = self.labels(py).iter().flat_map(|label| [" ", label]).collect();
        format!("<Block {}{labels}>", self.index)
    }
}

impl Loop {
    pub(super) fn new(flow: &Flow, own: flow::Loop<'_>) -> Loop {
        Loop { header: Block::new(flow, own.header()) }
    }

    fn get(&self) -> flow::Loop<'_> {
        self.header.get().innermost_loop().expect("a header is in its loop")
    }
}

#[pymethods]
impl Loop {
    /// With those of the loops inside it. The header comes first.
    #[getter]
    fn blocks(&self) -> Vec<Block> {
        self.header.flow.block_list(self.get().blocks())
    }

    /// The loop round it.
    #[getter]
    fn parent(&self) -> Option<Loop> {
        Some(Loop::new(&self.header.flow, self.get().parent()?))
    }

    /// 1 for a loop that is in no other.
    #[getter]
    fn depth(&self) -> u32 {
        self.get().depth()
    }

    /// Whether it can be entered at more than one block.
    #[getter]
    fn is_irreducible(&self) -> bool {
        self.get().is_irreducible()
    }

    /// Its blocks that go back to the header.
    #[getter]
    fn latches(&self) -> Vec<Block> {
        self.header.flow.block_list(self.get().latches())
    }

    /// Its blocks from which control can leave it.
    #[getter]
    fn exiting_blocks(&self) -> Vec<Block> {
        self.header.flow.block_list(self.get().exiting_blocks())
    }

    fn __contains__(&self, block: &Block) -> bool {
        self.get().contains(block.get())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Loop at {}>", self.header.__repr__(py))
    }
}
