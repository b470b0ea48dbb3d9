//! A `.uni` branch, call or return that surely splits a warp.

use ptxkit_sema::codes::DIVERGENT_UNIFORM;
use ptxkit_sema::flow::{Across, Uniformity};
use ptxkit_syntax::{Diagnostic, TextEdit};

use crate::function::{Function, head, writers};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings =
        function.instructions().filter(|it| it.effects().is_uniform).filter_map(|instruction| {
            let guard = instruction.guard()?;
            if instruction.branch_uniformity(Across::Warp) != Uniformity::Differs
                || !function.view.is_kernel()
            {
                return None;
            }
            let promise = instruction.view().modifiers().find(|word| word.text() == ".uni")?;
            let message =
                format!("`.uni` promises that a warp agrees on `{guard}`, but its threads differ");
            let finding = Diagnostic::warning(DIVERGENT_UNIFORM, head(instruction), message);
            let source = head(writers(instruction, guard).next()?);
            Some(
                finding
                    .with_related(source, "this depends on the thread")
                    .with_fix(TextEdit::delete(promise.range())),
            )
        });
    findings.collect()
}
