//! An access that surely lies outside its variable or parameter.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::effects::AccessKind;
use ptxkit_sema::codes::OUT_OF_BOUNDS;
use ptxkit_syntax::{Diagnostic, count};

use crate::function::{Access, Function};
use crate::places::variable;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let whole = function
        .accesses()
        .filter(|it| it.memory.kind != AccessKind::Hint && !it.memory.is_partial);
    let findings = whole.filter_map(|Access { instruction, memory, range, address }| {
        let (start, size) = (i128::from(address.offset()?), memory.size.filter(|&size| size > 0)?);
        // Only the linker or the launch knows the size of an external one.
        let variable =
            variable(function, address).filter(|it| it.linkage() != Some(Linkage::Extern))?;
        let (len, end) = (variable.storage()?.size(), start + i128::from(size));
        ((start < 0 || end > len.into()) && len > 0 && function.can_run(instruction)).then(|| {
            let message =
                format!("bytes {start} to {} are not all inside `{}`", end - 1, variable.name());
            let declared = format!("it has {}", count(len as usize, "byte"));
            Diagnostic::warning(OUT_OF_BOUNDS, range, message)
                .with_related(variable.declaration().name, declared)
        })
    });
    findings.collect()
}
