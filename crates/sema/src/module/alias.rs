//! `.alias`: a second name for a function.

use ptxkit_ast::ast::Linkage;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted};

use super::redeclaration::describe;
use super::{Global, Summary};
use crate::codes;
use crate::declared::SymbolKind;
use crate::findings::Gate;
use crate::green::{children, word};
use crate::rules::require_keyword;

impl Summary {
    /// Names that are not declared are left to the walk, which reports all of their kind.
    pub(super) fn alias(&mut self, directive: Node<'_>) {
        let mut names = children(directive, NAME_REF);
        let Some((alias, aliasee)) = names.next().zip(names.next()) else { return };
        let find = |name| Some(self.globals.lookup_anywhere(word(name))?.index);
        let Some((from, to)) = find(alias).zip(find(aliasee)) else { return };
        let all = &mut self.globals.all;
        self.findings.first_of(|findings| {
            require_keyword(directive, Gate::since(6, 3).on(30), findings);
            findings.list.extend(fault((alias, &all[from as usize]), (aliasee, &all[to as usize])));
        });
        all[from as usize].alias.get_or_insert((to, directive.range()));
    }
}

fn fault(alias: (Node<'_>, &Global), aliasee: (Node<'_>, &Global)) -> Option<Diagnostic> {
    let error = |(name, global): (Node<'_>, &Global), why: String| {
        let error =
            Diagnostic::error(codes::ALIAS, name.range(), format!("{} {why}", Quoted(word(name))));
        Some(error.with_related(global.main().place.name, "declared here"))
    };
    let (new, old) = (alias.1.main(), aliasee.1.main());
    if new.is_broken() || old.is_broken() {
        return None;
    }
    if let Some(other) =
        [alias, aliasee].into_iter().find(|it| it.1.main().kind != SymbolKind::Function)
    {
        return error(
            other,
            format!("is {}, but `.alias` joins two `.func`s", other.1.main().describe()),
        );
    }
    match aliasee.1.first().linkage {
        _ if std::ptr::eq(new, old) => error(alias, "cannot be an alias of itself".into()),
        _ if new.place.is_definition => error(alias, "has a body, so it cannot be an alias".into()),
        _ if alias.1.alias.is_some() => error(alias, "is already an alias".into()),
        linkage @ Some(Linkage::Extern | Linkage::Weak) => {
            error(aliasee, format!("is {}, so it cannot have an alias", describe(linkage)))
        }
        _ => {
            let why = old.signature.as_ref()?.difference(new.signature.as_ref()?)?;
            let message = format!("the prototypes of an alias and its function must match: {why}");
            let error = Diagnostic::error(codes::ALIAS, aliasee.0.range(), message);
            Some(error.with_related(new.place.name, "the alias is declared here"))
        }
    }
}
