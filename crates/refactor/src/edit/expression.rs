//! Replaces a part of an expression, and keeps the grouping of the rest.

use ptxkit_ast::view::{Expr, Node, PrefixExpr, View};
use ptxkit_syntax::SyntaxKind::{IDENT, INT_NUMBER, PLUS};
use ptxkit_syntax::{SyntaxElement, SyntaxNode, TextRange};

use super::{Editor, Rank};
use crate::{Refusal, float_bits, precedence, tokens};

fn is_operation(node: &SyntaxNode) -> bool {
    use Expr::*;
    let expression = Expr::from_syntax(Node::of(node));
    matches!(expression, Some(BinExpr(_) | PrefixExpr(_) | TernaryExpr(_) | CastExpr(_)))
}

/// Refuses to put a `0f` literal under an operator.
pub(super) fn require_readable(old: &SyntaxElement, new: &str) -> Result<(), Refusal> {
    let range = old.text_range();
    let is_plus_sign = |node: &SyntaxNode| {
        let prefix = PrefixExpr::from_syntax(Node::of(node));
        prefix.and_then(PrefixExpr::operator).is_some_and(|sign| sign.kind() == PLUS)
    };
    let mut around = old.ancestors().filter(|node| node.text_range() != range);
    match around.any(|node| is_operation(&node) && !is_plus_sign(&node))
        && float_bits::is_literal(tokens::kinds(new))
    {
        true => Err(float_bits::misread(new.trim(), range, "was meant to go here")),
        false => Ok(()),
    }
}

impl Editor {
    /// `new`, with the parentheses that it needs in place of the expression `old`.
    pub(super) fn grouped(&mut self, old: &SyntaxNode, new: &str) -> String {
        let Some(parent) = old.parent().filter(is_operation) else { return new.to_owned() };
        let (whole, part) = (parent.text_range(), old.text_range());
        let kinds = |start, end| tokens::kinds(&self.text()[TextRange::new(start, end)]);
        let (mut before, after) =
            (kinds(whole.start(), part.start()), kinds(part.end(), whole.end()));

        // An offset holds together only after a bare name, and another edit may replace that.
        if let [base @ IDENT, PLUS] = &mut before[..] {
            *base = INT_NUMBER;
        }
        if let [PLUS, offset @ ..] = &after[..]
            && before.is_empty()
            && tokens::kinds(new) != [IDENT]
            && precedence::is_loose_offset(offset.iter().copied())
            && let Some(offset) = parent.last_child().map(|offset| offset.text_range())
        {
            self.push(TextRange::empty(offset.start()), "(", Rank::Modifier);
            self.push(TextRange::empty(offset.end()), ")", Rank::Modifier);
        }
        precedence::grouped(new, &before, after.first().copied()).into_owned()
    }
}
