//! A generic access whose space is known.

use ptxkit_ast::effects::MemorySpace;
use ptxkit_ast::isa::InstructionKind::{Atom, Ld, Red, St};
use ptxkit_ast::isa::StateSpace;
use ptxkit_sema::codes::GENERIC_ACCESS;
use ptxkit_syntax::Diagnostic;

use crate::function::{Access, Function, head};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let generic = function.accesses().filter(|it| it.memory.space == MemorySpace::Generic);
    let findings = generic.filter_map(|Access { instruction, address, .. }| {
        let space =
            address.space().filter(|&space| address.is_generic() || space == StateSpace::Global)?;
        let message = format!(
            "this always goes to `{space}` memory, and `{}{space}` saves finding that out",
            instruction.kind()
        );
        matches!(instruction.kind(), Ld | St | Atom | Red)
            .then(|| Diagnostic::warning(GENERIC_ACCESS, head(instruction), message))
    });
    findings.collect()
}
