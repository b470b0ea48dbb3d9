//! When a top-level name may be declared again.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_syntax::{Diagnostic, Quoted};

use super::{Global, Summary};
use crate::codes;
use crate::declared::Declared;
use crate::storage::Storage;

/// ptxas declares this `.extern .sreg .b32` in every module, beside the special registers.
pub(crate) const PREDECLARED: &str = "A7";

impl Summary {
    pub(super) fn add(&mut self, text: &str, declared: Declared) {
        let name = &text[declared.place.name];
        let same = self.globals.same(name, &declared);
        let error = match same {
            _ if declared.is_broken() => None,
            Some(index) => conflict(name, &self.globals.all[index as usize], &declared),
            None => predeclared(name, &declared).or_else(|| {
                Some(self.globals.overlapping(name, &declared)?.defined_again(name, &declared))
            }),
        };
        let declared = declared.broken_if(error.is_some());
        self.findings.list.extend(error);
        self.globals.add(name, same, declared);
    }
}

fn predeclared(name: &str, declared: &Declared) -> Option<Diagnostic> {
    let is_taken =
        name == PREDECLARED || name.starts_with('%') && SpecialRegister::parse(name).is_some();
    let only_refers =
        name == PREDECLARED && declared.storage.is_some() && declared.linkage.is_some();
    (is_taken && declared.count.is_none() && !only_refers).then(|| {
        let message =
            format!("ptxas declares {} itself; only a function can reuse the name", Quoted(name));
        Diagnostic::error(codes::DUPLICATE_NAME, declared.place.name, message)
    })
}

fn conflict(name: &str, global: &Global, new: &Declared) -> Option<Diagnostic> {
    let old = global.main();
    if old.is_broken() {
        return None;
    }
    let is_defined_twice = old.place.is_definition && new.place.is_definition;
    if is_defined_twice || old.is_callable() != new.is_callable() {
        return Some(old.defined_again(name, new));
    }
    let why = match old.storage.zip(new.storage) {
        Some(storages) => variable_conflict(old, new, storages),
        None => function_conflict(global, new),
    }?;
    let message = format!("{} does not match its earlier declaration: {why}", Quoted(name));
    let error = Diagnostic::error(codes::CONFLICTING_DECLARATION, new.place.name, message);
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
    new.signature.as_ref()?.difference(old.signature.as_ref()?)
}

pub(super) fn describe(linkage: Option<Linkage>) -> &'static str {
    match linkage {
        None => "private",
        Some(Linkage::Extern) => "`.extern`",
        Some(Linkage::Weak) => "`.weak`",
        Some(Linkage::Common) => "`.common`",
        Some(_) => "`.visible`",
    }
}
