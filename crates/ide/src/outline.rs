//! The outline: what a module defines, with the labels of each function under it.

use ptxkit::TextRange;
use ptxkit::view::{Function, Label, Statement, Token, VariableDecl};

use crate::{Analysis, shortened};

/// A demangled template can run to many kilobytes.
const LONGEST_NAME: usize = 300;

/// One line of the outline.
#[derive(Debug)]
pub struct OutlineItem {
    /// Demangled.
    pub name: String,
    /// What it is.
    pub kind: OutlineKind,
    /// The same for a person, such as `kernel` or `.global .u32`.
    pub detail: String,
    /// All of it.
    pub range: TextRange,
    /// Its name in the text.
    pub name_range: TextRange,
    /// The labels of a function.
    pub children: Vec<OutlineItem>,
}

/// What an [`OutlineItem`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum OutlineKind {
    Function,
    Variable,
    Section,
    Label,
}

/// The top-level items, in order.
pub fn outline(analysis: &Analysis) -> Vec<OutlineItem> {
    let mut items = Vec::new();
    for statement in analysis.parse.view().statements() {
        match statement {
            Statement::Function(definition) => items.extend(function(definition)),
            Statement::VariableDecl(declaration) => items.extend(variables(declaration)),
            Statement::Section(section) => items.extend(section.name().and_then(|name| {
                item(name.token(), section.range(), OutlineKind::Section, "section")
            })),
            _ => {}
        }
    }
    items
}

fn function(function: Function<'_>) -> Option<OutlineItem> {
    let detail = match function.body() {
        None => "prototype",
        Some(_) if function.is_kernel() => "kernel",
        Some(_) => "function",
    };
    let label =
        |label: Label<'_>| item(label.name()?.token(), label.range(), OutlineKind::Label, "label");
    let item = item(function.name()?.token(), function.range(), OutlineKind::Function, detail)?;
    Some(OutlineItem { children: function.descendants().filter_map(label).collect(), ..item })
}

fn variables(declaration: VariableDecl<'_>) -> impl Iterator<Item = OutlineItem> {
    let space = declaration.space().into_iter().flat_map(|space| space.syntax().tokens());
    let ty = declaration.ty().into_iter().flat_map(|ty| ty.syntax().tokens());
    let detail = space.chain(ty).map(Token::text).collect::<Vec<_>>().join(" ");
    declaration.declarators().filter_map(move |variable| {
        item(variable.name()?.token(), variable.range(), OutlineKind::Variable, &detail)
    })
}

fn item(
    name: Option<Token<'_>>,
    range: TextRange,
    kind: OutlineKind,
    detail: &str,
) -> Option<OutlineItem> {
    let (written, name_range) = (name?.text(), name?.range());
    let name = shown_name(written);
    let (detail, children) = (detail.to_owned(), Vec::new());
    Some(OutlineItem { name, kind, detail, range, name_range, children })
}

pub(crate) fn shown_name(written: &str) -> String {
    shortened(ptxkit::demangle(written).as_deref().unwrap_or(written), LONGEST_NAME)
}
