//! What ptxas refuses only when it generates code, that is with a real `-arch`.
//!
//! A finding here is an error if every architecture that the header allows refuses the module, with
//! and without `-c`. Otherwise it is a warning that says when. The check of each item leaves a
//! [`Footprint`], and this module judges them together.
//!
//! ptxas makes nearly all of these checks before it optimises, so they go by the text: an instruction
//! after a `ret` counts. But without `-c` it first drops the functions that no kernel reaches.

mod footprint;
mod functions;
mod graph;
mod memory;
mod registers;
mod tracer;

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::isa::Target;
use ptxkit_syntax::{Diagnostic, Quoted, Severity, TextRange};

pub(super) use self::footprint::Footprint;
use self::footprint::{Edge, Fact, LocalVariable};
use self::graph::Graph;
pub(super) use self::tracer::Tracer;
use super::header::Stated;
use super::{Summary, finding};
use crate::codes;
use crate::resolve::Declared;

const NEEDS_64_BITS: &str = "a global or generic address needs 64 bits";

/// Other errors hide nothing here, or an edit that fixes one would seem to bring in what it hid.
pub(super) fn judge(summary: &Summary, footprints: &[&Footprint], all: &mut Vec<Diagnostic>) {
    // What a later ptxas refuses is not known.
    if summary.findings.platform.is_none() {
        return;
    }
    let graph = Graph::new(&summary.globals, footprints);
    narrow_addresses(summary, footprints, all);
    all.extend(constant_pointer(footprints));
    undefined_functions(summary, all);
    all.extend(memory::constants(summary, footprints));
    functions::each_alone(summary, &graph, footprints, all);
    registers::judge(footprints, all);
    graph.for_each_kernel(|kernel| {
        all.extend(memory::shared(summary, kernel));
        all.extend(memory::spilling(kernel));
        memory::handles(kernel, all);
        all.extend(functions::cta_groups(kernel));
    });
}

fn narrow_addresses(summary: &Summary, footprints: &[&Footprint], all: &mut Vec<Diagnostic>) {
    let mut uses = footprints.iter().filter_map(|footprint| footprint.first(Fact::NarrowAddress));
    // Only in a 64-bit module is each a mistake of its own.
    let (places, subject): (Vec<_>, _) = match summary.header.address_size {
        Some(Stated { value: 64, .. }) => (uses.collect(), NEEDS_64_BITS),
        Some(bits) => (vec![bits.range], "this module has 32-bit addresses"),
        None => (uses.next().into_iter().collect(), "this address has 32 bits"),
    };
    let target = summary.header.last_target();
    all.extend(places.into_iter().map(|at| narrow_address(at, subject, target)));
}

fn narrow_address(at: TextRange, subject: &str, target: Option<Target>) -> Diagnostic {
    if target.is_some_and(|target| target.number() >= 90) {
        let message = format!("{subject}; sm_90 and later have no 32-bit addressing");
        return finding(codes::NARROW_ADDRESS, at, message);
    }
    let when = "for sm_90 and later, and since CUDA 13 for every GPU";
    let message = format!("{subject}; ptxas refuses 32-bit addressing {when}");
    Diagnostic::warning(codes::NARROW_ADDRESS, at, message)
}

/// The one rule that needs nothing of the code round a fragment. An unknown target is one of today's.
pub(super) fn in_fragment(footprint: &Footprint, target: Option<Target>) -> Option<Diagnostic> {
    let mut finding = narrow_address(footprint.first(Fact::NarrowAddress)?, NEEDS_64_BITS, target);
    if target.is_none() {
        finding.severity = Severity::Error;
    }
    Some(finding)
}

fn constant_pointer(footprints: &[&Footprint]) -> Option<Diagnostic> {
    let first = |fact| footprints.iter().find_map(|footprint| footprint.first(fact));
    let (pointer, conversion) = (first(Fact::ConstPointer)?, first(Fact::ConstConversion)?);
    let message =
        "a module cannot convert `.const` addresses if a kernel has a `.ptr .const` parameter";
    let error = finding(codes::CODE_GENERATION, conversion, message);
    Some(error.with_related(pointer, "the parameter is here"))
}

/// Even with `-c`, only an `.extern` function can be left to another module.
fn undefined_functions(summary: &Summary, all: &mut Vec<Diagnostic>) {
    for global in &summary.globals.all {
        let declared = global.first();
        if declared.is_callable()
            && !global.declarations.iter().any(Declared::is_broken)
            && global.definition.is_none()
            && global.alias.is_none()
            && declared.linkage != Some(Linkage::Extern)
            && !may_be_system_call(&global.name)
        {
            let (kind, name) = (declared.kind, Quoted(&global.name));
            let message =
                format!("{name} is never defined; a {kind} of another module must be `.extern`");
            all.push(finding(codes::CODE_GENERATION, declared.place.name, message));
        }
    }
}

/// ptxas supplies some functions itself. It has no public list of them, so this errs on their side.
fn may_be_system_call(name: &str) -> bool {
    ["vprintf", "vfprintf", "malloc", "free"].contains(&name) || name.starts_with("__")
}
