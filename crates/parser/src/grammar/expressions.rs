//! Constant expressions, with C's precedence, and initialisers.

use super::{comma_separated, declarations, foreign, identifier, recovery};
use crate::SyntaxKind::{self, *};
use crate::parser::{CompletedMarker, Parser};

/// Parentheses would pass, but ptxas then computes with another value.
const F32_ADVICE: &str =
    "a `0f` literal takes no operator; write the bits of the result, or a decimal or `0d` literal";

pub(super) fn begins_constant(kind: SyntaxKind) -> bool {
    is_number(kind) || matches!(kind, F32_BITS | L_PAREN | MINUS | PLUS | BANG | TILDE)
}

fn is_number(kind: SyntaxKind) -> bool {
    matches!(kind, INT_NUMBER | FLOAT_NUMBER | F64_BITS | WARP_SZ_KW)
}

pub(super) fn is_operator(kind: SyntaxKind) -> bool {
    precedence(kind).is_some()
}

impl SyntaxKind {
    /// How tightly it binds as an infix operator, from 0 for `?`.
    pub fn precedence(self) -> Option<u8> {
        precedence(self)
    }
}

#[inline]
fn precedence(kind: SyntaxKind) -> Option<u8> {
    Some(match kind {
        QUESTION => 0,
        PIPE_PIPE => 1,
        AMP_AMP => 2,
        PIPE => 3,
        CARET => 4,
        AMP => 5,
        EQ_EQ | BANG_EQ => 6,
        LT | GT | LT_EQ | GT_EQ => 7,
        SHL | SHR => 8,
        PLUS | MINUS => 9,
        STAR | SLASH | PERCENT => 10,
        _ => return None,
    })
}

/// A constant expression; `what` names it if it is missing.
pub(super) fn constant(p: &mut Parser<'_>, what: &str) -> Option<CompletedMarker> {
    if !begins_constant(p.current()) {
        p.error_expected(what);
        return None;
    }
    if p.at(F32_BITS) {
        let literal = p.leaf(LITERAL);
        if is_operator(p.current()) {
            p.error(F32_ADVICE);
        }
        return Some(literal);
    }
    if p.at(MINUS) && p.peek() == F32_BITS {
        negated_bits(p);
    }
    binary(p, 0)
}

/// Reports `-0f3F800000`, if that is the whole value.
#[cold]
fn negated_bits(p: &mut Parser<'_>) {
    let [minus, literal, next] = Vec::from_iter(p.tokens().take(3))[..] else { return };
    let (prefix, digits) = p.text_of(literal).split_at(2);
    if let Ok(bits) = u32::from_str_radix(digits, 16)
        && matches!(next.kind, COMMA | SEMICOLON | R_BRACE)
    {
        let negated = format!("{prefix}{:08X}", bits ^ (1 << 31));
        let message = format!("a `0f` literal takes no sign; write the negated bits, `{negated}`");
        // A comment between the two would be lost.
        let fix = (minus.range.end() == literal.range.start()).then_some(negated.as_str());
        p.error_at(minus.range.cover(literal.range), message, fix);
    }
}

fn binary(p: &mut Parser<'_>, least_precedence: u8) -> Option<CompletedMarker> {
    let mut lhs = unary(p)?;
    while let Some(level) = precedence(p.current()).filter(|&level| level >= least_precedence) {
        // `1+1+1+...` deepens the tree without deepening the parser.
        if p.too_deep(lhs.height) {
            break;
        }
        let m = lhs.precede(p);
        lhs = if p.eat(QUESTION) {
            p.nested(|p| constant(p, "a value"));
            if p.expect(COLON) {
                p.nested(|p| constant(p, "a value"));
            }
            m.complete(p, TERNARY_EXPR)
        } else {
            p.bump();
            p.nested(|p| binary(p, level + 1));
            m.complete(p, BIN_EXPR)
        };
    }
    Some(lhs)
}

fn unary(p: &mut Parser<'_>) -> Option<CompletedMarker> {
    match p.current() {
        kind if is_number(kind) => return Some(p.leaf(LITERAL)),
        MINUS | PLUS | BANG | TILDE => {
            let m = p.start();
            p.bump();
            p.nested(unary);
            return Some(m.complete(p, PREFIX_EXPR));
        }
        L_PAREN => return Some(parenthesised(p)),
        F32_BITS => p.error(F32_ADVICE),
        IDENT if !p.at_line_start() => {
            p.error("a name can only come first in an expression, as in `name + constant`");
        }
        _ => p.error_expected("a constant"),
    }
    None
}

// CastExpr = '(' Type ')' Expr, or ParenExpr = '(' Expr ')'
fn parenthesised(p: &mut Parser<'_>) -> CompletedMarker {
    let m = p.start();
    p.bump();
    if p.at(DOT_WORD) {
        declarations::ty(p);
        if p.expect(R_PAREN) {
            p.nested(unary);
        }
        return m.complete(p, CAST_EXPR);
    }
    p.nested(|p| constant(p, "a constant in the parentheses"));
    p.expect(R_PAREN);
    m.complete(p, PAREN_EXPR)
}

/// Adds `+ constant` to a name, if that follows.
#[inline]
pub(super) fn with_offset(p: &mut Parser<'_>, name: CompletedMarker) -> CompletedMarker {
    match p.current() {
        PLUS => {}
        MINUS if !matches!(p.peek(), IDENT) => subtraction(p),
        _ => return name,
    }
    let m = name.precede(p);
    p.bump();
    constant(p, "a constant offset");
    m.complete(p, BIN_EXPR)
}

#[cold]
fn subtraction(p: &mut Parser<'_>) {
    let message = "PTX cannot subtract from a name; write `+-` for a negative offset";
    // `add.s32 d, a -1;` more likely lacks a comma.
    let is_sign = !p.gap().is_empty() && p.next_byte().is_some_and(|it| !it.is_ascii_whitespace());
    if is_sign && p.tokens().nth(2).is_none_or(|next| next.kind != R_BRACKET) {
        p.error(format!("{message}, or `,` before a negative number"));
    } else {
        p.error_with_fix(message, "+-");
    }
}

pub(super) fn initializer(p: &mut Parser<'_>) {
    if p.at(L_BRACE) {
        init_list(p);
        return;
    }
    let Some(value) = address_or_constant(p) else { return };
    // MaskExpr = Literal '(' Expr ')'
    if value.kind == LITERAL && p.at(L_PAREN) {
        let m = value.precede(p);
        p.bump();
        address_or_constant(p);
        p.expect(R_PAREN);
        m.complete(p, MASK_EXPR);
    }
}

fn address_or_constant(p: &mut Parser<'_>) -> Option<CompletedMarker> {
    let base = match p.current() {
        // GenericExpr = 'generic' '(' NameRef ')'
        IDENT if p.current_text() == "generic" && p.peek() == L_PAREN => {
            let m = p.start();
            p.bump_as(GENERIC_KW);
            p.bump();
            identifier(p, NAME_REF, "a variable");
            p.expect(R_PAREN);
            m.complete(p, GENERIC_EXPR)
        }
        IDENT => identifier(p, NAME_REF, "a value")?,
        _ => return constant(p, "a value"),
    };
    let value = with_offset(p, base);
    if value.kind == NAME_REF {
        foreign::rest_of_name(p);
    }
    Some(value)
}

// InitList = '{' (Expr (',' Expr)*)? '}'
fn init_list(p: &mut Parser<'_>) {
    p.nested(|p| {
        let m = p.start();
        p.bump();
        if !p.at(R_BRACE) {
            comma_separated(p, |p| match p.current() {
                IDENT if p.peek() == EQ => field_init(p),
                _ => initializer(p),
            });
        }
        close_list(p);
        Some(m.complete(p, INIT_LIST))
    });
}

// FieldInit = Word '=' (Word | constant)
fn field_init(p: &mut Parser<'_>) {
    let m = p.leaf(WORD).precede(p);
    p.bump();
    match p.current() {
        IDENT => _ = p.leaf(WORD),
        _ => _ = constant(p, "the field's value"),
    }
    m.complete(p, FIELD_INIT);
}

/// Takes the `}` of a vector or an initialiser, but leaves that of the block round a broken one.
pub(super) fn close_list(p: &mut Parser<'_>) {
    let is_of_block = |p: &Parser<'_>| p.at_line_start() && !recovery::follows_list(p.peek());
    if p.at(R_BRACE) && !(p.failed() && is_of_block(p)) {
        p.bump();
    } else {
        p.error_expected("`,` or `}`");
        p.unclosed_braces += 1;
    }
}
