//! A function with dense numbers for its instructions, registers and blocks. Every analysis reads
//! this.

use std::ops::Range;

use ptxkit_ast::effects::Effects;
use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view::{self, View};
use ptxkit_syntax::green::{GreenNode, Node};
use ptxkit_syntax::{TextRange, TextSize};
use smol_str::SmolStr;

use super::Exit;
use super::graph::Graph;
use super::lists::Lists;
use super::shape::BlockShape;
use crate::{Storage, SymbolId, SymbolKind};

/// The number of the carry flag among the registers.
pub(super) const CARRY: u32 = 0;

#[derive(Debug)]
pub(super) struct Body {
    pub(super) is_kernel: bool,
    pub(super) shape: BlockShape,
    pub(super) instructions: Vec<InstructionData>,
    /// Those of each instruction, in order.
    pub(super) mentions: Vec<Mention>,
    pub(super) registers: Vec<RegisterData>,
    pub(super) symbols: Vec<SymbolData>,
    /// The registers that a caller sees.
    pub(super) returned: Vec<u32>,
    /// Its own parameters, which nothing can write. They are sorted.
    pub(super) fixed_parameters: Vec<SymbolId>,
    pub(super) blocks: Vec<BlockData>,
    /// For each block, the symbols of its labels.
    pub(super) labels: Lists,
    pub(super) graph: Graph,
}

#[derive(Debug)]
pub(super) struct InstructionData {
    pub(super) node: GreenNode,
    pub(super) start: TextSize,
    pub(super) effects: &'static Effects,
    pub(super) kind: InstructionKind,
    /// If so, its first mention is the predicate.
    pub(super) is_guarded: bool,
    pub(super) is_guard_negated: bool,
    pub(super) mentions: Range<u32>,
    pub(super) block: u32,
}

/// A name in an instruction, or a register that it touches without naming it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mention {
    /// Where the name starts; [`Mention::IMPLIED`] without one.
    pub(super) start: TextSize,
    /// A register, or if it is neither used nor defined, a symbol.
    pub(super) target: u32,
    pub(super) uses: bool,
    pub(super) defines: bool,
    /// Whether nothing of the old value can remain.
    pub(super) overwrites: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct RegisterData {
    pub(super) symbol: u32,
    pub(super) member: Option<u32>,
}

/// What the analyses need of a declaration. The carry flag and undeclared names have none.
#[derive(Debug)]
pub(super) struct SymbolData {
    pub(super) id: Option<SymbolId>,
    pub(super) name: SmolStr,
    pub(super) kind: SymbolKind,
    pub(super) storage: Option<Storage>,
}

#[derive(Debug)]
pub(super) struct BlockData {
    pub(super) instructions: Range<u32>,
    pub(super) exit: Option<Exit>,
    /// Whether the block after it is also a target of its branch.
    pub(super) branches_to_next: bool,
}

impl Mention {
    pub(super) const IMPLIED: TextSize = TextSize::new(u32::MAX);

    pub(super) fn is_register(self) -> bool {
        self.uses || self.defines
    }

    pub(super) fn may_keep(self) -> bool {
        self.defines && !self.overwrites
    }
}

impl InstructionData {
    pub(super) fn view(&self) -> view::Instruction<'_> {
        let node = Node::new(&self.node, self.start);
        view::Instruction::from_syntax(node).expect("it was made from an instruction")
    }

    pub(super) fn range(&self) -> TextRange {
        TextRange::at(self.start, self.node.text_len())
    }
}

impl Body {
    pub(super) fn instruction(&self, index: u32) -> &InstructionData {
        &self.instructions[index as usize]
    }

    pub(super) fn block(&self, index: u32) -> &BlockData {
        &self.blocks[index as usize]
    }

    pub(super) fn mentions_of(&self, instruction: u32) -> &[Mention] {
        let Range { start, end } = self.instruction(instruction).mentions;
        &self.mentions[start as usize..end as usize]
    }

    /// The mentions of an instruction after their numbers.
    pub(super) fn numbered_mentions(
        &self,
        instruction: u32,
    ) -> impl DoubleEndedIterator<Item = (u32, Mention)> + Clone {
        let numbers = self.instruction(instruction).mentions.clone();
        numbers.map(|number| (number, self.mentions[number as usize]))
    }

    /// The number of the mention that a name in `instruction` is.
    pub(super) fn mention_at(&self, instruction: u32, name: view::NameRef<'_>) -> Option<u32> {
        let mentions = self.mentions_of(instruction);
        let found = mentions.binary_search_by_key(&name.range().start(), |it| it.start).ok()?;
        Some(self.instruction(instruction).mentions.start + found as u32)
    }

    /// As `mov.b64 {a, a}, b` does, which leaves open what `a` then holds.
    pub(super) fn defines_twice(&self, instruction: u32, register: u32) -> bool {
        let mut own =
            self.mentions_of(instruction).iter().filter(|it| it.defines && it.target == register);
        own.nth(1).is_some()
    }

    pub(super) fn instruction_of(&self, mention: u32) -> u32 {
        self.instructions.partition_point(|it| it.mentions.end <= mention) as u32
    }

    pub(super) fn symbol_of(&self, register: u32) -> &SymbolData {
        &self.symbols[self.registers[register as usize].symbol as usize]
    }

    /// Of all lanes together. An undeclared register has no width.
    pub(super) fn bits(&self, register: u32) -> Option<u32> {
        if register == CARRY {
            return Some(1);
        }
        let storage = self.symbol_of(register).storage?;
        Some(storage.ty().scalar()?.bits() * storage.lanes())
    }
}
