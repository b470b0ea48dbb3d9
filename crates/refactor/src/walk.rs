//! Reads statements on the green tree, where a step costs nothing.

use std::collections::BTreeSet;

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

/// The linkage that a function's or a variable's statement spells out.
pub(crate) fn linkage(declaration: Node<'_>) -> Option<Token<'_>> {
    declaration.tokens().next().filter(|token| is_linkage(*token))
}

pub(crate) fn is_linkage(token: Token<'_>) -> bool {
    matches!(token.kind(), EXTERN_KW | VISIBLE_KW | WEAK_KW | COMMON_KW)
}

/// The attributes and annotations in a function's head or before a variable's name, each without
/// its spacing. What an annotation means is not known, so no job may lose one.
pub(crate) fn extra_words(declaration: Node<'_>) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    let is_in_head = |part: &Node<'_>| declaration.kind() == PARAM || part.kind() != DECLARATOR;
    for part in declaration.nodes().take_while(is_in_head) {
        match part.kind() {
            ATTRIBUTE | ANNOTATION => {
                words.insert(tokens(part).into_iter().map(Token::text).collect());
            }
            ATTRIBUTES | RETURN_LIST | PARAM_LIST | PARAM => words.extend(extra_words(part)),
            _ => {}
        }
    }
    words
}
