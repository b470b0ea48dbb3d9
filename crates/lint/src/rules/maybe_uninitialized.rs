//! A register that is written on some paths to a read, and not on others.

use ptxkit_sema::codes::MAYBE_UNINITIALIZED;
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashSet;

use super::uninitialized_register::reads_from_entry;
use crate::function::{Function, head, writers};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let mut reported = FxHashSet::default();
    let findings = reads_from_entry(function).filter_map(|((reader, register), _)| {
        let writer = writers(reader, register).next().filter(|_| reported.insert(register))?;
        let message = format!("on some path, nothing has written `{register}`");
        Some(
            Diagnostic::warning(MAYBE_UNINITIALIZED, head(reader), message)
                .with_related(head(writer), "this write may be skipped"),
        )
    });
    findings.collect()
}
