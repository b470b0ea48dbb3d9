//! When a name may be declared again.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_syntax::{Diagnostic, Quoted, count};

use super::findings::finding;
use crate::codes;
use crate::resolve::{Declared, Global, Globals, PREDECLARED, Signature};
use crate::storage::Storage;

/// Why the module cannot declare `name` so, after `globals`.
pub(super) fn fault(globals: &Globals, name: &str, declared: &Declared) -> Option<Diagnostic> {
    match globals.same(name, declared) {
        _ if declared.is_broken() => None,
        Some(index) => conflict(name, &globals.all[index as usize], declared),
        None => predeclared(name, declared)
            .or_else(|| Some(defined_again(name, globals.overlapping(name, declared)?, declared))),
    }
}

/// The finding for a second definition of `name`, after `first`.
pub(super) fn defined_again(name: &str, first: &Declared, again: &Declared) -> Diagnostic {
    let quoted = Quoted(name);
    let message = match (first.count, again.count) {
        (Some(_), Some(_)) => format!("this scope already has a range of {quoted}"),
        (Some(_), None) => format!("{quoted} is already defined, as a member of a range"),
        (None, Some(_)) => format!("a member of this range of {quoted} is already defined"),
        _ if first.kind == again.kind => format!("{quoted} is already defined"),
        _ => format!("{quoted} is already the name of {}", first.describe()),
    };
    finding(codes::DUPLICATE_NAME, again.place.name, message)
        .with_related(first.place.name, "first declared here")
}

fn predeclared(name: &str, declared: &Declared) -> Option<Diagnostic> {
    let is_taken =
        name == PREDECLARED || name.starts_with('%') && SpecialRegister::parse(name).is_some();
    let only_refers =
        name == PREDECLARED && declared.storage.is_some() && declared.linkage.is_some();
    (is_taken && declared.count.is_none() && !only_refers).then(|| {
        let message =
            format!("ptxas declares {} itself; only a function can reuse the name", Quoted(name));
        finding(codes::DUPLICATE_NAME, declared.place.name, message)
    })
}

fn conflict(name: &str, global: &Global, new: &Declared) -> Option<Diagnostic> {
    let old = global.main();
    if old.is_broken() {
        return None;
    }
    let is_defined_twice = old.place.is_definition && new.place.is_definition;
    if is_defined_twice || old.is_callable() != new.is_callable() {
        return Some(defined_again(name, old, new));
    }
    let why = match old.storage.zip(new.storage) {
        Some(storages) => variable_conflict(old, new, storages),
        None => function_conflict(global, new),
    }?;
    let message = format!("{} does not match its earlier declaration: {why}", Quoted(name));
    let error = finding(codes::CONFLICTING_DECLARATION, new.place.name, message);
    Some(error.with_related(old.place.name, "declared here"))
}

fn variable_conflict(
    old: &Declared,
    new: &Declared,
    (there, here): (Storage, Storage),
) -> Option<String> {
    let rows = if here.is_open() || there.is_open() { there.rows } else { here.rows };
    if !there.has_type_of(&Storage { rows, ..here }) {
        return Some(format!(
            "it is `{}` here, and `{}` there",
            here.type_text(),
            there.type_text()
        ));
    }
    let why = "it is `.extern` there, so its definition must be `.visible`, `.weak` or `.common`";
    (old.linkage == Some(Linkage::Extern) && new.linkage.is_none()).then(|| why.to_owned())
}

fn function_conflict(global: &Global, new: &Declared) -> Option<String> {
    let (first, old) = (global.first(), global.main());
    if old.kind != new.kind {
        return Some(format!("it is a {} here, and a {} there", new.kind, old.kind));
    }
    if old.place.is_definition {
        return Some("a prototype must come before the definition".to_owned());
    }
    // What leaves the linkage out inherits it, unless that is `.extern`.
    let inherits = new.linkage.is_none() && first.linkage != Some(Linkage::Extern);
    if first.linkage != new.linkage && !inherits {
        return Some(format!(
            "it is {} here, and {} there",
            describe(new.linkage),
            describe(first.linkage)
        ));
    }
    difference(new.signature.as_ref()?, old.signature.as_ref()?)
}

/// How `own` differs from `other`, as in "it has 2 parameters here, and 1 there".
pub(super) fn difference(own: &Signature, other: &Signature) -> Option<String> {
    let lists =
        [(&own.results, &other.results, "result"), (&own.params, &other.params, "parameter")];
    for (here, there, noun) in lists {
        if here.len() != there.len() {
            return Some(format!(
                "it has {} here, and {} there",
                count(here.len(), noun),
                there.len()
            ));
        }
        let differs = |(_, (a, b)): &(usize, (&Storage, &Storage))| {
            a.space != b.space || !a.has_type_of(b) || a.alignment() != b.alignment()
        };
        if let Some((number, (a, b))) = (1..).zip(here.iter().zip(there)).find(differs) {
            return Some(format!("{noun} {number} is `{a}` here, and `{b}` there"));
        }
    }
    let has_other_uuid = !own.uuid.is_empty() && !other.uuid.is_empty() && own.uuid != other.uuid;
    match (own.is_noreturn, other.is_noreturn) {
        (true, false) => Some("it is `.noreturn` only here".to_owned()),
        (false, true) => Some("it is `.noreturn` only there".to_owned()),
        _ => has_other_uuid.then(|| "the `.unified` numbers differ".to_owned()),
    }
}

pub(super) fn describe(linkage: Option<Linkage>) -> String {
    linkage.map_or("private".to_owned(), |linkage| format!("`{linkage}`"))
}
