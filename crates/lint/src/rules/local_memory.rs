//! A variable in local memory that the function uses.

use ptxkit_sema::StorageSpace;
use ptxkit_sema::codes::LOCAL_MEMORY;
use ptxkit_syntax::{Diagnostic, count};

use crate::function::Function;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let findings = function.symbol.locals().filter_map(|variable| {
        let storage = variable.storage().filter(|it| it.space() == StorageSpace::Local)?;
        let size = count(storage.size(), "byte");
        let message = format!(
            "`{}` takes {size} of local memory, which is as slow as global memory",
            variable.name()
        );
        let finding = Diagnostic::warning(LOCAL_MEMORY, variable.declaration().name, message);
        Some(finding.with_related(variable.references().next()?.range, "first used here"))
    });
    findings.collect()
}
