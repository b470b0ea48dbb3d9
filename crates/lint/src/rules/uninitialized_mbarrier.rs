//! An mbarrier that nothing in a kernel initialises.

use ptxkit_ast::isa::InstructionKind::MbarrierInit;
use ptxkit_sema::codes::UNINITIALIZED_MBARRIER;
use ptxkit_syntax::Diagnostic;
use rustc_hash::FxHashSet;

use crate::function::{Access, Function};
use crate::places::{region, variable};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    if !function.view.is_kernel() {
        return Vec::new();
    }
    let mbarriers = function.accesses().filter(|access| access.memory.is_mbarrier);
    let (initialised, used): (Vec<_>, Vec<_>) =
        mbarriers.partition(|it| it.instruction.kind() == MbarrierInit);
    let mut others = function.instructions().filter(|it| it.kind() != MbarrierInit);
    if used.is_empty() || others.any(|it| function.may_do(it, |kind, _| kind == MbarrierInit)) {
        return Vec::new();
    }
    let place = |access: &Access<'_>| (region(function, access.address), access.address.offset());
    let places: FxHashSet<_> = initialised.iter().map(place).collect();
    let regions: FxHashSet<_> = places.iter().map(|&(region, _)| region).collect();
    let may_be_initialised = |access: &Access<'_>| match place(access) {
        _ if regions.contains(&None) => true,
        (None, _) => !places.is_empty(),
        (region, None) => regions.contains(&region),
        (region, offset) => places.contains(&(region, offset)) || places.contains(&(region, None)),
    };
    let mut reported = FxHashSet::default();
    let missed =
        used.iter().filter(|it| !may_be_initialised(it) && function.can_run(it.instruction));
    let findings = missed.filter(|it| reported.insert(place(it).0)).map(|access| {
        let finding = Diagnostic::warning(
            UNINITIALIZED_MBARRIER,
            access.range,
            "no `mbarrier.init` initialises this mbarrier",
        );
        match variable(function, access.address) {
            Some(variable) => finding.with_related(variable.declaration().name, "declared here"),
            None => finding,
        }
    });
    findings.collect()
}
