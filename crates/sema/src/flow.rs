//! Cuts a function into basic blocks.

use ptxkit_ast::isa::InstructionKind;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::green::{for_each_statement, instruction_kind};
use crate::{Names, Symbol, SymbolId, SymbolKind, Usage};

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

/// How a block ends.
#[derive(Default)]
struct End {
    targets: Vec<SymbolId>,
    is_certain: bool,
}

impl Symbol<'_> {
    /// The basic blocks of a function, in the order of the text; the first is its entry.
    ///
    /// ```
    /// let text = ".entry k() { .reg .pred p; again: @p bra again; ret; }";
    /// let names = ptxkit::names::Names::new(&ptxkit::parse(text));
    /// let blocks = names.top_level("k").unwrap().basic_blocks();
    /// assert_eq!(blocks[0].successors, [0, 1]);
    /// assert!(blocks[1].can_exit);
    /// ```
    pub fn basic_blocks(self) -> Vec<BasicBlock> {
        let (names, Some(function)) = (self.names(), self.function_node()) else {
            return Vec::new();
        };
        let jumps =
            names.references_in(function.text_range()).iter().filter(|it| it.usage != Usage::Debug);
        let labels =
            jumps.map(|it| names.symbol(it.symbol)).filter(|it| it.kind() == SymbolKind::Label);
        let targeted: FxHashMap<_, _> =
            labels.map(|it| (it.declaration().statement, it.id())).collect();

        let (mut blocks, mut is_open) = (Vec::<(BasicBlock, End)>::new(), false);
        for_each_statement(Node::of(&function), &mut |statement| {
            let label = targeted.get(&statement.range()).filter(|_| statement.kind() == LABEL);
            if label.is_none() && statement.kind() != INSTRUCTION {
                return;
            }
            let is_begun = blocks.last().is_some_and(|it| !it.0.instructions.is_empty());
            if !is_open || label.is_some() && is_begun {
                blocks.push(Default::default());
            }
            let Some((block, end)) = blocks.last_mut() else { return };
            is_open = true;
            if let Some(&label) = label {
                return block.labels.push(label);
            }
            block.instructions.push(statement.range());
            if let Some(targets) = transfer(names, statement) {
                block.can_exit = targets.is_empty();
                *end = End { targets, is_certain: statement.child(GUARD).is_none() };
                is_open = false;
            }
        });
        link(blocks)
    }
}

/// Where an instruction sends control: to labels, or if there are none, out of the function.
fn transfer(names: &Names, instruction: Node<'_>) -> Option<Vec<SymbolId>> {
    let named = |range| names.references_in(range).iter().map(|it| names.symbol(it.symbol));
    let labels =
        |range| named(range).filter(|it| it.kind() == SymbolKind::Label).map(Symbol::id).collect();
    let range = instruction.range();
    match instruction_kind(names.parse().text(), instruction) {
        InstructionKind::Bra => Some(labels(range)),
        InstructionKind::BrxIdx => {
            let list = named(range).find(|it| it.kind() == SymbolKind::BranchTargets);
            Some(list.map(|list| labels(list.declaration().statement)).unwrap_or_default())
        }
        InstructionKind::Ret | InstructionKind::Exit | InstructionKind::Trap => Some(Vec::new()),
        InstructionKind::Call => named(range).any(Symbol::is_noreturn).then(Vec::new),
        _ => None,
    }
}

fn link(blocks: Vec<(BasicBlock, End)>) -> Vec<BasicBlock> {
    let starts = blocks
        .iter()
        .enumerate()
        .flat_map(|(index, it)| it.0.labels.iter().map(move |&label| (label, index)));
    let (starts, len): (FxHashMap<_, _>, _) = (starts.collect(), blocks.len());
    let linked = blocks.into_iter().zip(1..).map(|((mut block, end), next)| {
        let targets = end.targets.iter().filter_map(|label| starts.get(label).copied());
        let falls_into = (!end.is_certain && next < len).then_some(next);
        block.successors =
            targets.chain(falls_into).collect::<FxHashSet<_>>().into_iter().collect();
        block.successors.sort_unstable();
        block.can_exit |= !end.is_certain && next == len;
        block
    });
    linked.collect()
}
