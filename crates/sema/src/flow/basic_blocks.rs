//! The basic blocks of a function as plain data.

use ptxkit_syntax::TextRange;

use super::{Block, Instruction};
use crate::{Symbol, SymbolId};

/// A run of instructions that is entered only at its start and left only at its end.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BasicBlock {
    /// The labels at its start that branches go to.
    pub labels: Vec<SymbolId>,
    /// Its instructions. Only labels at the very end of a body make a block without any.
    pub instructions: Vec<TextRange>,
    /// The indices of the blocks that can run next, in ascending order.
    pub successors: Vec<usize>,
    /// Whether control can leave the function at its end.
    pub can_exit: bool,
}

impl Symbol<'_> {
    /// The basic blocks of a function, in the order of the text; the first is its entry.
    /// [`Symbol::flow`] tells more about them.
    ///
    /// ```
    /// let text = ".entry k() { .reg .pred p; again: @p bra again; ret; }";
    /// let names = ptxkit::names::Names::new(&ptxkit::parse(text));
    /// let blocks = names.top_level("k").unwrap().basic_blocks();
    /// assert_eq!(blocks[0].successors, [0, 1]);
    /// assert!(blocks[1].can_exit);
    /// ```
    pub fn basic_blocks(self) -> Vec<BasicBlock> {
        let plain = |block: Block<'_>| BasicBlock {
            labels: block.labels().collect(),
            instructions: block.instructions().map(Instruction::range).collect(),
            successors: block.successors().map(Block::index).collect(),
            can_exit: block.exit().is_some(),
        };
        self.flow().blocks().map(plain).collect()
    }
}
