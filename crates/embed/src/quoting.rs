//! The escapes of the hosts' string literals, in both directions.

use ptxkit_syntax::TextRange;

use crate::hosts::python::field_len;
use crate::mapped::{HOLE, Mapped, span};

/// How a literal spells its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quoting {
    pub(crate) escapes: Escapes,
    pub(crate) quote: char,
    /// Whether a line end may stand in it as it is.
    pub(crate) is_multiline: bool,
    /// Whether it is one of Python's f-strings.
    pub(crate) has_fields: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Escapes {
    None,
    C,
    Python,
    Rust,
    Llvm,
}

impl Quoting {
    /// In double quotes, on one line.
    pub(crate) const fn new(escapes: Escapes) -> Quoting {
        Quoting { escapes, quote: '"', is_multiline: false, has_fields: false }
    }

    pub(crate) const RAW: Quoting = Quoting { is_multiline: true, ..Quoting::new(Escapes::None) };

    /// Adds the text of the literal that has `content` between its quotes.
    pub(crate) fn unescape(self, source: &Mapped, content: TextRange, out: &mut Mapped) {
        let (text, begun) = (&source.text()[..content.end().into()], out.len());
        let is_special = |it: char| {
            it == '\\' && self.escapes != Escapes::None || self.has_fields && "{}".contains(it)
        };
        let mut at = usize::from(content.start());
        while let Some(plain) = text[at..].find(is_special) {
            out.copy(source, span(at..at + plain));
            at += plain;
            let (len, value) = self.special(&text[at..]);
            if let Some(value) = value {
                out.substitute(source, span(at..at + len), value.encode_utf8(&mut [0; 4]));
            }
            at += len;
        }
        out.copy(source, span(at..text.len()));
        out.mark_literal(begun, content.start(), self);
    }

    /// The length and the value of the escape or the field that `text` starts with.
    fn special(self, text: &str) -> (usize, Option<char>) {
        let rest = &text[1..];
        let number = |skip: usize, most: usize, radix: u32| {
            let digits =
                rest[skip..].chars().take(most).take_while(|it| it.is_digit(radix)).count();
            let value = u32::from_str_radix(&rest[skip..skip + digits], radix).ok();
            (1 + skip + digits, Some(value.and_then(char::from_u32).unwrap_or(HOLE)))
        };
        if !text.starts_with('\\') {
            let is_doubled = rest.starts_with(&text[..1]);
            return if is_doubled {
                (2, text.chars().next())
            } else {
                (field_len(text), Some(HOLE))
            };
        }
        let Some(next) = rest.chars().next() else { return (1, Some('\\')) };
        match (self.escapes, next) {
            (_, '\\') => (2, Some('\\')),
            (Escapes::Llvm, _) if next.is_ascii_hexdigit() => number(0, 2, 16),
            (Escapes::Llvm, _) => (1, Some('\\')),
            (Escapes::Rust, '\n' | '\r') => (text.len() - rest.trim_ascii_start().len(), None),
            (_, '\n' | '\r') => (2 + usize::from(rest.starts_with("\r\n")), None),
            (_, '0'..='7') => number(0, if self.escapes == Escapes::Rust { 1 } else { 3 }, 8),
            (_, 'x') => number(1, if self.escapes == Escapes::C { 8 } else { 2 }, 16),
            (Escapes::Rust, 'u') if rest.starts_with("u{") => {
                let (len, value) = number(2, 6, 16);
                (len + usize::from(text[len..].starts_with('}')), value)
            }
            (_, 'u') => number(1, 4, 16),
            (_, 'U') => number(1, 8, 16),
            (_, 'N') => (2, Some(HOLE)),
            _ if let Some(at) = "abfnrtv".find(next) => {
                (2, "\x07\x08\x0c\n\r\t\x0b".chars().nth(at))
            }
            (Escapes::Python, _) if !"\"'".contains(next) => (1, Some('\\')),
            _ => (1 + next.len_utf8(), Some(next)),
        }
    }

    /// `text` as it is written in such a literal, if it can be.
    pub(crate) fn escape(self, text: &str) -> Option<String> {
        let mut out = String::new();
        for char in text.chars() {
            let is_plain = match char {
                '\n' | '\r' | '\t' => self.is_multiline,
                _ => char != '\\' && char != self.quote,
            };
            match (self.escapes, char) {
                (_, '{' | '}') if self.has_fields => out.extend([char; 2]),
                _ if is_plain => out.push(char),
                (Escapes::None, '\\' | '\t') => out.push(char),
                (Escapes::None, _) => return None,
                (Escapes::Llvm, _) => out += &format!("\\{:02X}", u32::from(char)),
                _ => out.extend(char.escape_default()),
            }
        }
        Some(out)
    }
}
