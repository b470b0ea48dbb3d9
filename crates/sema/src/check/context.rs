//! What every check of a statement has at hand.

use ptxkit_ast::view::NameRef;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange};

use super::Summary;
use super::declarations::Site;
use super::findings::{Findings, finding};
use crate::resolve::{Binding, Declared, Local, SymbolKind, Use};

pub(super) struct Context<'a> {
    pub(super) text: &'a str,
    pub(super) module: &'a Summary,
    /// The syntax errors of the item.
    pub(super) errors: &'a [Diagnostic],
    pub(super) site: Site,
    /// A local is marked as broken when the check of its declaration fails.
    pub(super) locals: &'a mut [Local],
    /// The names in the current statement.
    pub(super) uses: &'a [Use],
    pub(super) findings: Findings,
}

impl Context<'_> {
    /// The use that a name of the current statement is.
    pub(super) fn use_of(&self, name: NameRef<'_>) -> Option<Use> {
        let index =
            self.uses.binary_search_by_key(&name.range().start(), |each| each.range.start());
        Some(self.uses[index.ok()?])
    }

    /// Its declaration, if that comes before it.
    #[inline]
    pub(super) fn declared(&self, name: Use) -> Option<&Declared> {
        match name.binding {
            Binding::Local(index) if !name.is_early => Some(&self.locals[index as usize].declared),
            Binding::Global(index) => {
                self.module.globals.all[index as usize].at(name.range.start())
            }
            _ => None,
        }
    }

    /// Unlike other names, a label may come after its use.
    pub(super) fn is_label(&self, name: Use) -> bool {
        let Binding::Local(index) = name.binding else { return false };
        self.locals[index as usize].declared.kind == SymbolKind::Label
    }

    pub(super) fn declaration_of(&self, name: NameRef<'_>) -> Option<&Declared> {
        self.declared(self.use_of(name)?)
    }

    /// A finding that starts with the name at `at`, and points to its declaration.
    pub(super) fn about(
        &self,
        code: &'static str,
        at: TextRange,
        declared: &Declared,
        why: &str,
    ) -> Diagnostic {
        let message = format!("{} {why}", Quoted(&self.text[at]));
        finding(code, at, message).with_related(declared.place.name, "declared here")
    }
}
