//! `.alias`: a second name for a function.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::view::{AliasDirective, NameRef};
use ptxkit_syntax::{Diagnostic, Quoted};

use super::findings::{Findings, finding};
use super::redeclaration::{describe, difference};
use crate::codes;
use crate::resolve::{Global, Globals, SymbolKind};

#[derive(Clone, Copy)]
struct Side<'a> {
    name: NameRef<'a>,
    global: &'a Global,
}

/// Names that are not declared are left to the check of the item, which reports all of their kind.
pub(super) fn check<'a>(
    directive: AliasDirective<'a>,
    globals: &'a Globals,
    findings: &mut Findings,
) {
    let side = |name: NameRef<'a>| {
        Some(Side {
            name,
            global: &globals.all[globals.lookup_anywhere(name.text())?.index as usize],
        })
    };
    if let Some((alias, aliasee)) =
        directive.alias().and_then(side).zip(directive.aliasee().and_then(side))
    {
        findings.first_of(|findings| {
            findings.require_keyword(directive.syntax().first_token());
            findings.list.extend(fault(alias, aliasee));
        });
    }
}

fn fault<'a>(alias: Side<'a>, aliasee: Side<'a>) -> Option<Diagnostic> {
    let error = |Side { name, global }: Side<'_>, why: String| {
        let error = finding(codes::ALIAS, name.range(), format!("{} {why}", Quoted(name.text())));
        Some(error.with_related(global.main().place.name, "declared here"))
    };
    let (new, old) = (alias.global.main(), aliasee.global.main());
    if new.is_broken() || old.is_broken() {
        return None;
    }
    if let Some(other) =
        [alias, aliasee].into_iter().find(|side| side.global.main().kind != SymbolKind::Function)
    {
        return error(
            other,
            format!("is {}, but `.alias` joins two `.func`s", other.global.main().describe()),
        );
    }
    match aliasee.global.first().linkage {
        _ if std::ptr::eq(new, old) => error(alias, "cannot be an alias of itself".into()),
        _ if new.place.is_definition => error(alias, "has a body, so it cannot be an alias".into()),
        _ if alias.global.alias.is_some() => error(alias, "is already an alias".into()),
        linkage @ Some(Linkage::Extern | Linkage::Weak) => {
            error(aliasee, format!("is {}, so it cannot have an alias", describe(linkage)))
        }
        _ => {
            let why = difference(old.signature.as_ref()?, new.signature.as_ref()?)?;
            let message = format!("the prototypes of an alias and its function must match: {why}");
            let error = finding(codes::ALIAS, aliasee.name.range(), message);
            Some(error.with_related(new.place.name, "the alias is declared here"))
        }
    }
}
