//! Instructions and the shapes of their operands.

use super::expressions::{self, close_list, constant, with_offset};
use super::recovery::{self, at_next_statement, cannot_continue};
use super::{at_label, comma_separated, declarations, foreign, identifier};
use crate::SyntaxKind::*;
use crate::hints;
use crate::parser::{CompletedMarker, Parser};

// Instruction = Guard? Mnemonic (Expr (',' Expr)*)? ';'
pub(super) fn instruction(p: &mut Parser<'_>) {
    let m = p.start();
    if !p.at(AT) || guard(p) {
        // Only in a call is `(1)` a list and not a constant.
        let is_call = p.current_text() == "call";
        mnemonic(p);
        if at_first_operand(p) {
            comma_separated(p, |p| operand(p, is_call));
        } else if p.at(COLON) && p.gap().is_empty() {
            p.error(format!("a label's name cannot hold `.`; {}", hints::NAME_CHARACTERS));
        }
    }
    recovery::end_with_semicolon(p, "instruction");
    m.complete(p, INSTRUCTION);
}

fn at_first_operand(p: &Parser<'_>) -> bool {
    match p.current() {
        IDENT | L_BRACE => !at_next_statement(p),
        L_BRACKET | UNDERSCORE | COMMA => true,
        kind => expressions::begins_constant(kind),
    }
}

// Guard = '@' '!'? NameRef. Returns whether a mnemonic follows.
fn guard(p: &mut Parser<'_>) -> bool {
    let m = p.start();
    p.bump();
    p.eat(BANG);
    // `p ret;` looks like the instruction `bra L;`, so the usual test for a next line will not do.
    let is_next_line =
        |p: &Parser<'_>| p.at_line_start() && matches!(p.peek(), DOT_WORD | COLON | SEMICOLON);
    match p.current() {
        IDENT if !is_next_line(p) => _ = p.leaf(NAME_REF),
        _ => p.error_expected("a predicate after `@`"),
    }
    m.complete(p, GUARD);
    match p.current() {
        IDENT if !at_label(p) => return !(p.failed() && p.at_line_start()),
        IDENT if !p.at_line_start() => p.error("a label goes before the guard"),
        _ => p.error_expected("an instruction after the guard"),
    }
    false
}

// Mnemonic = ident dot_word*
fn mnemonic(p: &mut Parser<'_>) {
    p.reusing(MNEMONIC, mnemonic_len(p.rest()), |p| {
        let m = p.start();
        p.bump();
        while at_modifier(p) {
            p.bump_as(DOT_WORD);
        }
        m.complete(p, MNEMONIC);
    });
}

/// The length of a mnemonic without gaps, if what follows clearly is no modifier.
#[inline]
fn mnemonic_len(text: &[u8]) -> Option<usize> {
    let len = memchr::memchr3(b' ', b'\t', b';', &text[..text.len().min(128)])?;
    let next = text[len..].iter().take(32).find(|&&byte| byte > b' ')?;
    (!matches!(next, b'.' | b'/' | b'#')).then_some(len)
}

fn at_modifier(p: &Parser<'_>) -> bool {
    match p.current() {
        DOT_WORD | WEAK_KW | ALIAS_KW => true,
        kind if declarations::is_space(kind) && kind != REG_KW => true,
        // On a new line, other keywords begin the statement after a half-typed one.
        kind => kind.is_directive() && !(p.at_line_start() && recovery::begins_directive(kind)),
    }
}

pub(super) fn operand(p: &mut Parser<'_>, is_call: bool) {
    let first = match p.current() {
        IDENT | L_BRACE if at_next_statement(p) => return p.error_expected("an operand"),
        IDENT => named_operand(p),
        L_BRACKET => return address(p),
        L_BRACE => vector(p),
        UNDERSCORE => p.leaf(SINK),
        L_PAREN if is_call => return arg_list(p),
        BANG | MINUS if p.peek() == IDENT => {
            let m = p.start();
            p.bump();
            name_with_component(p);
            m.complete(p, PREFIX_EXPR);
            return;
        }
        _ => {
            constant(p, "an operand");
            return;
        }
    };
    if p.at(PIPE) {
        let m = first.precede(p);
        p.bump();
        match p.current() {
            UNDERSCORE => _ = p.leaf(SINK),
            _ => _ = identifier(p, NAME_REF, "a predicate after `|`"),
        }
        m.complete(p, PAIR);
    }
}

// NameRef | ComponentExpr | IndexExpr | NameRef '+' constant
#[inline]
fn named_operand(p: &mut Parser<'_>) -> CompletedMarker {
    let name = name_with_component(p);
    match p.current() {
        _ if name.kind != NAME_REF => name,
        L_BRACKET => {
            let m = name.precede(p);
            p.bump();
            location(p, "an index");
            p.expect(R_BRACKET);
            m.complete(p, INDEX_EXPR)
        }
        _ => with_offset(p, name),
    }
}

// ComponentExpr = NameRef dot_word
#[inline]
fn name_with_component(p: &mut Parser<'_>) -> CompletedMarker {
    let name = p.leaf(NAME_REF);
    if !p.at(DOT_WORD) {
        return name;
    }
    let m = name.precede(p);
    p.bump();
    m.complete(p, COMPONENT_EXPR)
}

/// `name`, `name + constant` or `constant`.
fn location(p: &mut Parser<'_>, what: &str) -> Option<CompletedMarker> {
    if !p.at(IDENT) || cannot_continue(p) {
        return constant(p, what);
    }
    let name = p.leaf(NAME_REF);
    if p.at(R_BRACKET) {
        return Some(name);
    }
    let computes = match p.current() {
        // A number is seen by its first byte, without lexing it twice.
        PLUS | MINUS if p.next_byte().is_some_and(|byte| byte.is_ascii_digit()) => false,
        PLUS | MINUS => {
            p.tokens().nth(1).is_some_and(|next| next.kind == IDENT && p.is_on_this_line(next))
        }
        kind => matches!(kind, STAR | SHL),
    };
    if computes {
        p.error("only a constant can be added here; compute the address with `add` first");
    }
    let location = with_offset(p, name);
    if location.kind == NAME_REF {
        foreign::rest_of_name(p);
    }
    Some(location)
}

// Address = '[' location (',' (location | Vector))* ']' '.unified'?
fn address(p: &mut Parser<'_>) {
    let window = &p.rest()[..p.rest().len().min(64)];
    let len = memchr::memchr(b']', window).map(|end| end + 1);
    let len = len.filter(|&len| matches!(p.rest().get(len), Some(b',' | b';')));
    p.reusing(ADDRESS, len, |p| {
        let m = p.start();
        p.bump();
        let mut last = location(p, "an address");
        while last.is_some() && p.eat(COMMA) {
            last = match p.current() {
                L_BRACE => Some(vector(p)),
                _ => location(p, "`]`, a sampler or coordinates"),
            };
        }
        if p.expect(R_BRACKET) {
            p.eat(UNIFIED_KW);
        }
        m.complete(p, ADDRESS);
    });
}

// Vector = '{' element (',' element)* '}'
fn vector(p: &mut Parser<'_>) -> CompletedMarker {
    let m = p.start();
    p.bump();
    comma_separated(p, |p| element(p, "an element of the vector"));
    close_list(p);
    m.complete(p, VECTOR)
}

// ArgList = '(' (element (',' element)*)? ')'
fn arg_list(p: &mut Parser<'_>) {
    let m = p.start();
    p.bump();
    if !p.at(R_PAREN) {
        comma_separated(p, |p| element(p, "an argument"));
    }
    if !p.eat(R_PAREN) {
        p.error_expected("`,` or `)`");
    }
    m.complete(p, ARG_LIST);
}

fn element(p: &mut Parser<'_>, what: &str) {
    match p.current() {
        IDENT if cannot_continue(p) => p.error_expected(what),
        IDENT => _ = name_with_component(p),
        UNDERSCORE => _ = p.leaf(SINK),
        _ => _ = constant(p, what),
    }
}
