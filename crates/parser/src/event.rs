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

type LineLen = fn(&[u8]) -> Option<usize>;

/// What a tree may lack that only checks will read. By default it lacks nothing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Shortcuts {
    /// The length of the line of section data that a text begins with, if that needs no nodes. It
    /// must be sound, and a line end must follow. A run of such lines comes as one `UNKNOWN` token.
    pub skips: Option<LineLen>,
    /// Instructions and labels in a body share a node if only the digits of their names differ, so
    /// those names must be read from the text. An item with a syntax error shares none.
    pub shares_lookalikes: bool,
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

    /// What it can do without.
    fn shortcuts(&self) -> Shortcuts;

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
