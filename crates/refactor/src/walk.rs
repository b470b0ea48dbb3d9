//! Reads statements on the green tree, where a step costs nothing.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::{Node, Token};

/// Calls `visit` on the statements under `node`, in order, and goes inside functions and blocks
/// instead of visiting them.
pub(crate) fn statements<'a>(node: Node<'a>, visit: &mut impl FnMut(Node<'a>)) {
    for child in node.nodes() {
        match child.kind() {
            MODULE | BLOCK => statements(child, visit),
            FUNCTION => child.child(BLOCK).into_iter().for_each(|body| statements(body, visit)),
            _ => visit(child),
        }
    }
}

/// The instructions under `node`, in order.
pub(crate) fn instructions(node: Node<'_>) -> Vec<Node<'_>> {
    let mut all = Vec::new();
    statements(node, &mut |it| all.extend((it.kind() == INSTRUCTION).then_some(it)));
    all
}

/// The tokens of `node` at any depth, without trivia.
pub(crate) fn tokens(node: Node<'_>) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    node.for_each_token(&mut |token| tokens.extend((!token.kind().is_trivia()).then_some(token)));
    tokens
}

/// The first token of `node`: for a name or a literal, all of it.
pub(crate) fn word(node: Node<'_>) -> &str {
    node.first_token().map_or("", Token::text)
}
