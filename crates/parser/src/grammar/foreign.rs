//! Text from elsewhere that people put into PTX: C's control flow, logs, and names that PTX cannot
//! hold. Each piece gets one error that says what it is.

use super::{declarations, recovery};
use crate::Quoted;
use crate::SyntaxKind::*;
use crate::hints;
use crate::parser::Parser;

/// At an `IDENT` that is no label: whether it begins a construct of C.
#[inline]
pub(super) fn at_control_flow(p: &Parser<'_>) -> bool {
    p.next_byte() != Some(b'.')
        && match p.current_text() {
            "for" | "if" | "while" | "switch" => p.peek() == L_PAREN,
            "else" | "do" => matches!(p.peek(), L_BRACE | IDENT | AT),
            _ => false,
        }
}

/// Takes the head of the construct. What it controls is read as the PTX that it mostly is.
#[cold]
pub(super) fn control_flow(p: &mut Parser<'_>) {
    let keyword = p.current_text();
    p.error(format!("PTX has no `{keyword}`; write it with `setp`, a guarded `bra` and labels"));
    let m = p.start();
    p.bump();
    if keyword == "else" && p.current_text() == "if" {
        p.bump();
    }
    let mut open = u32::from(p.eat(L_PAREN));
    while open > 0 && !matches!(p.current(), L_BRACE | R_BRACE) && !recovery::at_boundary(p) {
        open = open + u32::from(p.at(L_PAREN)) - u32::from(p.at(R_PAREN));
        p.bump();
    }
    p.eat(SEMICOLON);
    m.complete(p, ERROR);
}

/// Whether a line begins here as those of a log do, with `[12:00` or `2025-01`.
pub(super) fn at_log_line(p: &Parser<'_>) -> bool {
    let stamp = p.rest().strip_prefix(b"[").unwrap_or(p.rest());
    let digits = stamp.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_stamp = matches!(stamp[digits..], [b'-' | b':' | b'/', b'0'..=b'9', ..]);
    digits >= 2 && is_stamp && (p.at_line_start() || p.previous_end() == 0.into())
}

/// Takes this line, and all after it that begin in the same way.
pub(super) fn log_lines(p: &mut Parser<'_>) {
    p.error("this looks like a log; remove what stands before the PTX on each line");
    recovery::skip_while(p, |p| !p.at_end() && (at_log_line(p) || !p.at_line_start()));
}

/// After a name that has no components: takes what goes on with it, as in `a.b` or `my-kernel`.
#[inline]
pub(super) fn rest_of_name(p: &mut Parser<'_>) {
    if matches!(p.current(), DOT_WORD | UNKNOWN | IDENT | AT) && p.gap().is_empty() {
        glued_to_name(p);
    }
}

/// Like [`rest_of_name`], where the name is declared and so no operator can follow.
#[inline]
pub(super) fn rest_of_declared_name(p: &mut Parser<'_>) {
    if p.at(MINUS) && p.gap().is_empty() {
        glued_to_name(p);
    }
    rest_of_name(p);
}

#[cold]
fn glued_to_name(p: &mut Parser<'_>) {
    let text = p.current_text();
    let goes_on = match p.current() {
        // In a section, `.b32 a.b8 1` is two entries.
        DOT_WORD => !declarations::looks_like_type(text),
        UNKNOWN => hints::may_be_meant_as_name(text),
        _ => true,
    };
    if goes_on {
        let first = &text[..text.ceil_char_boundary(1)];
        p.error(format!("a name cannot hold {}; {}", Quoted(first), hints::NAME_CHARACTERS));
        recovery::skip_while(p, |p| {
            let is_part = matches!(p.current(), DOT_WORD | UNKNOWN | IDENT | AT | MINUS);
            (is_part || matches!(p.current(), INT_NUMBER | FLOAT_NUMBER)) && p.gap().is_empty()
        });
    }
}
