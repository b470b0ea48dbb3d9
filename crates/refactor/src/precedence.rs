//! Keeps an expression whole when it goes inside another.

use std::borrow::Cow;

use ptxkit_syntax::Lexer;
use ptxkit_syntax::SyntaxKind::{self, *};

use crate::tokens::{kinds, nesting};

/// How tightly an expression holds together: the precedence of its weakest operator.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Strength(u8);

impl Strength {
    const LOOSE: Strength = Strength(0);
    const UNIT: Strength = Strength(u8::MAX);

    fn of(kinds: impl IntoIterator<Item = SyntaxKind>) -> Strength {
        let (mut weakest, mut depth, mut follows_value) = (Strength::UNIT, 0, false);
        for kind in kinds {
            depth += nesting(kind);
            match kind {
                _ if depth > 0 => {}
                // ptxas takes it into an expression only in parentheses.
                F32_BITS => return Strength::LOOSE,
                _ if follows_value => weakest = weakest.min(Strength::of_operator(kind)),
                _ => {}
            }
            follows_value = ends_value(kind);
        }
        weakest
    }

    fn of_operator(kind: SyntaxKind) -> Strength {
        kind.precedence().map_or(Strength::UNIT, Strength)
    }

    /// What an expression needs to stay whole between these tokens of its operand.
    fn needed(before: &[SyntaxKind], after: Option<SyntaxKind>) -> Strength {
        let above = |operator| Strength(Strength::of_operator(operator).0.saturating_add(1));
        let right = match after {
            None | Some(COMMA | COLON | R_BRACE | R_BRACKET | R_PAREN) => Strength::LOOSE,
            Some(QUESTION) => above(QUESTION),
            Some(operator) => Strength::of_operator(operator),
        };
        let left = match *before {
            [] | [.., COMMA | QUESTION | COLON | L_BRACE | L_BRACKET | L_PAREN] => Strength::LOOSE,
            // All that follows `name +` is the offset.
            [.., IDENT, PLUS] => Strength::LOOSE,
            // A sign after a cast.
            [.., DOT_WORD | TYPE_NAME, R_PAREN, _] => Strength::UNIT,
            [.., value, PLUS] if ends_value(value) => Strength::of_operator(PLUS),
            [.., value, operator] if ends_value(value) => above(operator),
            _ => Strength::UNIT,
        };
        left.max(right)
    }
}

/// Whether an expression with these tokens is read as one between `before` and `after`.
pub(crate) fn stays_whole(
    kinds: impl IntoIterator<Item = SyntaxKind>,
    before: &[SyntaxKind],
    after: Option<SyntaxKind>,
) -> bool {
    let needed = Strength::needed(before, after);
    needed == Strength::LOOSE || Strength::of(kinds) >= needed
}

/// Whether the offset in `name + offset` needs parentheses once the name is something else.
pub(crate) fn is_loose_offset(offset: impl IntoIterator<Item = SyntaxKind>) -> bool {
    !stays_whole(offset, &[INT_NUMBER, PLUS], None)
}

pub(crate) fn ends_value(kind: SyntaxKind) -> bool {
    matches!(kind, INT_NUMBER | FLOAT_NUMBER | F32_BITS | F64_BITS | WARP_SZ_KW)
        || matches!(kind, IDENT | UNDERSCORE | DOT_WORD | R_BRACE | R_BRACKET | R_PAREN)
}

/// `expression`, with the parentheses that it needs between these tokens.
pub(crate) fn grouped<'t>(
    expression: &'t str,
    before: &[SyntaxKind],
    after: Option<SyntaxKind>,
) -> Cow<'t, str> {
    // A name cannot stand in parentheses, so `name + offset` has them round its offset.
    let mut tokens = Lexer::new(expression).filter(|token| !token.kind.is_trivia());
    let start = match [tokens.next(), tokens.next(), tokens.next()] {
        [Some(name), Some(plus), Some(offset)]
            if (name.kind, plus.kind, after) == (IDENT, PLUS, Some(PLUS)) =>
        {
            offset.range.start().into()
        }
        _ => 0,
    };
    let (base, value) = expression.split_at(start);
    match stays_whole(kinds(value), before, after) {
        true => expression.into(),
        false => format!("{base}({value})").into(),
    }
}
