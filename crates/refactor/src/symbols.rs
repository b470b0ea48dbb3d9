//! Small facts about symbols, their declarations and the header.

use std::collections::BTreeSet;

use ptxkit_ast::internal::split_number;
use ptxkit_ast::view::{Declarator, Node, Statement, VariableDecl, View};
use ptxkit_sema::{Symbol, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::TextRange;

use crate::tokens;

pub(crate) fn is_callable(symbol: Symbol<'_>) -> bool {
    matches!(symbol.kind(), SymbolKind::Kernel | SymbolKind::Function)
}

pub(crate) fn is_defined(symbol: Symbol<'_>) -> bool {
    symbol.declaration().is_definition || symbol.aliasee().is_some()
}

/// The name in the first declaration of `symbol`.
pub(crate) fn place(symbol: Symbol<'_>) -> TextRange {
    symbol.declarations()[0].name
}

/// The number of the member of `range` that is called `name`.
pub(crate) fn member(range: Symbol<'_>, name: &str) -> Option<u32> {
    let count = range.range_len()?;
    let (stem, number) = split_number(name)?;
    (stem == range.name() && number < count).then_some(number)
}

/// Whether `name` is that of `symbol`, or of a member of its range.
pub(crate) fn has_name(symbol: Symbol<'_>, name: &str) -> bool {
    member(symbol, name).is_some() || symbol.range_len().is_none() && name == symbol.name()
}

/// Where code can name `symbol`, unless another hides it.
pub(crate) fn visible_range(symbol: Symbol<'_>) -> TextRange {
    let scope = symbol.scope();
    match symbol.kind() {
        SymbolKind::Label => scope,
        _ => TextRange::new(place(symbol).end().min(scope.end()), scope.end()),
    }
}

/// Splits `%r12` into `%r` and `12`.
pub(crate) fn split_digits(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// The parts of a declaration that all its names share, in the order of the text.
pub(crate) fn shared_parts(declaration: VariableDecl<'_>) -> impl Iterator<Item = Node<'_>> {
    declaration.syntax().nodes().take_while(|part| !Declarator::can_cast(part.kind()))
}

/// The attributes and annotations in a function's head or before a variable's name, each without
/// its spacing. What an annotation means is not known, so no job may lose one.
pub(crate) fn extra_words(declaration: Statement<'_>) -> BTreeSet<String> {
    // By kind, since `descendants` would search the body or the initialiser too.
    fn words(part: Node<'_>) -> Vec<String> {
        match part.kind() {
            ATTRIBUTE | ANNOTATION => vec![tokens::texts(part).collect()],
            ATTRIBUTES | RETURN_LIST | PARAM_LIST | PARAM => part.nodes().flat_map(words).collect(),
            _ => Vec::new(),
        }
    }
    match declaration {
        Statement::VariableDecl(variable) => shared_parts(variable).flat_map(words).collect(),
        _ => declaration.syntax().nodes().flat_map(words).collect(),
    }
}

pub(crate) fn is_header(statement: Statement<'_>) -> bool {
    use Statement::*;
    matches!(statement, VersionDirective(_) | TargetDirective(_) | AddressSizeDirective(_))
}
