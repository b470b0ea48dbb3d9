//! The ways to tell the editor which part of the tree is meant.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::AstNode;
use ptxkit_syntax::{NodeOrToken, SyntaxElement, SyntaxNode, TextRange};

use crate::Refusal;

/// What an [`Editor`](crate::Editor) acts on: a reference to a typed node, or the exact range of a
/// node or a token.
pub trait Selection: Sized {
    /// The node or token of `parse`; of several nodes with one range, the innermost.
    #[doc(hidden)]
    fn element(self, parse: &Parse) -> Result<SyntaxElement, Refusal>;
}

impl<N: AstNode> Selection for &N {
    fn element(self, parse: &Parse) -> Result<SyntaxElement, Refusal> {
        let root = self.syntax().ancestors().last();
        if root.is_some_and(|root| std::ptr::eq(root.green(), parse.view().syntax().data())) {
            return Ok(self.syntax().clone().into());
        }
        let message = "the node belongs to another tree than the editor's";
        Err(Refusal::new(Refusal::BAD_SELECTION, message))
    }
}

impl Selection for TextRange {
    fn element(self, parse: &Parse) -> Result<SyntaxElement, Refusal> {
        let root = parse.syntax();
        let is_inside = !self.is_empty() && root.text_range().contains_range(self);
        let element = is_inside.then(|| root.covering_element(self));
        let Some(element) = element.filter(|element| element.text_range() == self) else {
            let message = format!("bytes {self:?} are not exactly one node or token");
            return Err(Refusal::new(Refusal::BAD_SELECTION, message));
        };
        let wrapper = element.as_token().and_then(|token| token.parent());
        Ok(wrapper.filter(|node| node.text_range() == self).map_or(element, NodeOrToken::Node))
    }
}

/// The selected node, which must be `what` the edit is for.
pub(super) fn node<N>(
    selection: impl Selection,
    parse: &Parse,
    what: &str,
    cast: impl Fn(SyntaxNode) -> Option<N>,
) -> Result<N, Refusal> {
    let element = selection.element(parse)?;
    let range = element.text_range();
    element.into_node().and_then(cast).ok_or_else(|| wrong(range, what))
}

pub(super) fn wrong(range: TextRange, what: &str) -> Refusal {
    let message = format!("this edit is for {what}, and bytes {range:?} are not one");
    Refusal::new(Refusal::BAD_SELECTION, message).at(range, format!("not {what}"))
}
