//! The ways to tell the editor which part of the tree is meant.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::AstNode;
use ptxkit_syntax::{NodeOrToken, SyntaxElement, SyntaxKind, SyntaxNode, TextRange};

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
        Err(Refusal::new(
            Refusal::BAD_SELECTION,
            "the node belongs to another tree than the editor's",
        ))
    }
}

impl Selection for TextRange {
    fn element(self, parse: &Parse) -> Result<SyntaxElement, Refusal> {
        let root = parse.syntax();
        let is_inside = !self.is_empty() && root.text_range().contains_range(self);
        let element = is_inside.then(|| root.covering_element(self));
        match element.filter(|element| element.text_range() == self) {
            Some(element) => {
                let wrapper = element.as_token().and_then(|token| token.parent());
                Ok(wrapper.filter(|it| it.text_range() == self).map_or(element, NodeOrToken::Node))
            }
            None => Err(Refusal::new(
                Refusal::BAD_SELECTION,
                format!("bytes {self:?} are not exactly one node or token"),
            )),
        }
    }
}

/// The selected node, which must be `what` the edit is for.
pub(super) fn node(
    selection: impl Selection,
    parse: &Parse,
    what: &str,
    is_right: impl Fn(SyntaxKind) -> bool,
) -> Result<SyntaxNode, Refusal> {
    let element = selection.element(parse)?;
    let range = element.text_range();
    element.into_node().filter(|node| is_right(node.kind())).ok_or_else(|| wrong(range, what))
}

pub(super) fn wrong(range: TextRange, what: &str) -> Refusal {
    Refusal::new(
        Refusal::BAD_SELECTION,
        format!("this edit is for {what}, and bytes {range:?} are not one"),
    )
    .at(range, format!("not {what}"))
}
