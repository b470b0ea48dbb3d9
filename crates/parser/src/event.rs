//! What the parser tells whoever builds the tree.

use text_size::TextRange;

use crate::{SyntaxError, SyntaxKind, Token};

/// One step in building a tree bottom-up, on a stack of finished elements.
///
/// A node is reported after its children, so no event is ever revised, and none needs a buffer.
#[derive(Debug, Clone, Copy)]
pub enum Event {
    /// Push a token.
    Token(Token),
    /// Push a node of this kind that holds just one token.
    Leaf(SyntaxKind, Token),
    /// Replace this many elements on top of the stack by a node of this kind that holds them.
    Node(SyntaxKind, u32),
    /// The node on top has this range, and the same text may be asked for in [`Sink::reuse`].
    Reusable(SyntaxKind, TextRange),
}

/// The receiver of the parser's output.
pub trait Sink {
    /// Takes the next event.
    fn event(&mut self, event: Event);

    /// Takes an error.
    fn error(&mut self, error: SyntaxError);

    /// Pushes an earlier [`Event::Reusable`] node with the same kind and text, if one is at hand.
    /// Before it goes the whitespace at `space`, unless that is empty.
    ///
    /// Compilers repeat themselves; when this returns true, the text is not even lexed.
    fn reuse(&mut self, kind: SyntaxKind, range: TextRange, space: TextRange) -> bool;

    /// Whether the sink has no use for this line of a section, and vouches that it is sound.
    /// A run of such lines is not lexed, and comes as one `UNKNOWN` token.
    fn skips(&self, line: &[u8]) -> bool;

    // The parser calls these. Each sink gets a copy of them with `event` inlined, which spares a
    // badly predicted branch for every token.

    /// Takes an [`Event::Token`].
    fn token(&mut self, kind: SyntaxKind, range: TextRange) {
        self.event(Event::Token(Token { kind, range }));
    }

    /// Takes an [`Event::Leaf`].
    fn leaf(&mut self, node: SyntaxKind, kind: SyntaxKind, range: TextRange) {
        self.event(Event::Leaf(node, Token { kind, range }));
    }

    /// Takes an [`Event::Node`].
    fn node(&mut self, kind: SyntaxKind, children: u32) {
        self.event(Event::Node(kind, children));
    }
}
