//! Statements with syntax errors, which no other check should speak of.
//!
//! Broken text has no typed shape, so this file goes by raw kinds.

use ptxkit_ast::view::{Function, Node, Token, View};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Diagnostic, TextRange};

/// Whether one of `errors`, which are in order, touches `range`.
#[inline]
pub(super) fn has_error(errors: &[Diagnostic], range: TextRange) -> bool {
    let next = errors.partition_point(|error| error.range.end() < range.start());
    errors.get(next).is_some_and(|error| error.range.start() <= range.end())
}

/// Whether the parser has already complained about this statement, so that no rule should.
#[inline]
pub(super) fn is_broken(errors: &[Diagnostic], statement: Node<'_>) -> bool {
    if errors.is_empty() {
        return false;
    }
    // The complaint may be about the token after the statement.
    let last = statement.data().children().next_back();
    let ends_early = || last.is_none_or(|last| last.kind().0 != SEMICOLON as u16);
    match statement.kind() {
        _ if let Some(function) = Function::from_syntax(statement) => {
            has_error(errors, function.head())
        }
        ERROR => true,
        INSTRUCTION | VARIABLE_DECL | ALIAS_DIRECTIVE | PRAGMA_DIRECTIVE | CALL_PROTOTYPE
        | BRANCH_TARGETS | CALL_TARGETS
            if ends_early() =>
        {
            true
        }
        _ => has_error(errors, statement.range()),
    }
}

/// Calls `visit` on each identifier of a broken statement: it may be a declaration gone wrong.
pub(super) fn for_each_identifier<'a>(statement: Node<'a>, mut visit: impl FnMut(&'a str)) {
    let is_body = |node: &Node<'_>| statement.kind() == FUNCTION && node.kind() == BLOCK;
    let mut on_token = |token: Token<'a>| {
        if token.kind() == IDENT {
            visit(token.text());
        }
    };
    statement.tokens().for_each(&mut on_token);
    statement
        .nodes()
        .filter(|node| !is_body(node))
        .for_each(|node| node.for_each_token(&mut on_token));
}

/// Whether a broken statement was meant to declare a name that cannot be made out.
pub(super) fn has_lost_name(statement: Node<'_>) -> bool {
    match statement.kind() {
        VARIABLE_DECL | PARAM => {
            statement.child(ERROR).is_some() || statement.child(DECLARATOR).is_none()
        }
        FUNCTION | RETURN_LIST | PARAM_LIST => statement.nodes().any(has_lost_name),
        ERROR => statement.first_token().is_some_and(|token| token.kind() == COLON),
        _ => false,
    }
}
