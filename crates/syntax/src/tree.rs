//! Binds rowan's generic tree to PTX.

use text_size::{TextRange, TextSize};

use crate::SyntaxKind;

/// The rowan language of PTX trees.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ptx {}

impl rowan::Language for Ptx {
    type Kind = SyntaxKind;

    #[inline]
    fn kind_from_raw(raw: rowan::SyntaxKind) -> SyntaxKind {
        SyntaxKind::from_raw(raw.0)
    }

    #[inline]
    fn kind_to_raw(kind: SyntaxKind) -> rowan::SyntaxKind {
        rowan::SyntaxKind(kind as u16)
    }
}

/// An untyped node, which knows its parent and its place. Cheap to clone, but tied to one thread.
pub type SyntaxNode = rowan::SyntaxNode<Ptx>;
/// A token in a tree.
pub type SyntaxToken = rowan::SyntaxToken<Ptx>;
/// A node or a token.
pub type SyntaxElement = rowan::SyntaxElement<Ptx>;

/// The token of `root` that holds the byte at `offset`, found by binary search.
pub(crate) fn token_at(root: &SyntaxNode, offset: TextSize) -> Option<SyntaxToken> {
    if !root.text_range().contains(offset) {
        return None;
    }
    root.covering_element(TextRange::at(offset, TextSize::new(1))).into_token()
}
