//! What ptxas refuses in any function that it compiles: broken calls, and mixed CTA groups.

use std::cell::LazyCell;

use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use super::graph::{Graph, Kernel};
use super::{Fact, Footprint};
use crate::check::{Summary, finding};
use crate::codes;
use crate::resolve::Global;
use crate::storage::StorageSpace;

pub(super) fn each_alone(
    summary: &Summary,
    graph: &Graph<'_>,
    footprints: &[&Footprint],
    all: &mut Vec<Diagnostic>,
) {
    let used = LazyCell::new(|| graph.used());
    let has_abi = LazyCell::new(|| !summary.globals.all.iter().any(turns_abi_off));
    for footprint in footprints {
        let Some(function) = footprint.function else { continue };
        let fault = |at: TextRange, message: &str| match used.contains(&function) {
            true => finding(codes::CODE_GENERATION, at, message),
            false => {
                let when = "ptxas refuses this with `-c`, or once a kernel calls the function";
                Diagnostic::warning(codes::CODE_GENERATION, at, format!("{message}; {when}"))
            }
        };
        if let Some(at) = footprint.first(Fact::LoadWithoutCall) {
            all.push(fault(at, "this `.param` is loaded, but no call above has it as a result"));
        }
        if let Some(at) = footprint.first(Fact::NarrowParameter).filter(|_| *has_abi) {
            let message = "a call cannot pass or return a predicate, nor a `.u` or `.s` of 8 or \
                           16 bits; widen it to 32 bits";
            all.push(fault(at, message));
        }
        if let Some([first, second]) = mixed_cta_groups(&[footprint]) {
            let message = "the `tcgen05` instructions of a function must have one `.cta_group`";
            all.push(fault(second, message).with_related(first, "the other is here"));
        }
    }
}

/// Without its ABI, ptxas inlines every call, and can then pass any type.
fn turns_abi_off(global: &Global) -> bool {
    let declared = global.first();
    matches!(declared.space(), Some(StorageSpace::Reg | StorageSpace::Local))
        || declared.signature.as_ref().is_some_and(|signature| signature.results.len() > 1)
}

/// Where each of the two groups is first used, in the order of the text.
fn mixed_cta_groups(bodies: &[&Footprint]) -> Option<[TextRange; 2]> {
    let first = |fact| bodies.iter().find_map(|body| body.first(fact));
    let mut both = [first(Fact::SingleCta)?, first(Fact::CtaPair)?];
    both.sort_by_key(|at| at.start());
    Some(both)
}

/// A kernel and its callees that disagree, though each function is right by itself.
pub(super) fn cta_groups(kernel: &Kernel<'_>) -> Option<Diagnostic> {
    let [first, second] = mixed_cta_groups(&kernel.bodies)?;
    if kernel.bodies.iter().any(|&body| mixed_cta_groups(&[body]).is_some()) {
        return None;
    }
    let message = format!(
        "{} uses both `.cta_group::1` and `.cta_group::2` through its callees, which ptxas refuses \
         without `-c`",
        Quoted(&kernel.global.name)
    );
    let at = kernel.global.main().place.name;
    let warning = Diagnostic::warning(codes::CODE_GENERATION, at, message);
    Some(warning.with_related(first, "one is here").with_related(second, "the other is here"))
}
