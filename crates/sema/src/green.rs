//! Small readers of green nodes that the whole crate shares.

use ptxkit_ast::internal::evaluate;
pub(crate) use ptxkit_ast::internal::split_number;
use ptxkit_ast::isa::InstructionKind;
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{Node, Token};
use ptxkit_syntax::{Diagnostic, TextRange};

/// The text of a node's first token: all there is to a name, a word or a literal.
#[inline]
pub(crate) fn word(node: Node<'_>) -> &str {
    node.first_token().map_or("", Token::text)
}

pub(crate) fn first_kind(node: Node<'_>) -> Option<SyntaxKind> {
    node.first_token().map(Token::kind)
}

#[inline]
pub(crate) fn children(node: Node<'_>, kind: SyntaxKind) -> impl Iterator<Item = Node<'_>> + Clone {
    node.nodes().filter(move |child| child.kind() == kind)
}

/// The values of a node's own integer literals.
pub(crate) fn integers(node: Node<'_>) -> impl Iterator<Item = u64> {
    children(node, LITERAL).filter_map(|literal| evaluate(literal).ok()?.as_u64())
}

/// The text of a string literal, without its quotes.
pub(crate) fn string(literal: Node<'_>) -> Option<&str> {
    word(literal).strip_prefix('"')?.strip_suffix('"')
}

/// A function without its body.
pub(crate) fn head(function: Node<'_>) -> TextRange {
    let range = function.range();
    function.child(BLOCK).map_or(range, |body| TextRange::new(range.start(), body.range().start()))
}

/// Calls `visit` on each statement in a function's body, at any depth.
pub(crate) fn for_each_statement<'a>(function: Node<'a>, visit: &mut impl FnMut(Node<'a>)) {
    for node in function.nodes() {
        match node.kind() {
            BLOCK => for_each_statement(node, visit),
            _ if function.kind() == BLOCK => visit(node),
            _ => {}
        }
    }
}

pub(crate) fn instruction_kind(text: &str, instruction: Node<'_>) -> InstructionKind {
    let mnemonic = instruction.child(MNEMONIC).map_or("", |it| &text[it.range()]);
    let is_gap = |c: char| c.is_whitespace() || c == '/';
    InstructionKind::from_mnemonic(mnemonic.split(is_gap).next().unwrap_or_default())
}

/// The place of the first modifier of an instruction that begins with `start`.
pub(crate) fn modifier(instruction: Node<'_>, start: &str) -> Option<TextRange> {
    let mut words = instruction.child(MNEMONIC)?.tokens();
    words.find(|word| word.text().starts_with(start)).map(Token::range)
}

/// Whether one of `errors`, which are in order, touches `range`.
#[inline]
pub(crate) fn has_error(errors: &[Diagnostic], range: TextRange) -> bool {
    let next = errors.partition_point(|error| error.range.end() < range.start());
    errors.get(next).is_some_and(|error| error.range.start() <= range.end())
}

/// Whether the parser has already complained about this statement, so that no rule should.
#[inline]
pub(crate) fn is_broken(errors: &[Diagnostic], statement: Node<'_>) -> bool {
    if errors.is_empty() {
        return false;
    }
    // The complaint may be about the token after the statement.
    let last = statement.data().children().next_back();
    let ends_early = || last.is_none_or(|last| last.kind().0 != SEMICOLON as u16);
    match statement.kind() {
        FUNCTION => has_error(errors, head(statement)),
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
pub(crate) fn for_each_identifier<'a>(statement: Node<'a>, mut visit: impl FnMut(&'a str)) {
    let is_body = |node: &Node<'_>| statement.kind() == FUNCTION && node.kind() == BLOCK;
    let mut on_token = |token: Token<'a>| {
        if token.kind() == IDENT {
            visit(token.text());
        }
    };
    statement.tokens().for_each(&mut on_token);
    statement.nodes().filter(|it| !is_body(it)).for_each(|it| it.for_each_token(&mut on_token));
}

/// Whether a broken statement was meant to declare a name that cannot be made out.
pub(crate) fn has_lost_name(statement: Node<'_>) -> bool {
    match statement.kind() {
        VARIABLE_DECL | PARAM => {
            statement.child(ERROR).is_some() || statement.child(DECLARATOR).is_none()
        }
        FUNCTION | RETURN_LIST | PARAM_LIST => statement.nodes().any(has_lost_name),
        ERROR => first_kind(statement) == Some(COLON),
        _ => false,
    }
}

/// Like [`split_number`], for the names that a later range clashes with. ptxas misses the others.
pub(crate) fn split_plain_number(name: &str) -> Option<(&str, u32)> {
    split_number(name).filter(|&(stem, _)| !name[stem.len()..].starts_with('0'))
}
