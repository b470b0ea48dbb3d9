//! Remembers the instructions that the verifier has found right. Those that look alike share a node,
//! and the verdict on a node rests only on what its names stand for.

use ptxkit_ast::internal::Symbol;
use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view::Instruction;
use ptxkit_syntax::green::GreenNode;

const SLOT_BITS: u32 = 11;

/// A node has one slot, and a newcomer evicts what was there.
#[derive(Debug, Default)]
pub(super) struct Verdicts {
    slots: Vec<Slot>,
}

#[derive(Debug, Clone, Default)]
struct Slot {
    /// That of the last node that came here.
    address: usize,
    /// The node is kept alive, so that no other gets its address.
    verdict: Option<(GreenNode, InstructionKind)>,
    symbols: Vec<Symbol>,
}

impl Verdicts {
    /// The kind of `instruction`, if it has been right with these `symbols`.
    #[inline]
    pub(super) fn get(
        &self,
        instruction: Instruction<'_>,
        symbols: &[Symbol],
    ) -> Option<InstructionKind> {
        let (address, index) = place(instruction);
        let slot =
            self.slots.get(index).filter(|it| it.address == address && it.symbols == symbols)?;
        slot.verdict.as_ref().map(|&(_, kind)| kind)
    }

    /// Only a node that comes again is kept, so this costs next to nothing where none is shared.
    #[inline]
    pub(super) fn insert(
        &mut self,
        instruction: Instruction<'_>,
        symbols: &[Symbol],
        kind: InstructionKind,
    ) {
        let (address, index) = place(instruction);
        if self.slots.len() <= index {
            self.slots.resize(1 << SLOT_BITS, Slot::default());
        }
        let slot = &mut self.slots[index];
        slot.verdict = (std::mem::replace(&mut slot.address, address) == address).then(|| {
            symbols.clone_into(&mut slot.symbols);
            (instruction.syntax().data().to_owned(), kind)
        });
    }
}

#[inline]
fn place(instruction: Instruction<'_>) -> (usize, usize) {
    let address = std::ptr::from_ref(instruction.syntax().data()).addr();
    (
        address,
        ((address as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - SLOT_BITS)) as usize,
    )
}
