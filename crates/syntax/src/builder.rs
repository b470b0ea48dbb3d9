//! Builds green nodes from the parser's events.

use ptxkit_parser::{Event, Sink, SyntaxError, Token};
use rowan::{GreenNode, GreenToken, NodeOrToken};
use text_size::TextRange;

use crate::cache::{Cache, Key};
use crate::green::{Owned, new_node, new_token};
use crate::{Diagnostic, SyntaxKind};

pub(crate) struct Builder<'t> {
    text: &'t str,
    pub(crate) stack: Vec<Owned>,
    pub(crate) errors: Vec<Diagnostic>,
    /// Half of all tokens are one ASCII character, which needs no hashing.
    characters: [Option<GreenToken>; 128],
    tokens: Cache<GreenToken>,
    /// Names, literals, mnemonics and addresses.
    parts: Cache<GreenNode>,
    /// Declarations, `.loc`s and lines of section data. Instructions recur too seldom to pay.
    statements: Cache<GreenNode>,
}

impl<'t> Builder<'t> {
    /// The caches are sized for `expected_len` bytes, so that a fragment stays cheap.
    /// Larger caches share a little more, and are slower: they no longer fit in the processor's.
    pub(crate) fn new(text: &'t str, expected_len: usize) -> Self {
        let slots = |bytes_a_slot: usize, most: usize| (expected_len / bytes_a_slot).min(most);
        Builder {
            text,
            // A debug section has a child for every eight bytes or so, and growing to that in steps
            // leaves as much memory behind again. What stays unused is never touched.
            stack: Vec::with_capacity(slots(8, 1 << 19)),
            errors: Vec::new(),
            characters: [const { None }; 128],
            tokens: Cache::new(slots(16, 1 << 10)),
            parts: Cache::new(slots(32, 1 << 12)),
            statements: Cache::new(slots(64, 1 << 12)),
        }
    }

    /// For a tree that is kept whole, where sharing more saves memory that is worth some speed.
    pub(crate) fn for_whole_tree(text: &'t str) -> Self {
        let parts = Cache::new((text.len() / 32).min(1 << 14));
        Builder { parts, stack: Vec::new(), ..Builder::new(text, text.len()) }
    }

    #[inline]
    fn nodes(&mut self, kind: SyntaxKind) -> &mut Cache<GreenNode> {
        match kind {
            SyntaxKind::MNEMONIC | SyntaxKind::ADDRESS => &mut self.parts,
            _ => &mut self.statements,
        }
    }

    #[inline]
    fn event(&mut self, event: Event) {
        let text = self.text;
        let token = |token: Token| new_token(token.kind, &text[token.range]);
        let element = match event {
            Event::Token(it) if it.range.len() == 1.into() => {
                let byte = text.as_bytes()[usize::from(it.range.start())];
                match &mut self.characters[usize::from(byte & 0x7F)] {
                    Some(known) if known.kind().0 == it.kind as u16 => known.clone().into(),
                    slot => slot.insert(token(it)).clone().into(),
                }
            }
            Event::Token(it) => {
                let key = Key::new(text, it.kind, it.range);
                self.tokens.get_or_insert(text, key, || token(it)).into()
            }
            Event::Leaf(kind, it) => {
                let leaf = || new_node(kind, std::iter::once(token(it).into()));
                self.parts.get_or_insert(text, Key::new(text, kind, it.range), leaf).into()
            }
            Event::Node(kind, children) => {
                let first = self.stack.len() - children as usize;
                new_node(kind, self.stack.drain(first..)).into()
            }
            Event::Reusable(kind, range) => {
                if let Some(NodeOrToken::Node(node)) = self.stack.last().cloned() {
                    self.nodes(kind).insert(Key::new(text, kind, range), node);
                }
                return;
            }
        };
        self.stack.push(element);
    }
}

impl Sink for Builder<'_> {
    fn events(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.event(event));
    }

    fn error(&mut self, error: SyntaxError) {
        self.errors.push(Diagnostic::from_syntax_error(error));
    }

    fn reuse(&mut self, kind: SyntaxKind, range: TextRange) -> bool {
        let text = self.text;
        let node = self.nodes(kind).get(text, Key::new(text, kind, range));
        node.map(|node| self.stack.push(node.into())).is_some()
    }
}
