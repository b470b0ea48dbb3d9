//! The tokens that all host lexers give, and the ways to read them that they share.

use ptxkit_syntax::TextRange;

use crate::mapped::{Mapped, span};
use crate::quoting::Quoting;

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) range: TextRange,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A word, a number or one character of punctuation.
    Plain,
    String {
        content: TextRange,
        quoting: Quoting,
    },
    /// The `#` that begins a directive.
    Directive,
    /// The end of a directive, or of a logical line of Python.
    LineEnd,
}

impl Token<'_> {
    pub(super) fn is_string(&self) -> bool {
        matches!(self.kind, Kind::String { .. })
    }

    /// 1 for an opening bracket, and -1 for a closing one.
    pub(super) fn nesting(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// Collects the tokens of a text from its start.
pub(super) struct Cursor<'a> {
    text: &'a str,
    at: usize,
    pub(super) tokens: Vec<Token<'a>>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Cursor<'a> {
        let at = text.len() - text.trim_start_matches('\u{feff}').len();
        Cursor { text, at, tokens: Vec::new() }
    }

    /// `None` at the end.
    pub(super) fn rest(&self) -> Option<&'a str> {
        self.text.get(self.at..).filter(|rest| !rest.is_empty())
    }

    pub(super) fn skip(&mut self, len: usize) {
        self.at += len;
    }

    pub(super) fn take(&mut self, kind: Kind, len: usize) {
        let range = span(self.at..self.at + len);
        self.tokens.push(Token { kind, text: &self.text[range], range });
        self.at += len;
    }

    /// A literal whose three parts have these lengths.
    pub(super) fn take_string(&mut self, [open, content, close]: [usize; 3], quoting: Quoting) {
        let start = self.at + open;
        let kind = Kind::String { content: span(start..start + content), quoting };
        self.take(kind, open + content + close);
    }

    /// Takes a word or one character, or skips white space.
    pub(super) fn take_plain(&mut self, rest: &str) {
        match rest.chars().next() {
            Some(first) if first.is_whitespace() => self.skip(first.len_utf8()),
            first => self.take(Kind::Plain, word_len(rest).max(first.map_or(0, char::len_utf8))),
        }
    }
}

pub(super) fn word_len(text: &str) -> usize {
    text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

pub(super) fn line_len(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// The length of the line end that `text` starts with.
pub(super) fn line_end_len(text: &str) -> usize {
    if text.starts_with("\r\n") { 2 } else { usize::from(text.starts_with(['\n', '\r'])) }
}

/// The length of `text` before `close`, with backslashes honoured, and that of `close`. A literal
/// that is never closed ends with its line, if it has to, and `close` then has no length.
pub(super) fn quoted_len(text: &str, close: &str, is_multiline: bool) -> [usize; 2] {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\\' => at += 1 + line_end_len(&text[at + 1..]).max(1),
            b'\n' | b'\r' if !is_multiline => return [at, 0],
            _ if bytes[at..].starts_with(close.as_bytes()) => return [at, close.len()],
            _ => at += 1,
        }
    }
    [text.len(), 0]
}

/// As [`quoted_len`], without escapes.
pub(super) fn raw_len(text: &str, close: &str) -> [usize; 2] {
    text.find(close).map_or([text.len(), 0], |len| [len, close.len()])
}

/// No real statement has as many tokens. It keeps the work linear in brackets that never close.
pub(super) const MAX_TOKENS: usize = 1 << 13;

/// The bracket that `tokens` start with, to the one that closes it.
pub(super) fn group<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    tokens.first().filter(|first| first.nesting() > 0)?;
    let mut depth = 0;
    let last = tokens.iter().take(MAX_TOKENS).position(|token| {
        depth += token.nesting();
        depth == 0
    })?;
    Some(&tokens[..=last])
}

/// The parts between each `separator` that is in no bracket.
pub(super) fn split<'t, 'a>(
    tokens: &'t [Token<'a>],
    separator: &'static str,
) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0;
    tokens.split(move |token| {
        depth += token.nesting();
        depth == 0 && token.text == separator
    })
}

/// The parts of a [`group`] between its commas.
pub(super) fn arguments<'t, 'a>(group: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    split(&group[1..group.len() - 1], ",").filter(|part| !part.is_empty())
}

pub(super) fn cover(tokens: &[Token<'_>]) -> TextRange {
    let ends = tokens.first().zip(tokens.last());
    ends.map(|(first, last)| first.range.cover(last.range)).unwrap_or_default()
}

/// Adds the texts of the strings among `tokens`, and a hole for each other part.
pub(super) fn join(source: &Mapped, mut tokens: &[Token<'_>], out: &mut Mapped) {
    while let Some(token) = tokens.first() {
        let part = if token.nesting() > 0 { group(tokens).unwrap_or(tokens) } else { &tokens[..1] };
        match token.kind {
            Kind::String { content, quoting } => quoting.unescape(source, content, out),
            _ => out.push_hole(source, cover(part)),
        }
        tokens = &tokens[part.len()..];
    }
}

pub(super) fn joined(source: &Mapped, tokens: &[Token<'_>]) -> Mapped {
    let mut text = Mapped::default();
    join(source, tokens, &mut text);
    text
}

/// The value of a lone integer literal of C++ or Rust, if it is the same in every type.
pub(super) fn integer(tokens: &[Token<'_>]) -> Option<i64> {
    let [Token { text, .. }] = tokens else { return None };
    let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
    let value = match digits.strip_prefix("0x") {
        Some(hexadecimal) => i32::from_str_radix(hexadecimal, 16),
        None if digits.len() > 1 && digits.starts_with('0') => return None,
        None => digits.parse(),
    };
    value.ok().map(i64::from)
}
