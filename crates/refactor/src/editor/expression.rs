//! Replaces a part of an expression, and keeps the grouping of the rest.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{SyntaxNode, TextRange};

use super::{Editor, Rank};
use crate::precedence;

impl Editor {
    /// `new`, with the parentheses that it needs in place of the expression `old`.
    pub(super) fn grouped(&mut self, old: &SyntaxNode, new: &str) -> String {
        let is_operation = |parent: &SyntaxNode| {
            matches!(parent.kind(), BIN_EXPR | PREFIX_EXPR | TERNARY_EXPR | CAST_EXPR)
        };
        let Some(parent) = old.parent().filter(is_operation) else { return new.to_owned() };
        let (whole, part) = (parent.text_range(), old.text_range());
        let kinds = |start, end| precedence::kinds(&self.text()[TextRange::new(start, end)]);
        let (mut before, after) =
            (kinds(whole.start(), part.start()), kinds(part.end(), whole.end()));

        // An offset holds together only after a bare name, and another edit may replace that.
        if let [base @ IDENT, PLUS] = &mut before[..] {
            *base = INT_NUMBER;
        }
        if let [PLUS, offset @ ..] = &after[..]
            && before.is_empty()
            && precedence::kinds(new) != [IDENT]
            && precedence::is_loose_offset(offset.iter().copied())
            && let Some(offset) = parent.last_child().map(|offset| offset.text_range())
        {
            self.push(TextRange::empty(offset.start()), "(", Rank::Modifier);
            self.push(TextRange::empty(offset.end()), ")", Rank::Modifier);
        }
        precedence::grouped(new, &before, after.first().copied()).into_owned()
    }
}
