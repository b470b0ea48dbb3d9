//! An instruction that does nothing but compute what nothing reads.

use ptxkit_sema::codes::UNUSED_RESULT;
use ptxkit_syntax::Diagnostic;

use crate::function::{Function, head};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings = function.instructions().filter(|it| !it.effects().has_side_effects).filter_map(
        |instruction| {
            let (first, live) = (instruction.defines().next()?, instruction.live_after());
            let is_unused = !instruction.defines().any(|result| live.contains(result));
            is_unused.then(|| {
                Diagnostic::warning(
                    UNUSED_RESULT,
                    head(instruction),
                    format!("nothing reads what this writes to `{first}`"),
                )
            })
        },
    );
    findings.collect()
}
