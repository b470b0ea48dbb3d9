//! The tokens of Python.

use crate::hosts::tokens::{Cursor, Kind, Token, line_end_len, line_len, quoted_len, word_len};
use crate::quoting::{Escapes, Quoting};

pub(super) fn lex(text: &str) -> Vec<Token<'_>> {
    let (mut cursor, mut depth) = (Cursor::new(text), 0usize);
    while let Some(rest) = cursor.rest() {
        match rest.as_bytes()[0] {
            b'#' => cursor.skip(line_len(rest)),
            b'\\' => cursor.skip(1 + line_end_len(&rest[1..])),
            b'\n' | b'\r' if depth == 0 => cursor.take(Kind::LineEnd, 1),
            _ if let Some((parts, quoting)) = string(rest) => cursor.take_string(parts, quoting),
            first => {
                depth += usize::from(b"([{".contains(&first));
                depth = depth.saturating_sub(usize::from(b")]}".contains(&first)));
                cursor.take_plain(rest);
            }
        }
    }
    cursor.tokens
}

fn string(text: &str) -> Option<([usize; 3], Quoting)> {
    let (prefix, quoted) = text.split_at(word_len(text));
    let quote = quoted.chars().next().filter(|it| "\"'".contains(*it))?;
    if prefix.len() > 2 || !prefix.chars().all(|it| "rRbBuUfFtT".contains(it)) {
        return None;
    }
    let is_multiline = quoted.starts_with("\"\"\"") || quoted.starts_with("'''");
    let (close, content) = quoted.split_at(if is_multiline { 3 } else { 1 });
    let escapes = if prefix.contains(['r', 'R']) { Escapes::None } else { Escapes::Python };
    let has_fields = prefix.contains(['f', 'F', 't', 'T']);
    let mut len = 0;
    let mut stretch = quoted_len(content, close, is_multiline);
    // A field may hold the same quotes, so the end is sought again after each one that passes it.
    while let Some(at) = content[len..len + stretch[0]].find('{').filter(|_| has_fields) {
        let (field, end) = (&content[len + at..], len + stretch[0]);
        len += at + if field.starts_with("{{") { 2 } else { field_len(field) };
        stretch = match end.checked_sub(len) {
            Some(rest) => [rest, stretch[1]],
            None => quoted_len(&content[len..], close, is_multiline),
        };
    }
    let quoting = Quoting { escapes, quote, is_multiline, has_fields };
    Some(([prefix.len() + close.len(), len + stretch[0], stretch[1]], quoting))
}

/// The length of the field of an f-string that `text` starts with, or 1 if it is not closed soon.
pub(crate) fn field_len(text: &str) -> usize {
    const LONGEST: usize = 1 << 10;
    let (mut depth, mut quote) = (0, None);
    let end = text.bytes().take(LONGEST).position(|byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'{') => depth += 1,
            (None, b'}') => depth -= 1,
            _ => quote = quote.filter(|&quote| quote != byte),
        }
        depth <= 0
    });
    end.map_or(1, |end| end + 1)
}
