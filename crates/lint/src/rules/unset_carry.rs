//! A carry that nothing has set, or that a call has destroyed.

use ptxkit_ast::effects::Control;
use ptxkit_sema::codes::UNSET_CARRY;
use ptxkit_sema::flow::Instruction;
use ptxkit_syntax::Diagnostic;

use crate::function::{Function, head, writers};

/// Under guards, each has as many definitions as there are before it.
const MAX_READERS: usize = 1000;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let readers =
        function.instructions().filter(|it| it.effects().reads_carry && it.effects().is_known);
    let follows_writer = |it: &Instruction<'_>| {
        let before = function
            .flow
            .instruction(it.index().wrapping_sub(1))
            .filter(|before| before.block() == it.block());
        before.is_some_and(|it| it.effects().writes_carry && it.effects().control != Control::Call)
    };
    let findings =
        readers.filter(|it| !follows_writer(it)).take(MAX_READERS).filter_map(|reader| {
            let carry = reader.uses().find(|register| register.is_carry())?;
            let earlier = |writer| writer != reader && !reader.dominates(writer);
            let writers: Vec<_> = writers(reader, carry)
                .filter(|&it| reader.guard().is_some() || earlier(it))
                .collect();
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
