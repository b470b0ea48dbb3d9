//! An access whose address is no multiple of what it needs, or only by luck.

use ptxkit_sema::Symbol;
use ptxkit_sema::codes::MISALIGNED_ACCESS;
use ptxkit_sema::flow::{Dependence, Instruction};
use ptxkit_syntax::Diagnostic;

use crate::function::{Access, Function};
use crate::paths::conditions;
use crate::places::variable;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings =
        function.accesses().filter_map(|Access { instruction, memory, range, address }| {
            let (needed, variable) = (
                memory.alignment.filter(|&it| it > address.alignment())?,
                variable(function, address),
            );
            let cause = match address.is_misaligned(needed) {
                true => "this is none".to_owned(),
                false => {
                    let offset =
                        address.offset().filter(|offset| offset.unsigned_abs() % needed != 0)?;
                    let untested = variable.filter(|&it| !may_be_tested(instruction, it))?;
                    format!("this is {offset} bytes into `{}`", untested.name())
                }
            };
            let message = format!(
                "`{}` needs an address that is a multiple of {needed}, but {cause}",
                instruction.kind()
            );
            let finding = Diagnostic::warning(MISALIGNED_ACCESS, range, message);
            function.can_run(instruction).then(|| {
                match variable.and_then(|it| Some((it, it.storage()?.alignment()))) {
                    Some((variable, own)) => finding.with_related(
                        variable.declaration().name,
                        format!("this starts at a multiple of {own}"),
                    ),
                    None => finding,
                }
            })
        });
    findings.collect()
}

/// Whether a condition on the way to `access` may have looked at the address of `variable`.
fn may_be_tested(access: Instruction<'_>, variable: Symbol<'_>) -> bool {
    let mut tests = conditions(access).flat_map(|it| it.backward_slice(Dependence::Data));
    tests.any(|it| it.effects().is_pure && it.symbols().any(|id| id == variable.id()))
}
