//! Cuts a function into basic blocks.

use ptxkit_ast::effects::Control;
use ptxkit_ast::view::{Instruction, Statement};
use ptxkit_syntax::TextRange;
use rustc_hash::FxHashMap;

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

/// A block whose successors are still labels.
#[derive(Default)]
struct Unlinked {
    block: BasicBlock,
    targets: Vec<SymbolId>,
    /// Whether its last instruction never lets a thread run on.
    always_leaves: bool,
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
        let (names, function) = (self.names(), self.function_node());
        let Some(body) = function.as_ref().and_then(|function| function.view().body()) else {
            return Vec::new();
        };
        let jumps =
            names.references_in(body.range()).iter().filter(|name| name.usage != Usage::Debug);
        let labels = jumps.map(|name| names.symbol(name.symbol)).filter(is_label);
        let targeted: FxHashMap<_, _> =
            labels.map(|label| (label.declaration().statement, label.id())).collect();
        let (mut blocks, mut is_open) = (Vec::<Unlinked>::new(), false);
        for statement in body.descendants::<Statement>() {
            let label = targeted.get(&statement.range()).copied();
            let instruction = statement.cast::<Instruction>();
            if label.is_none() && instruction.is_none() {
                continue;
            }
            let is_begun = blocks.last().is_some_and(|last| !last.block.instructions.is_empty());
            if !std::mem::replace(&mut is_open, true) || label.is_some() && is_begun {
                blocks.push(Unlinked::default());
            }
            let Some(last) = blocks.last_mut() else { continue };
            last.block.labels.extend(label);
            let Some(instruction) = instruction else { continue };
            last.block.instructions.push(instruction.range());
            if let Some(targets) = names.transfer(instruction) {
                last.block.can_exit = targets.is_empty();
                (last.targets, last.always_leaves) = (targets, instruction.guard().is_none());
                is_open = false;
            }
        }
        link(blocks)
    }
}

/// Whether a thread that comes to `instruction` may go on to what follows it.
pub fn runs_on(names: &Names, instruction: Instruction<'_>) -> bool {
    instruction.guard().is_some() || names.transfer(instruction).is_none()
}

fn is_label(symbol: &Symbol<'_>) -> bool {
    symbol.kind() == SymbolKind::Label
}

impl Names {
    /// Where an instruction sends control: to labels, or if there are none, out of the function.
    fn transfer(&self, instruction: Instruction<'_>) -> Option<Vec<SymbolId>> {
        let named = |range| self.references_in(range).iter().map(|name| self.symbol(name.symbol));
        let range = instruction.range();
        match instruction.effects().control {
            Control::Branch => {
                let list = named(range).find(|symbol| symbol.kind() == SymbolKind::BranchTargets);
                let targets = named(list.map_or(range, |list| list.declaration().statement));
                Some(targets.filter(is_label).map(Symbol::id).collect())
            }
            Control::Return | Control::Exit | Control::Abort => Some(Vec::new()),
            Control::Call => named(range).any(Symbol::is_noreturn).then(Vec::new),
            _ => None,
        }
    }
}

fn link(blocks: Vec<Unlinked>) -> Vec<BasicBlock> {
    let numbered = blocks.iter().enumerate();
    let starts = numbered
        .flat_map(|(index, each)| each.block.labels.iter().map(move |&label| (label, index)));
    let (starts, len): (FxHashMap<_, _>, _) = (starts.collect(), blocks.len());
    let linked = blocks.into_iter().zip(1..).map(
        |(Unlinked { mut block, targets, always_leaves }, next)| {
            let targets = targets.iter().filter_map(|label| starts.get(label).copied());
            block.successors =
                targets.chain((!always_leaves && next < len).then_some(next)).collect();
            block.successors.sort_unstable();
            block.successors.dedup();
            block.can_exit |= !always_leaves && next == len;
            block
        },
    );
    linked.collect()
}
