//! An access that surely lies outside its variable or parameter.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::effects::{AccessKind, MemorySpace};
use ptxkit_ast::isa::StateSpace;
use ptxkit_sema::codes::OUT_OF_BOUNDS;
use ptxkit_sema::flow::{Across, Dependence, Instruction, Uniformity};
use ptxkit_syntax::{Diagnostic, count};

use crate::function::{Access, Function, writers};
use crate::paths::conditions;
use crate::places::{named_space, variable};

/// An offset there may lead into another block.
const CLUSTER: MemorySpace = MemorySpace::State(StateSpace::SharedCluster);

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let whole = function.accesses().filter(|it| {
        it.memory.kind != AccessKind::Hint && !it.memory.is_partial && it.memory.space != CLUSTER
    });
    let findings = whole.filter_map(|Access { instruction, memory, range, address }| {
        let (start, size) = (i128::from(address.offset()?), memory.size.filter(|&size| size > 0)?);
        // Only the linker or the launch knows the size of an external one.
        let variable =
            variable(function, address).filter(|it| it.linkage() != Some(Linkage::Extern))?;
        let (len, end) = (variable.storage()?.size(), start + i128::from(size));
        ((start < 0 || end > len.into())
            && len > 0
            && function.can_run(instruction)
            && is_meant_to_run(instruction))
        .then(|| {
            let message =
                format!("bytes {start} to {} are not all inside `{}`", end - 1, variable.name());
            let declared = format!("it has {}", count(len, "byte"));
            Diagnostic::warning(OUT_OF_BOUNDS, range, message)
                .with_related(variable.declaration().name, declared)
        })
    });
    findings.collect()
}

/// Unrolled and generic code has accesses for sizes that it is never given. A condition on the
/// thread, such as a bounds check, is no such excuse.
fn is_meant_to_run(access: Instruction<'_>) -> bool {
    const MAX_CONDITIONS: usize = 32;
    let is_data = |it: &Instruction<'_>| {
        it.view().accesses().iter().any(|own| named_space(own.space) != Some(StateSpace::Param))
    };
    conditions(access).enumerate().all(|(count, condition)| {
        let sources = condition.guard().into_iter().flat_map(|guard| writers(condition, guard));
        count < MAX_CONDITIONS
            && condition.guard().is_some()
            && condition.branch_uniformity(Across::Block) != Uniformity::Same
            && !sources.flat_map(|it| it.backward_slice(Dependence::Data)).any(|it| is_data(&it))
    })
}
