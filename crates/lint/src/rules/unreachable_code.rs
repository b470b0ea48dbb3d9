//! Instructions that no path leads to.

use ptxkit_sema::codes::UNREACHABLE_CODE;
use ptxkit_syntax::Diagnostic;

use crate::function::{Function, head};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let pairs = function.flow.blocks().zip(function.flow.blocks().skip(1));
    let findings = pairs
        .filter(|(before, block)| before.is_reachable() && !block.is_reachable())
        .filter_map(|(before, block)| {
            let finding = Diagnostic::warning(
                UNREACHABLE_CODE,
                head(block.instructions().next()?),
                "no path leads here",
            );
            Some(finding.with_related(
                head(before.instructions().next_back()?),
                "control never goes on after this",
            ))
        });
    findings.collect()
}
