//! A borrowed view of the tree for hot passes.
//!
//! Every step through a [`SyntaxNode`] allocates. The types here pair rowan's shared "green" data
//! with an offset instead, so they are `Copy`, `Send` and free to walk, but know no parent.

use rowan::NodeOrToken;
pub use rowan::{GreenNode, GreenNodeData, GreenToken, GreenTokenData};
use text_size::{TextRange, TextSize};

use crate::{SyntaxKind, SyntaxNode};

/// A node and its place.
#[derive(Debug, Clone, Copy)]
pub struct Node<'a> {
    data: &'a GreenNodeData,
    start: TextSize,
}

/// A token and its place.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    data: &'a GreenTokenData,
    start: TextSize,
}

/// A node or a token.
pub type Element<'a> = NodeOrToken<Node<'a>, Token<'a>>;

impl<'a> Node<'a> {
    /// Places `data` at `start`.
    #[inline]
    pub fn new(data: &'a GreenNodeData, start: TextSize) -> Self {
        Node { data, start }
    }

    /// The view of a [`SyntaxNode`].
    #[inline]
    pub fn of(node: &'a SyntaxNode) -> Self {
        Node::new(node.green(), node.text_range().start())
    }

    /// The shared data. Equal text often has the same address, which makes it a cheap cache key
    /// for as long as the data is kept alive.
    #[inline]
    pub fn data(self) -> &'a GreenNodeData {
        self.data
    }

    /// Its kind.
    #[inline]
    pub fn kind(self) -> SyntaxKind {
        SyntaxKind::from_raw(self.data.kind().0)
    }

    /// Whether it has this kind.
    #[inline]
    pub fn is(self, kind: SyntaxKind) -> bool {
        self.data.kind().0 == kind as u16
    }

    /// Its place in the text.
    #[inline]
    pub fn range(self) -> TextRange {
        TextRange::at(self.start, self.data.text_len())
    }

    /// Its nodes and tokens, trivia included.
    #[inline]
    pub fn children(self) -> Elements<'a> {
        Elements { inner: self.data.children(), offset: self.start }
    }

    /// Its child nodes.
    #[inline]
    pub fn nodes(self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.children().filter_map(NodeOrToken::into_node)
    }

    /// Its own tokens, without trivia.
    #[inline]
    pub fn tokens(self) -> impl Iterator<Item = Token<'a>> + Clone {
        let tokens = self.children().filter_map(NodeOrToken::into_token);
        tokens.filter(|token| !token.kind().is_trivia())
    }

    /// Its first child node of this kind.
    #[inline]
    pub fn child(self, kind: SyntaxKind) -> Option<Node<'a>> {
        self.nodes().find(|node| node.is(kind))
    }

    /// Its first token, at any depth: for a name or a literal, the only one.
    #[inline]
    pub fn first_token(mut self) -> Option<Token<'a>> {
        loop {
            match self.children().next()? {
                NodeOrToken::Token(token) => return Some(token),
                NodeOrToken::Node(node) => self = node,
            }
        }
    }

    /// The text of its first token.
    #[inline]
    pub fn first_word(self) -> &'a str {
        self.first_token().map_or("", Token::text)
    }

    /// Calls `visit` on every token at any depth, trivia included, in order.
    pub fn for_each_token(self, visit: &mut impl FnMut(Token<'a>)) {
        for child in self.children() {
            match child {
                NodeOrToken::Token(token) => visit(token),
                NodeOrToken::Node(node) => node.for_each_token(visit),
            }
        }
    }

    /// A tree of its own, in which offsets count from the start of this node.
    pub fn to_root(self) -> SyntaxNode {
        SyntaxNode::new_root(self.data.to_owned())
    }
}

impl<'a> Token<'a> {
    /// Places `data` at `start`.
    #[inline]
    pub fn new(data: &'a GreenTokenData, start: TextSize) -> Self {
        Token { data, start }
    }

    /// Its kind.
    #[inline]
    pub fn kind(self) -> SyntaxKind {
        SyntaxKind::from_raw(self.data.kind().0)
    }

    /// Its place in the text.
    #[inline]
    pub fn range(self) -> TextRange {
        TextRange::at(self.start, self.data.text_len())
    }

    /// Its text.
    #[inline]
    pub fn text(self) -> &'a str {
        self.data.text()
    }
}

/// The children of a [`Node`].
#[derive(Debug, Clone)]
pub struct Elements<'a> {
    inner: rowan::Children<'a>,
    offset: TextSize,
}

impl<'a> Iterator for Elements<'a> {
    type Item = Element<'a>;

    #[inline]
    fn next(&mut self) -> Option<Element<'a>> {
        let start = self.offset;
        Some(match self.inner.next()? {
            NodeOrToken::Node(data) => {
                self.offset += data.text_len();
                NodeOrToken::Node(Node { data, start })
            }
            NodeOrToken::Token(data) => {
                self.offset += data.text_len();
                NodeOrToken::Token(Token { data, start })
            }
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner.size_hint()
    }
}

impl ExactSizeIterator for Elements<'_> {}

pub(crate) type Owned = NodeOrToken<GreenNode, GreenToken>;

pub(crate) fn kind_of(element: &Owned) -> SyntaxKind {
    SyntaxKind::from_raw(element.kind().0)
}

#[inline]
pub(crate) fn new_node(
    kind: SyntaxKind,
    children: impl ExactSizeIterator<Item = Owned>,
) -> GreenNode {
    GreenNode::new(rowan::SyntaxKind(kind as u16), children)
}

#[inline]
pub(crate) fn new_token(kind: SyntaxKind, text: &str) -> GreenToken {
    GreenToken::new(rowan::SyntaxKind(kind as u16), text)
}
