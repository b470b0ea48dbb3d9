//! The cursor that the grammar drives: one token of lookahead, and markers.

mod errors;

use drop_bomb::DebugDropBomb;
use text_size::{TextRange, TextSize};

use crate::SyntaxKind::{self, *};
use crate::{ErrorKind, Event, Lexer, MAX_DEPTH, Shortcuts, Sink, Token};

pub(crate) struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    sink: &'a mut dyn Sink,
    shortcuts: Shortcuts,
    /// The next token that is not trivia.
    current: Token,
    /// The last token that was taken.
    previous: Token,
    /// Where the trivia before `current` begins, if the sink has yet to get it. It is held back, so
    /// that no node begins or ends with trivia.
    reported: TextSize,
    /// Whether that trivia is more than whitespace.
    has_comment: bool,
    /// How many elements are on the sink's stack.
    stack_len: u32,
    /// The height of the tallest child so far of the innermost open node.
    tallest_child: u32,
    /// The first token of this statement.
    statement_start: Token,
    /// Whether the statement is in a function's body.
    pub(crate) is_in_body: bool,
    /// Whether this statement has had its one error.
    failed: bool,
    /// The end of the last error's range.
    last_error_end: Option<TextSize>,
    /// How many expressions are open.
    expr_depth: u32,
    /// How many `{` of lists in this statement were left open; recovery takes their `}`.
    pub(crate) unclosed_braces: u32,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(lexer: Lexer<'a>, sink: &'a mut dyn Sink) -> Self {
        let nothing = Token { kind: EOF, range: TextRange::empty(lexer.offset()) };
        let mut parser = Parser {
            text: lexer.text(),
            lexer,
            shortcuts: sink.shortcuts(),
            sink,
            current: nothing,
            previous: nothing,
            reported: nothing.range.end(),
            has_comment: false,
            stack_len: 0,
            tallest_child: 0,
            statement_start: nothing,
            is_in_body: false,
            failed: false,
            last_error_end: None,
            expr_depth: 0,
            unclosed_braces: 0,
        };
        parser.advance();
        parser
    }

    /// Returns the end of what was reported.
    pub(crate) fn finish(self) -> TextSize {
        self.reported
    }

    // ---- Looking

    #[inline]
    pub(crate) fn current(&self) -> SyntaxKind {
        self.current.kind
    }

    #[inline]
    pub(crate) fn at(&self, kind: SyntaxKind) -> bool {
        self.current.kind == kind
    }

    /// Whether the module ends here.
    #[inline]
    pub(crate) fn at_end(&self) -> bool {
        matches!(self.current.kind, EOF | BANNER | TRAILING_NUL)
    }

    #[inline]
    pub(crate) fn current_text(&self) -> &'a str {
        &self.text[self.current.range]
    }

    pub(crate) fn text_of(&self, token: Token) -> &'a str {
        &self.text[token.range]
    }

    /// Whether no line ends between the current token and the later `token`.
    pub(crate) fn is_on_this_line(&self, token: Token) -> bool {
        !self.text[self.current.range.cover(token.range)].contains(['\n', '\r'])
    }

    /// The byte right after the current token.
    #[inline]
    pub(crate) fn next_byte(&self) -> Option<u8> {
        self.text.as_bytes().get(usize::from(self.current.range.end())).copied()
    }

    /// The bytes from the start of the current token on.
    #[inline]
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[usize::from(self.current.range.start())..]
    }

    /// The text between the last token and the current one.
    #[inline]
    pub(crate) fn gap(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.previous.range.end().into()..self.current.range.start().into()]
    }

    #[inline]
    pub(crate) fn at_line_start(&self) -> bool {
        self.gap().iter().any(|&byte| byte == b'\n' || byte == b'\r')
    }

    /// The tokens after the current one, without trivia.
    pub(crate) fn lookahead(&self) -> impl Iterator<Item = SyntaxKind> + use<'a> {
        self.tokens().skip(1).map(|token| token.kind)
    }

    /// The current token and those after it, without trivia.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = Token> + use<'a> {
        std::iter::once(self.current)
            .chain(self.lexer.clone().filter(|token| !token.kind.is_trivia()))
    }

    /// Where the current token starts.
    pub(crate) fn offset(&self) -> TextSize {
        self.current.range.start()
    }

    /// Where the last token ends.
    pub(crate) fn previous_end(&self) -> TextSize {
        self.previous.range.end()
    }

    /// The token after the current one.
    pub(crate) fn peek(&self) -> SyntaxKind {
        self.lookahead().next().unwrap_or(EOF)
    }

    // ---- Taking

    fn advance(&mut self) {
        self.previous = self.current;
        self.reported = self.current.range.end();
        self.current = self.lexer.next_after_whitespace();
        if self.current.kind.is_trivia() {
            self.skip_comments();
        }
    }

    #[cold]
    fn skip_comments(&mut self) {
        self.has_comment = true;
        while self.current.kind.is_trivia() {
            self.current = self.lexer.next_after_whitespace();
        }
    }

    #[inline]
    pub(crate) fn flush_trivia(&mut self) {
        let end = self.current.range.start();
        if self.reported < end {
            let trivia = TextRange::new(std::mem::replace(&mut self.reported, end), end);
            if self.has_comment {
                return self.flush_comments(trivia);
            }
            self.sink.token(WHITESPACE, trivia);
            self.stack_len += 1;
        }
    }

    #[cold]
    fn flush_comments(&mut self, trivia: TextRange) {
        self.has_comment = false;
        let mut lexer = self.lexer.clone();
        lexer.skip_to(trivia.start());
        while lexer.offset() < trivia.end() {
            let token = lexer.next_token();
            self.sink.token(token.kind, token.range);
            self.stack_len += 1;
        }
    }

    /// Moves on from a token that the sink has got.
    #[inline]
    fn taken(&mut self) {
        debug_assert!(!self.at(EOF), "the grammar must not take the end of the input");
        self.stack_len += 1;
        self.advance();
    }

    #[inline]
    pub(crate) fn bump(&mut self) {
        self.bump_as(self.current.kind);
    }

    /// Takes the current token as what its context makes it.
    #[inline]
    pub(crate) fn bump_as(&mut self, kind: SyntaxKind) {
        self.flush_trivia();
        self.sink.token(kind, self.current.range);
        self.taken();
    }

    /// Takes the current token as the only child of a node.
    #[inline]
    pub(crate) fn leaf(&mut self, kind: SyntaxKind) -> CompletedMarker {
        self.flush_trivia();
        let node = self.completed(kind, self.stack_len, self.tallest_child, 1);
        self.sink.leaf(kind, self.current.kind, self.current.range);
        self.taken();
        node
    }

    #[inline]
    pub(crate) fn eat(&mut self, kind: SyntaxKind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    /// Runs `parse`, unless the sink already has a `kind` node for the next `len` bytes.
    ///
    /// The caller promises that such text parses the same wherever it stands.
    #[inline]
    pub(crate) fn reusing(
        &mut self,
        kind: SyntaxKind,
        len: Option<usize>,
        parse: impl FnOnce(&mut Self),
    ) {
        let Some(len) = len else { return parse(self) };
        match self.reuse(kind, len) {
            Ok(()) => self.advance(),
            Err(range) => self.parse_reusable(kind, range, parse),
        }
    }

    /// Whether a statement here may [share a node](Shortcuts::shares_lookalikes).
    #[inline]
    pub(crate) fn shares_lookalikes(&self) -> bool {
        self.shortcuts.shares_lookalikes && self.is_in_body
    }

    /// Like [`Parser::reusing`] for a line, whose length `line_len` finds in the text from it on.
    ///
    /// If the sink has the line, the lines after it that the sink has are taken too, up to the
    /// first that reaches `limit`. So not even their first token is lexed.
    #[inline]
    pub(crate) fn reusing_lines(
        &mut self,
        kind: SyntaxKind,
        line_len: impl Fn(&[u8]) -> Option<usize>,
        limit: Option<TextSize>,
        parse: impl FnOnce(&mut Self),
    ) {
        let Some(len) = line_len(self.rest()) else { return parse(self) };
        if let Err(range) = self.reuse(kind, len) {
            return self.parse_reusable(kind, range, parse);
        }
        while !self.failed && limit.is_none_or(|limit| self.lexer.offset() < limit) {
            let mut ahead = self.lexer.clone();
            ahead.skip_whitespace();
            let (end, start) = (self.lexer.offset(), ahead.offset());
            let Some(len) = line_len(&self.text.as_bytes()[start.into()..]) else { break };
            let range = TextRange::at(start, TextSize::new(len as u32));
            if !self.sink.reuse(kind, range, TextRange::new(end, start)) {
                break;
            }
            self.stack_len += 1 + u32::from(end < start);
            self.lexer.skip_to(range.end());
            self.current = Token { kind, range };
        }
        self.advance();
    }

    /// Takes the lines that the sink [skips](Shortcuts::skips), up to the first that reaches `limit`.
    #[inline]
    pub(crate) fn skip_lines(&mut self, limit: Option<TextSize>) -> bool {
        let Some(line_len) = self.shortcuts.skips else { return false };
        let (start, mut rest) = (self.offset(), self.rest());
        // The token holds a copy of the text, which had better be small.
        let most = start.checked_add(4000.into()).unwrap_or(start);
        let (mut end, limit) = (start, limit.map_or(most, |limit| limit.min(most)));
        while let Some(len) = line_len(rest) {
            let next = rest[len..].trim_ascii_start();
            // Anything else might go on with this line.
            if !matches!(next, [b'.' | b'$' | b'}', ..]) {
                break;
            }
            end = TextSize::new((self.text.len() - rest.len() + len) as u32);
            if self.failed || end >= limit {
                break;
            }
            rest = next;
        }
        if start < end {
            self.lexer.skip_to(end);
            self.current = Token { kind: UNKNOWN, range: TextRange::new(start, end) };
            self.bump();
        }
        start < end
    }

    /// Makes the next `len` bytes the current token, if the sink has taken them as a `kind` node.
    #[inline]
    fn reuse(&mut self, kind: SyntaxKind, len: usize) -> Result<(), TextRange> {
        self.flush_trivia();
        let range = TextRange::at(self.current.range.start(), TextSize::new(len as u32));
        if !self.sink.reuse(kind, range, TextRange::default()) {
            return Err(range);
        }
        self.stack_len += 1;
        self.lexer.skip_to(range.end());
        self.current = Token { kind, range };
        Ok(())
    }

    #[inline]
    fn parse_reusable(
        &mut self,
        kind: SyntaxKind,
        range: TextRange,
        parse: impl FnOnce(&mut Self),
    ) {
        let stack_len = self.stack_len;
        parse(self);
        let is_one_node = self.stack_len == stack_len + 1;
        if is_one_node && !self.failed && self.previous.range.end() == range.end() {
            self.sink.event(Event::Reusable(kind, range));
        }
    }

    // ---- Nodes

    /// Opens a node at the current token, which the caller must go on to take.
    #[inline]
    pub(crate) fn start(&mut self) -> Marker {
        self.flush_trivia();
        Marker::new(self.stack_len, std::mem::take(&mut self.tallest_child))
    }

    #[inline]
    fn completed(
        &mut self,
        kind: SyntaxKind,
        first_child: u32,
        tallest_sibling: u32,
        height: u32,
    ) -> CompletedMarker {
        self.tallest_child = tallest_sibling.max(height);
        CompletedMarker { kind, first_child, tallest_sibling, height }
    }

    /// Runs `parse` one expression level down, unless that is too deep.
    #[inline]
    pub(crate) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.too_deep(0) {
            return None;
        }
        self.expr_depth += 1;
        let result = parse(self);
        self.expr_depth -= 1;
        result
    }

    /// Reports an error if a node of this height cannot get another parent here.
    #[inline]
    pub(crate) fn too_deep(&mut self, height: u32) -> bool {
        let too_deep = self.expr_depth + height >= MAX_DEPTH;
        if too_deep {
            let message = format!("ptxkit reads expressions at most {MAX_DEPTH} levels deep");
            self.error_of_kind(ErrorKind::TooDeep, message);
        }
        too_deep
    }
}

/// An open node. It must be completed.
pub(crate) struct Marker {
    first_child: u32,
    tallest_sibling: u32,
    bomb: DebugDropBomb,
}

impl Marker {
    #[inline]
    fn new(first_child: u32, tallest_sibling: u32) -> Marker {
        let bomb = DebugDropBomb::new("a marker must be completed");
        Marker { first_child, tallest_sibling, bomb }
    }

    #[inline]
    pub(crate) fn complete(mut self, p: &mut Parser<'_>, kind: SyntaxKind) -> CompletedMarker {
        self.bomb.defuse();
        let children = p.stack_len - self.first_child;
        debug_assert!(children > 0, "an empty {kind:?} would stop rowan's `next_token`");
        p.sink.node(kind, children);
        p.stack_len = self.first_child + 1;
        p.completed(kind, self.first_child, self.tallest_sibling, p.tallest_child + 1)
    }
}

/// The node that was finished last.
#[derive(Clone, Copy)]
pub(crate) struct CompletedMarker {
    pub(crate) kind: SyntaxKind,
    pub(crate) height: u32,
    first_child: u32,
    tallest_sibling: u32,
}

impl CompletedMarker {
    /// Opens a node that has this one as its first child.
    #[inline]
    pub(crate) fn precede(self, p: &mut Parser<'_>) -> Marker {
        p.tallest_child = self.height;
        Marker::new(self.first_child, self.tallest_sibling)
    }
}
