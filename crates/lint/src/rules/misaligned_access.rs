//! An access whose address is surely no multiple of what it needs.

use ptxkit_sema::codes::MISALIGNED_ACCESS;
use ptxkit_syntax::Diagnostic;

use crate::function::{Access, Function};
use crate::places::variable;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings =
        function.accesses().filter_map(|Access { instruction, memory, range, address }| {
            let needed = memory
                .alignment
                .filter(|&it| address.is_misaligned(it) && function.can_run(instruction))?;
            let message = format!(
                "`{}` needs an address that is a multiple of {needed}, and this is none",
                instruction.kind()
            );
            let finding = Diagnostic::warning(MISALIGNED_ACCESS, range, message);
            Some(
                match variable(function, address)
                    .and_then(|it| Some((it, it.storage()?.alignment())))
                {
                    Some((variable, own)) => finding.with_related(
                        variable.declaration().name,
                        format!("this starts at a multiple of {own}"),
                    ),
                    None => finding,
                },
            )
        });
    findings.collect()
}
