//! A register, or a whole range of them, that is never named.

use ptxkit_sema::SymbolKind;
use ptxkit_sema::codes::UNUSED_REGISTER;
use ptxkit_syntax::Diagnostic;

use crate::function::Function;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let unused = function
        .symbol
        .locals()
        .filter(|it| it.kind() == SymbolKind::Register && it.references().len() == 0);
    let findings = unused.map(|register| {
        let range = register.range_len().map(|len| format!("<{len}>")).unwrap_or_default();
        Diagnostic::warning(
            UNUSED_REGISTER,
            register.declaration().name,
            format!("`{}{range}` is never used", register.name()),
        )
    });
    findings.collect()
}
