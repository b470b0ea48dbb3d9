//! The limits on constant memory, static shared memory, textures, samplers and surfaces.
//!
//! With `-c`, ptxas leaves the limits of a kernel to the linker, so those give only warnings.

use std::cmp::Reverse;

use ptxkit_ast::internal::features::CONSTANT_BANK;
use ptxkit_ast::isa::Target;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use super::graph::Kernel;
use super::{Fact, Footprint, LocalVariable};
use crate::check::{Summary, finding};
use crate::codes;
use crate::resolve::{Declared, Global};
use crate::storage::{ElementType, Storage, StorageSpace, lay_out};

const CONSTANT_BYTES: u64 = 64 << 10;
const PORTABLE_SHARED_BYTES: u64 = 48 << 10;
const HANDLES: [(ElementType, &str, usize); 3] = [
    (ElementType::Texture, "textures", 256),
    (ElementType::Sampler, "samplers", 32),
    (ElementType::Surface, "surfaces", 32),
];

struct Variable {
    storage: Storage,
    name: TextRange,
    is_external: bool,
    /// Without `-c`, ptxas lays out those of a lower rank first.
    rank: Rank,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Linked,
    SharedInLinkedBody,
    Private,
    InBody,
    UnusedShared,
}

/// The variables of a space, in the order that ptxas gives them without `-c`.
///
/// A range such as `v<8>` is left out: only the members that are named take room.
fn in_order(space: StorageSpace, globals: &[&Global], bodies: &[&Footprint]) -> Vec<Variable> {
    let of_module = globals.iter().filter_map(|global| {
        let Declared { storage, place, linkage, count, .. } = global.main();
        Some(Variable {
            storage: storage.filter(|_| count.is_none())?,
            name: place.name,
            is_external: !place.is_definition,
            rank: if linkage.is_some() { Rank::Linked } else { Rank::Private },
        })
    });
    let of_bodies = bodies.iter().flat_map(|body| {
        body.variables.iter().map(|&LocalVariable { storage, name, is_used }| {
            let rank = match space {
                StorageSpace::Shared if !is_used => Rank::UnusedShared,
                StorageSpace::Shared if body.has_linkage => Rank::SharedInLinkedBody,
                _ => Rank::InBody,
            };
            Variable { storage, name, is_external: false, rank }
        })
    });
    let takes_room =
        |variable: &Variable| variable.storage.space == space && !variable.storage.is_open();
    let mut all: Vec<_> = of_module.chain(of_bodies).filter(takes_room).collect();
    all.sort_by_key(|variable| variable.rank);
    all
}

fn bytes(variables: &[Variable]) -> u64 {
    lay_out(variables.iter().map(|variable| &variable.storage), 0).size
}

/// Every `.const` variable counts, used or not.
pub(super) fn constants(summary: &Summary, footprints: &[&Footprint]) -> Option<Diagnostic> {
    // Before PTX 2.2 there are several banks.
    if summary.findings.has(CONSTANT_BANK) == Some(true) {
        return None;
    }
    let globals: Vec<_> = summary.globals.all.iter().collect();
    let mut all = in_order(StorageSpace::Const, &globals, footprints);
    let largest = all.iter().max_by_key(|variable| variable.storage.size())?.name;
    let whole = bytes(&all);
    all.retain(|variable| !variable.is_external);
    all.sort_by_key(|Variable { storage, .. }| (Reverse(storage.alignment()), storage.size()));
    let separate = bytes(&all);

    let takes = |bytes| format!("the module's `.const` variables take {bytes} bytes");
    let warning = |bytes, when| {
        let limit = format!("ptxas then refuses more than {CONSTANT_BYTES}");
        let message = format!("{} {when} `-c`, and {limit}", takes(bytes));
        Diagnostic::warning(codes::RESOURCE_LIMIT, largest, message)
    };
    match (whole > CONSTANT_BYTES, separate > CONSTANT_BYTES) {
        (true, true) => {
            let message = format!("{}, and there is room for {CONSTANT_BYTES}", takes(whole));
            Some(finding(codes::RESOURCE_LIMIT, largest, message))
        }
        (true, false) => Some(warning(whole, "without")),
        (false, true) => Some(warning(separate, "with")),
        (false, false) => None,
    }
}

/// A variable of the module counts if it is named, and one of a body even if it is not.
pub(super) fn shared(summary: &Summary, kernel: &Kernel<'_>) -> Option<Diagnostic> {
    let size = bytes(&in_order(StorageSpace::Shared, &kernel.variables, &kernel.bodies));
    let target = summary.header.last_target()?;
    let is_specific = target == Target::architecture(target.number());
    // What an `-arch` that ends in `a` allows.
    let most = if target.number() / 10 == 12 { 99 << 10 } else { 227 << 10 };
    let limit = match size {
        ..=PORTABLE_SHARED_BYTES => return None,
        _ if is_specific && size <= most => return None,
        _ if is_specific => most.to_string(),
        _ if size <= most => format!("{PORTABLE_SHARED_BYTES}, unless its `-arch` ends in `a`"),
        _ => format!("{PORTABLE_SHARED_BYTES}, or {most} if its `-arch` ends in `a`"),
    };
    Some(too_many(kernel, &format!("{size} bytes of static shared memory"), &limit))
}

pub(super) fn handles(kernel: &Kernel<'_>, all: &mut Vec<Diagnostic>) {
    for (ty, noun, most) in HANDLES {
        let storages = kernel.variables.iter().filter_map(|global| global.main().storage);
        let count = storages.filter(|storage| storage.ty == ty).count();
        if count > most {
            all.push(too_many(kernel, &format!("{count} {noun}"), &most.to_string()));
        }
    }
}

fn too_many(kernel: &Kernel<'_>, amount: &str, limit: &str) -> Diagnostic {
    let name = Quoted(&kernel.global.name);
    let message = format!("{name} uses {amount}; without `-c`, ptxas refuses more than {limit}");
    Diagnostic::warning(codes::RESOURCE_LIMIT, kernel.global.main().place.name, message)
}

/// With `-c`, ptxas refuses this pragma anyway.
pub(super) fn spilling(kernel: &Kernel<'_>) -> Option<Diagnostic> {
    let pragma = kernel.body.first(Fact::Spilling)?;
    let is_dynamic = |storage: Storage| storage.space == StorageSpace::Shared && storage.is_open();
    let mut variables = kernel.variables.iter().map(|global| global.main());
    let dynamic = variables.find(|declared| declared.storage.is_some_and(is_dynamic))?;
    let message = "a kernel that uses dynamic shared memory cannot spill to shared memory";
    let error = finding(codes::CODE_GENERATION, pragma, message);
    Some(error.with_related(dynamic.place.name, "it uses this array"))
}
