//! Finds the end of a broken statement, so that its neighbours come out whole.
//!
//! Line ends mean nothing to PTX, and so they never decide how valid text is read. They do guide
//! the guesses here, because people write one statement a line.

use super::{declarations, is_linkage, is_module_directive};
use crate::SyntaxKind::{self, *};
use crate::hints;
use crate::parser::Parser;

/// Takes the `;` of a statement, and before it whatever the statement's rule could not.
#[inline]
pub(super) fn end_with_semicolon(p: &mut Parser<'_>, what: &str) {
    if !p.eat(SEMICOLON) {
        missing_semicolon(p, what);
    }
}

#[cold]
fn missing_semicolon(p: &mut Parser<'_>, what: &str) {
    p.error_if_cut_off();
    if at_boundary(p) || (!at_register(p) && begins_instruction(p.current(), p.lookahead())) {
        return p.error_missing(format!("expected `;` after this {what}"), Some(";"));
    }
    p.error_expected("`,` or `;`");
    skip_to_boundary(p);
    p.eat(SEMICOLON);
}

/// Ends a directive that takes no `;`.
#[inline]
pub(super) fn end_without_semicolon(p: &mut Parser<'_>) {
    if p.at(SEMICOLON) {
        p.error_with_fix("this directive takes no `;`", "");
    }
    if p.failed() {
        let ends_here = |p: &Parser<'_>| {
            p.at_end() || matches!(p.current(), L_BRACE | R_BRACE | SEMICOLON) || p.at_line_start()
        };
        skip_while(p, |p| !ends_here(p));
        if p.at(SEMICOLON) {
            p.leaf(ERROR);
        }
    }
}

/// Puts tokens into one `ERROR` node for as long as `skips` says so.
pub(super) fn skip_while(p: &mut Parser<'_>, mut skips: impl FnMut(&mut Parser<'_>) -> bool) {
    if skips(p) {
        let m = p.start();
        p.bump();
        while skips(p) {
            p.bump();
        }
        m.complete(p, ERROR);
    }
}

fn skip_to_boundary(p: &mut Parser<'_>) {
    skip_while(p, |p| !p.at(SEMICOLON) && !at_boundary(p) && !opens_block(p) && count_brace(p));
}

/// Whether a `{` has a statement after it, so that its `}` will not be on the broken line.
fn opens_block(p: &Parser<'_>) -> bool {
    p.at(L_BRACE) && p.peek() != L_BRACE && begins_statement(p)
}

fn count_brace(p: &mut Parser<'_>) -> bool {
    match p.current() {
        L_BRACE => p.unclosed_braces += 1,
        R_BRACE => p.unclosed_braces = p.unclosed_braces.saturating_sub(1),
        _ => {}
    }
    true
}

/// Skips a statement that begins with what begins none. Takes at least one token.
pub(super) fn skip_stray_statement(p: &mut Parser<'_>) {
    let m = p.start();
    let is_directive = p.at(DOT_WORD);
    // These run to the end of their line.
    let is_whole_line = p.at(UNKNOWN) && p.current_text().starts_with(['#', '`']);
    let mut last = p.current();
    p.bump();
    if is_whole_line && p.at_line_start() {
        m.complete(p, ERROR);
        return;
    }
    while !matches!(last, SEMICOLON | R_BRACE) || p.unclosed_braces > 0 || p.at(last) {
        if is_directive && p.at(L_BRACE) {
            bump_braced(p);
            p.eat(SEMICOLON);
            break;
        }
        let repeats_brace = last == R_BRACE && p.at(R_BRACE) && p.unclosed_braces == 0;
        if (at_boundary(p) && !repeats_brace) || opens_block(p) {
            break;
        }
        last = p.current();
        count_brace(p);
        p.bump();
    }
    m.complete(p, ERROR);
}

/// At a `{`: takes all up to its `}` as plain tokens, without recursion.
pub(super) fn bump_braced(p: &mut Parser<'_>) {
    let mut depth = 0_u32;
    while !p.at_end() {
        match p.current() {
            L_BRACE => depth += 1,
            R_BRACE => depth -= 1,
            _ => {}
        }
        p.bump();
        if depth == 0 {
            break;
        }
    }
}

/// Whether the current token more likely follows this statement than belongs to it.
pub(super) fn at_boundary(p: &Parser<'_>) -> bool {
    match p.current() {
        _ if p.at_end() => true,
        R_BRACE => !(follows_list(p.peek()) || (p.unclosed_braces > 0 && !p.at_line_start())),
        _ if !p.at_line_start() => false,
        IDENT => cannot_continue(p),
        L_BRACE => at_next_statement(p),
        AT => true,
        UNKNOWN => hints::is_blank(p.current_text()),
        kind => begins_directive(kind),
    }
}

/// At an `IDENT` where a name with `;` after it cannot stand, such as inside brackets: like
/// [`at_next_statement`], and true for a lone `ret;` too.
#[inline]
pub(super) fn cannot_continue(p: &Parser<'_>) -> bool {
    p.at_line_start() && ((!at_register(p) && p.peek() == SEMICOLON) || begins_statement(p))
}

fn at_register(p: &Parser<'_>) -> bool {
    p.current_text().starts_with('%')
}

/// Whether this token can come after the `}` of a vector or an initialiser, but not of a block.
pub(super) fn follows_list(kind: SyntaxKind) -> bool {
    matches!(kind, COMMA | SEMICOLON | R_BRACKET | R_PAREN | PIPE)
}

pub(super) fn begins_directive(kind: SyntaxKind) -> bool {
    is_linkage(kind)
        || is_module_directive(kind)
        || declarations::can_begin(kind)
        || matches!(
            kind,
            ENTRY_KW | FUNC_KW | TARGET_KW | PRAGMA_KW | ALIAS_KW | LOC_KW | LOC_INTERMEDIATE_KW
        )
}

/// At an `IDENT` or a `{`: whether it is first on its line and cannot be a name or an operand.
///
/// This keeps a half-typed line from swallowing the next. It is never true inside a valid statement.
#[inline]
pub(super) fn at_next_statement(p: &Parser<'_>) -> bool {
    p.at_line_start() && begins_statement(p)
}

#[cold]
fn begins_statement(p: &Parser<'_>) -> bool {
    let mut ahead = p.lookahead().filter(|&kind| kind != UNKNOWN);
    if !p.at(L_BRACE) {
        return p.peek() == COLON || begins_instruction(p.current(), ahead);
    }
    match ahead.next().unwrap_or(EOF) {
        L_BRACE | AT => true,
        kind => begins_directive(kind) || begins_instruction(kind, ahead),
    }
}

/// Whether these tokens are an opcode with modifiers and more, which no operand looks like.
fn begins_instruction(first: SyntaxKind, mut ahead: impl Iterator<Item = SyntaxKind>) -> bool {
    let is_modifier = |kind: SyntaxKind| kind == DOT_WORD || declarations::is_space(kind);
    let mut next = || ahead.next().unwrap_or(EOF);
    first == IDENT
        && match (next(), next()) {
            (IDENT | INT_NUMBER, SEMICOLON) => true,
            (DOT_WORD, IDENT | INT_NUMBER | L_BRACKET | L_BRACE | L_PAREN | UNDERSCORE) => true,
            (second, third) => is_modifier(second) && is_modifier(third),
        }
}
