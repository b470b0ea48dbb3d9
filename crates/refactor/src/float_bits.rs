//! Keeps a `0f` literal away from operators: under any but a plus sign, ptxas reads it as about zero.

use std::ops::Range;

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Quoted, TextRange};

use crate::Refusal;
use crate::precedence::ends_value;

/// Whether these tokens are a `0f` literal, with at most parentheses and plus signs round it.
pub(crate) fn is_literal(kinds: impl IntoIterator<Item = SyntaxKind>) -> bool {
    kinds.into_iter().filter(|kind| !matches!(kind, L_PAREN | R_PAREN | PLUS)).eq([F32_BITS])
}

/// The indices of the minus signs that apply to the `value` in these tokens of operands, or `None`
/// if it stands under another operator.
pub(crate) fn negations(kinds: &[SyntaxKind], value: Range<usize>) -> Option<Vec<usize>> {
    let (mut before, mut signs) = (&kinds[..value.start], Vec::new());
    loop {
        match before {
            [] | [.., COMMA | L_BRACE | L_BRACKET] => break,
            [.., left, PLUS | MINUS] if ends_value(*left) => return None,
            [earlier @ .., last @ (L_PAREN | PLUS | MINUS)] => {
                signs.extend((*last == MINUS).then_some(earlier.len()));
                before = earlier;
            }
            _ => return None,
        }
    }
    let next = kinds[value.end..].iter().find(|kind| **kind != R_PAREN);
    next.is_none_or(|kind| kind.precedence().is_none()).then_some(signs)
}

/// A token such as `0f3F800000`, with the other sign.
pub(crate) fn negated(literal: &str) -> Option<String> {
    let (prefix, digits) = literal.split_at_checked(2)?;
    Some(format!("{prefix}{:08X}", u32::from_str_radix(digits, 16).ok()? ^ (1 << 31)))
}

pub(crate) fn misread(literal: &str, place: TextRange, label: &str) -> Refusal {
    let cause = "ptxas reads a `0f` literal under an operator as about zero; \
                 write the value as a decimal or `0d` literal";
    Refusal::new(Refusal::BAD_TEXT, cause).at(place, format!("{} {label}", Quoted(literal)))
}
