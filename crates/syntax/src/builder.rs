//! Builds green nodes from the parser's events.

use ptxkit_parser::SyntaxKind::{INSTRUCTION, LABEL};
use ptxkit_parser::{Event, Shortcuts, Sink, SyntaxError, Token};
use rowan::{GreenNode, GreenToken, NodeOrToken};
use text_size::TextRange;

use crate::cache::{Cache, Key};
use crate::green::{new_node, new_token};
use crate::lookalikes::Lookalikes;
use crate::stack::Stack;
use crate::{Diagnostic, SyntaxKind};

pub(crate) struct Builder<'t> {
    text: &'t str,
    pub(crate) stack: Stack,
    pub(crate) errors: Vec<Diagnostic>,
    pub(crate) shortcuts: Shortcuts,
    /// Most tokens have one or two bytes, and get by with a cheaper key.
    tiny_tokens: Box<[Option<(u32, GreenToken)>; 256]>,
    tokens: Cache<GreenToken>,
    /// Names, literals, mnemonics and addresses.
    parts: Cache<GreenNode>,
    /// Declarations, `.loc`s and lines of section data. Instructions recur too seldom to pay.
    statements: Cache<GreenNode>,
    lookalikes: Lookalikes,
}

impl<'t> Builder<'t> {
    /// The caches are sized for `expected_len` bytes, so that a fragment stays cheap.
    /// Larger caches share a little more, and are slower: they no longer fit in the processor's.
    pub(crate) fn new(text: &'t str, expected_len: usize) -> Self {
        let slots = |bytes_a_slot: usize, most: usize| (expected_len / bytes_a_slot).min(most);
        Builder {
            text,
            stack: Stack::with_capacity(slots(64, 1 << 16)),
            errors: Vec::new(),
            shortcuts: Shortcuts::default(),
            tiny_tokens: Box::new([const { None }; 256]),
            tokens: Cache::new(slots(16, 1 << 10)),
            parts: Cache::new(slots(32, 1 << 12)),
            statements: Cache::new(slots(64, 1 << 12)),
            lookalikes: Lookalikes::default(),
        }
    }

    #[inline]
    fn nodes(&mut self, kind: SyntaxKind) -> &mut Cache<GreenNode> {
        match kind {
            SyntaxKind::MNEMONIC | SyntaxKind::ADDRESS => &mut self.parts,
            _ => &mut self.statements,
        }
    }

    #[inline(always)]
    fn push_token(&mut self, token: Token) {
        let Some(key) = tiny_key(self.text, token) else { return self.push_longer_token(token) };
        let index = (key.wrapping_mul(0x9E37_79B1) >> 24) as usize;
        match &self.tiny_tokens[index] {
            Some((known, green)) if *known == key => self.stack.push(green.clone().into()),
            _ => self.push_new_tiny_token(token, key, index),
        }
    }

    #[cold]
    fn push_new_tiny_token(&mut self, token: Token, key: u32, index: usize) {
        let green = new_token(token.kind, &self.text[token.range]);
        self.tiny_tokens[index] = Some((key, green.clone()));
        self.stack.push(green.into());
    }

    #[inline(never)]
    fn push_longer_token(&mut self, Token { kind, range }: Token) {
        let (text, key) = (self.text, Key::new(self.text, kind, range));
        let green = self.tokens.get_or_insert(text, key, move || new_token(kind, &text[range]));
        self.stack.push(green.into());
    }
}

/// The kind, the length and the text of a token of one or two bytes.
#[inline(always)]
fn tiny_key(text: &str, Token { kind, range }: Token) -> Option<u32> {
    let (start, end) = (usize::from(range.start()), usize::from(range.end()));
    let last = end.wrapping_sub(1);
    let byte = |offset: usize| text.as_bytes().get(offset).copied();
    let extra = u8::try_from(last.wrapping_sub(start)).ok().filter(|&extra| extra < 2)?;
    Some(u32::from_le_bytes([byte(start)?, byte(last)?, extra, kind as u8]))
}

impl Sink for Builder<'_> {
    #[inline(always)]
    fn event(&mut self, event: Event) {
        let text = self.text;
        match event {
            Event::Token(token) => self.push_token(token),
            Event::Leaf(node, Token { kind, range }) => {
                let leaf =
                    move || new_node(node, std::iter::once(new_token(kind, &text[range]).into()));
                let leaf = self.parts.get_or_insert(text, Key::new(text, node, range), leaf);
                self.stack.push(leaf.into());
            }
            Event::Node(kind, children) => self.stack.wrap(kind, children as usize),
            Event::Reusable(kind, range) => {
                if let Some(NodeOrToken::Node(node)) = self.stack.last().cloned() {
                    match kind {
                        INSTRUCTION | LABEL => self.lookalikes.insert(node),
                        _ => self.nodes(kind).insert(Key::new(text, kind, range), node),
                    }
                }
            }
        }
    }

    fn error(&mut self, error: SyntaxError) {
        self.errors.push(Diagnostic::from_syntax_error(error));
    }

    fn shortcuts(&self) -> Shortcuts {
        self.shortcuts
    }

    fn reuse(&mut self, kind: SyntaxKind, range: TextRange, space: TextRange) -> bool {
        let text = self.text;
        let known = match kind {
            INSTRUCTION | LABEL => self.lookalikes.get(&text[range]),
            _ => self.nodes(kind).get(text, Key::new(text, kind, range)),
        };
        let Some(node) = known else { return false };
        if !space.is_empty() {
            self.push_token(Token { kind: SyntaxKind::WHITESPACE, range: space });
        }
        self.stack.push(node.into());
        true
    }
}
