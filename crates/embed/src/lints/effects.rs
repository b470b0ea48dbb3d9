//! A statement with effects that its compiler is not told of.

use ptxkit_ast::effects::{AccessKind, MemorySpace};
use ptxkit_ast::internal::details;
use ptxkit_ast::isa::{InstructionKind, SpecialRegister, StateSpace};
use ptxkit_ast::view::{Instruction, NameRef};
use ptxkit_sema::codes::{ASM_MISSING_MEMORY, ASM_MISSING_VOLATILE};
use ptxkit_syntax::{Diagnostic, TextRange};

use crate::placeholders::Syntax;
use crate::statement::{Expansion, Statement};

fn instructions(expansion: &Expansion) -> impl Iterator<Item = Instruction<'_>> {
    expansion.parse().view().descendants::<Instruction>()
}

fn head(instruction: Instruction<'_>) -> TextRange {
    instruction.mnemonic().map_or(instruction.range(), |mnemonic| mnemonic.range())
}

/// The instruction that reads a carry from before the statement.
fn carry_reader(expansion: &Expansion) -> Option<Instruction<'_>> {
    let first =
        instructions(expansion).find(|it| it.effects().reads_carry || it.effects().writes_carry);
    first.filter(|it| it.effects().reads_carry && it.effects().is_known)
}

/// `statements` start with the one that `expansion` is of.
pub(super) fn missing_volatile(
    statements: &[Statement],
    expansion: &Expansion,
) -> Option<Diagnostic> {
    let (own, later) = statements.split_first()?;
    let purity = own.purity.as_ref()?;
    let atomic = || {
        // To clobber memory keeps a statement alive too.
        let found = instructions(expansion)
            .find(|it| it.kind() == InstructionKind::Atom && !expansion.operands.clobbers_memory)?;
        Some((head(found), "the compiler drops this atomic if its result is unused"))
    };
    let clock = || {
        let is_clock = |name: &NameRef<'_>| {
            SpecialRegister::parse(name.text()).is_some()
                && ["%clock", "%globaltimer"].iter().any(|it| name.text().starts_with(it))
        };
        let found = expansion.parse().view().descendants::<NameRef>().find(is_clock)?;
        Some((found.range(), "the compiler may merge or move reads of this clock"))
    };
    let carry = || {
        let next = later.first().filter(|next| next.site.owner_start == own.site.owner_start);
        let is_awaited =
            next.is_some_and(|next| next.expansions.iter().any(|it| carry_reader(it).is_some()));
        let writer =
            || instructions(expansion).filter(|it| is_awaited && it.effects().writes_carry).last();
        let found = carry_reader(expansion).or_else(writer)?;
        Some((
            head(found),
            "the carry passes between statements, which the compiler may drop or reorder",
        ))
    };
    let (range, cause) = atomic().or_else(clock).or_else(carry)?;
    let message = format!("{cause}; the statement needs {}", purity.remedy);
    let finding = Diagnostic::warning(ASM_MISSING_VOLATILE, expansion.host_range(range), message);
    Some(purity.fix.clone().into_iter().fold(finding, Diagnostic::with_fix))
}

pub(super) fn missing_memory(statement: &Statement, expansion: &Expansion) -> Option<Diagnostic> {
    // To LLVM, a statement with side effects may touch any memory.
    let is_covered = expansion.syntax == Syntax::Llvm && statement.purity.is_none();
    if is_covered || expansion.operands.clobbers_memory || expansion.operands.has_more {
        return None;
    }
    let found = instructions(expansion).find(|instruction| {
        let is_own =
            |space| matches!(space, MemorySpace::State(StateSpace::Const | StateSpace::Param));
        let mut accesses = instruction.accesses().into_iter();
        !details(instruction.effects()).is_stable
            && accesses
                .any(|it| it.address.is_some() && it.kind != AccessKind::Hint && !is_own(it.space))
    })?;
    let message = "the statement does not clobber memory, so the compiler may move other accesses across this one";
    Some(Diagnostic::warning(ASM_MISSING_MEMORY, expansion.host_range(head(found)), message))
}
