//! Cuts a function into basic blocks while it is lowered, and links them.

use ptxkit_ast::effects::Control;
use ptxkit_ast::view::{Instruction, Statement};
use ptxkit_syntax::TextSize;
use rustc_hash::FxHashMap;

use super::Exit;
use super::body::{BlockData, InstructionData};
use super::graph::Graph;
use super::lists::Lists;
use super::lower::Lowering;
use crate::{Names, Reference, Symbol, SymbolId, SymbolKind, Usage};

pub(super) struct Cutter<'n> {
    names: &'n Names,
    /// The labels that something other than debug information names, by where they start.
    targeted: FxHashMap<TextSize, SymbolId>,
    blocks: Vec<BlockData>,
    /// Whether the last block takes more instructions.
    is_open: bool,
    labels: Vec<(u32, SymbolId)>,
    jumps: Vec<(u32, SymbolId)>,
    /// For each block, whether a thread can go on to what follows it.
    runs_on: Vec<bool>,
}

/// Where an instruction sends control, other than to the next one.
#[derive(Default)]
struct Transfer {
    labels: Vec<SymbolId>,
    exit: Option<Exit>,
}

impl<'n> Cutter<'n> {
    pub(super) fn new(names: &'n Names, references: &[Reference]) -> Cutter<'n> {
        let jumps = references.iter().filter(|it| it.member.is_none() && it.usage != Usage::Debug);
        let labels = jumps.map(|name| names.symbol(name.symbol)).filter(is_label);
        let targeted = labels.map(|it| (it.declaration().statement.start(), it.id())).collect();
        let (blocks, labels, jumps, runs_on) = Default::default();
        Cutter { names, targeted, blocks, is_open: false, labels, jumps, runs_on }
    }

    /// Takes a statement that is no instruction. `next` is the number of the next instruction.
    pub(super) fn pass(&mut self, statement: Statement<'_>, next: usize) {
        if let Statement::Label(label) = statement
            && let Some(&label) = self.targeted.get(&label.range().start())
        {
            self.is_open &= self.blocks.last().is_some_and(|last| last.instructions.is_empty());
            let block = self.open(next);
            self.labels.push((block, label));
        }
    }

    /// The block that the instruction with the number `next` belongs to.
    pub(super) fn open(&mut self, next: usize) -> u32 {
        if !std::mem::replace(&mut self.is_open, true) {
            let instructions = next as u32..next as u32;
            self.blocks.push(BlockData { instructions, exit: None, branches_to_next: false });
            self.runs_on.push(true);
        }
        self.blocks.len() as u32 - 1
    }

    /// Takes an instruction, which is the last of those `lowered`.
    pub(super) fn close(&mut self, instruction: Instruction<'_>, lowered: &[InstructionData]) {
        let (Some(block), Some(data)) = (self.blocks.last_mut(), lowered.last()) else { return };
        block.instructions.end += 1;
        if data.effects.control == Control::Next && data.effects.is_known {
            return;
        }
        if let Some(Transfer { labels, exit }) = transfer(self.names, instruction) {
            (block.exit, self.is_open) = (exit, false);
            self.jumps.extend(labels.into_iter().map(|label| (data.block, label)));
            self.runs_on[data.block as usize] = may_stay(instruction);
        }
    }

    pub(super) fn finish(mut self, lowering: &mut Lowering<'_>) -> (Vec<BlockData>, Lists, Graph) {
        let starts: FxHashMap<_, _> =
            self.labels.iter().map(|&(block, label)| (label, block)).collect();
        let jumps =
            self.jumps.iter().filter_map(|(from, label)| Some((*from, *starts.get(label)?)));
        let mut edges: Vec<_> = jumps.collect();
        for &(from, _) in edges.iter().filter(|&&(from, to)| to == from + 1) {
            self.blocks[from as usize].branches_to_next = true;
        }
        let len = self.blocks.len();
        edges.extend(
            (1..len as u32).map(|to| (to - 1, to)).filter(|&(from, _)| self.runs_on[from as usize]),
        );
        edges.sort_unstable();
        edges.dedup();
        if let (Some(last), Some(true)) = (self.blocks.last_mut(), self.runs_on.last()) {
            last.exit = Some(Exit::End);
        }
        let labels: Vec<_> =
            self.labels.iter().map(|&(block, id)| (block, lowering.symbol(id))).collect();
        (self.blocks, Lists::new(len, &labels), Graph::new(len, 0, &edges))
    }
}

/// Whether a thread that comes to `instruction` may go on to what follows it.
pub fn runs_on(names: &Names, instruction: Instruction<'_>) -> bool {
    may_stay(instruction) || transfer(names, instruction).is_none()
}

fn may_stay(instruction: Instruction<'_>) -> bool {
    instruction.guard().is_some() || instruction.effects().control == Control::Next
}

fn transfer(names: &Names, instruction: Instruction<'_>) -> Option<Transfer> {
    let named = |range| names.references_in(range).iter().map(|name| names.symbol(name.symbol));
    let (range, effects) = (instruction.range(), instruction.effects());
    let labels = || {
        let list = named(range).find(|symbol| symbol.kind() == SymbolKind::BranchTargets);
        let targets = named(list.map_or(range, |list| list.declaration().statement));
        targets.filter(is_label).map(Symbol::id).collect::<Vec<_>>()
    };
    let leaves = |exit| Some(Transfer { exit: Some(exit), ..Transfer::default() });
    match effects.control {
        Control::Branch => {
            let labels = labels();
            Some(Transfer { exit: labels.is_empty().then_some(Exit::Unknown), labels })
        }
        Control::Return => leaves(Exit::Return),
        Control::Exit => leaves(Exit::Thread),
        Control::Abort => leaves(Exit::Abort),
        Control::Call if named(range).any(Symbol::is_noreturn) => leaves(Exit::NoReturn),
        // An instruction from a later ISA may branch to a label that it names.
        Control::Next if !effects.is_known => {
            Some(Transfer { labels: labels(), exit: None }).filter(|it| !it.labels.is_empty())
        }
        _ => None,
    }
}

fn is_label(symbol: &Symbol<'_>) -> bool {
    symbol.kind() == SymbolKind::Label
}
