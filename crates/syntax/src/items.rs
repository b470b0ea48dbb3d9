//! The top level of a file, one piece at a time, for work that need not hold the whole tree.

use std::collections::VecDeque;

use ptxkit_parser::{Boundary, MAX_TEXT_LEN, Shortcuts, TopLevel};
use rowan::NodeOrToken;
use text_size::{TextRange, TextSize};

use crate::builder::Builder;
use crate::green::{self, Owned};
use crate::{Diagnostic, SyntaxKind, SyntaxNode};

/// One piece of the top level: a statement, an `ERROR` node, or a token between them.
///
/// The items of a text, in order, hold each of its bytes once. An item is `Send + Sync`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item {
    pub(crate) element: Owned,
    pub(crate) start: TextSize,
    pub(crate) errors: Vec<Diagnostic>,
}

impl Item {
    /// The kind of its node or token. A `BANNER` ends a module, and so does a second header.
    pub fn kind(&self) -> SyntaxKind {
        green::kind_of(&self.element)
    }

    /// Its place in the whole text.
    pub fn range(&self) -> TextRange {
        TextRange::at(self.start, self.element.text_len())
    }

    /// Its syntax errors, with places in the whole text.
    pub fn errors(&self) -> &[Diagnostic] {
        &self.errors
    }

    /// Unless it is a token, a tree of its own, in which offsets count from the item's start.
    pub fn syntax(&self) -> Option<SyntaxNode> {
        self.element.as_node().cloned().map(SyntaxNode::new_root)
    }

    pub(crate) fn moved_to(&self, start: TextSize) -> Item {
        let moved = |error: &Diagnostic| error.clone().map_ranges(|old| old - self.start + start);
        Item {
            element: self.element.clone(),
            start,
            errors: self.errors.iter().map(moved).collect(),
        }
    }

    /// Its node or token, with places in the whole text.
    pub fn element(&self) -> green::Element<'_> {
        match &self.element {
            NodeOrToken::Node(node) => NodeOrToken::Node(green::Node::new(node, self.start)),
            NodeOrToken::Token(token) => NodeOrToken::Token(green::Token::new(token, self.start)),
        }
    }
}

/// Parses `text` one [`Item`] at a time, in memory that is bounded by the largest item.
pub fn items(text: &str) -> Items<'_> {
    let mut ready = VecDeque::new();
    let mut text = text;
    if text.len() > MAX_TEXT_LEN {
        let element = green::new_token(SyntaxKind::UNKNOWN, "").into();
        ready.push_back(Item { element, start: 0.into(), errors: vec![Diagnostic::too_large()] });
        text = "";
    }
    Items { parser: ItemParser::new(text, text.len()), ready }
}

/// The iterator of [`items`].
pub struct Items<'t> {
    parser: ItemParser<'t>,
    ready: VecDeque<Item>,
}

impl std::fmt::Debug for Items<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Items").finish_non_exhaustive()
    }
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        if self.ready.is_empty() {
            self.parser.step(&mut self.ready, None);
        }
        self.ready.pop_front()
    }
}

/// Parses items from any boundary.
pub(crate) struct ItemParser<'t> {
    parser: TopLevel<'t>,
    builder: Builder<'t>,
}

impl<'t> ItemParser<'t> {
    pub(crate) fn new(text: &'t str, expected_len: usize) -> Self {
        ItemParser { parser: TopLevel::new(text), builder: Builder::new(text, expected_len) }
    }

    pub(crate) fn with(mut self, shortcuts: Shortcuts) -> Self {
        self.builder.shortcuts = shortcuts;
        self
    }

    pub(crate) fn boundary(&self) -> Boundary {
        self.parser.boundary()
    }

    pub(crate) fn seek(&mut self, boundary: Boundary) {
        self.parser.seek(boundary);
    }

    /// Adds the next statement and the trivia before it. Returns false at the end of the text.
    ///
    /// For `cut`, see [`TopLevel::step`].
    pub(crate) fn step(&mut self, items: &mut impl Extend<Item>, cut: Option<TextSize>) -> bool {
        let (start, shortcuts) = (self.boundary(), self.builder.shortcuts);
        let (mut offset, mut more) = (start.offset, self.parser.step(&mut self.builder, cut));
        if shortcuts.shares_lookalikes && !self.builder.errors.is_empty() {
            self.builder.stack.drain();
            self.builder.errors.clear();
            self.builder.shortcuts.shares_lookalikes = false;
            self.seek(start);
            more = self.parser.step(&mut self.builder, cut);
            self.builder.shortcuts = shortcuts;
        }
        let Builder { stack, errors, .. } = &mut self.builder;
        // An error may point at the token after the statement, but an item must stand alone.
        let end = self.parser.boundary().offset;
        for error in errors.iter_mut().filter(|error| error.range.end() > end) {
            error.range = TextRange::empty(end);
        }
        let elements = stack.drain();
        let last = elements.len().saturating_sub(1);
        items.extend(elements.enumerate().map(|(index, element)| {
            let start = offset;
            offset += element.text_len();
            let errors = if index == last { std::mem::take(errors) } else { Vec::new() };
            Item { element, start, errors }
        }));
        more
    }
}
