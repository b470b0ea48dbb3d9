//! A carry that nothing has set, or that a call has destroyed.

use ptxkit_ast::effects::Control;
use ptxkit_sema::codes::UNSET_CARRY;
use ptxkit_syntax::Diagnostic;

use crate::function::{Function, head, writers};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let readers =
        function.instructions().filter(|it| it.effects().reads_carry && it.effects().is_known);
    let findings = readers.filter_map(|reader| {
        let carry = reader.uses().find(|register| register.is_carry())?;
        let earlier = |writer| writer != reader && !reader.dominates(writer);
        let writers: Vec<_> =
            writers(reader, carry).filter(|&it| reader.guard().is_some() || earlier(it)).collect();
        if writers.iter().any(|it| it.effects().control != Control::Call)
            || !function.can_run(reader)
        {
            return None;
        }
        let warn = |cause| {
            Diagnostic::warning(
                UNSET_CARRY,
                head(reader),
                format!("`{}` reads a carry that {cause}", reader.kind()),
            )
        };
        Some(match writers.first() {
            Some(&call) => warn("a call has destroyed")
                .with_related(head(call), "the carry does not survive this"),
            None => warn("nothing has set; only an instruction with `.cc` sets it"),
        })
    });
    findings.collect()
}
