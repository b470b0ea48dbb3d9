//! Runs of tokens, which patterns and replacements work on.

use ptxkit_ast::view::{Guard, Instruction, Node, Token};
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Lexer, TextRange};

/// The tokens of `node` at any depth, without trivia.
pub(crate) fn of(node: Node<'_>) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    node.for_each_token(&mut |token| tokens.extend((!token.kind().is_trivia()).then_some(token)));
    tokens
}

pub(crate) fn texts(node: Node<'_>) -> impl Iterator<Item = &str> {
    of(node).into_iter().map(Token::text)
}

/// Those of the operands, without the commas between them.
pub(crate) fn of_operands(instruction: Instruction<'_>) -> impl Iterator<Item = Token<'_>> {
    instruction.operands().flat_map(|operand| of(operand.syntax()))
}

/// What follows the `@`, without trivia.
pub(crate) fn condition(guard: Guard<'_>) -> String {
    texts(guard.syntax()).skip(1).collect()
}

pub(crate) fn comments(node: Node<'_>) -> Vec<Token<'_>> {
    let mut comments = Vec::new();
    node.for_each_token(&mut |token| comments.extend(token.kind().is_comment().then_some(token)));
    comments
}

/// The tokens of `text`, without trivia.
pub(crate) fn kinds(text: &str) -> Vec<SyntaxKind> {
    Lexer::new(text).map(|token| token.kind).filter(|kind| !kind.is_trivia()).collect()
}

/// From the first token to the last.
pub(crate) fn span(tokens: &[Token<'_>]) -> Option<TextRange> {
    Some(tokens.first()?.range().cover(tokens.last()?.range()))
}

/// How a token changes the depth of brackets.
pub(crate) fn nesting(kind: SyntaxKind) -> i32 {
    match kind {
        L_BRACE | L_BRACKET | L_PAREN => 1,
        R_BRACE | R_BRACKET | R_PAREN => -1,
        _ => 0,
    }
}

/// The only qualifier that means the same as none, wherever both are allowed.
pub(crate) const DEFAULT_SHARED: &str = ".shared::cta";

pub(crate) fn without_default_qualifier(modifier: &str) -> &str {
    if modifier == DEFAULT_SHARED { ".shared" } else { modifier }
}
