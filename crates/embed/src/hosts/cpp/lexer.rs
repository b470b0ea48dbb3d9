//! The tokens of C++, before preprocessing.

use crate::hosts::tokens::{
    Cursor, Kind, Token, line_end_len, line_len, quoted_len, raw_len, word_len,
};
use crate::quoting::{Escapes, Quoting};

pub(super) fn lex(text: &str) -> Vec<Token<'_>> {
    let mut cursor = Cursor::new(text);
    // How many tokens there were when the line began.
    let (mut line_start, mut is_in_directive) = (0, false);
    while let Some(rest) = cursor.rest() {
        match rest.as_bytes() {
            [b'\n' | b'\r', ..] => {
                match std::mem::take(&mut is_in_directive) {
                    true => cursor.take(Kind::LineEnd, 1),
                    false => cursor.skip(1),
                }
                line_start = cursor.tokens.len();
            }
            [b'\\', ..] if let Some(len) = splice_len(rest) => cursor.skip(len),
            [b'/', b'/', ..] => cursor.skip(line_comment_len(rest)),
            [b'/', b'*', ..] => cursor.skip(2 + raw_len(&rest[2..], "*/").iter().sum::<usize>()),
            [b'#', ..] if cursor.tokens.len() == line_start => {
                is_in_directive = true;
                cursor.take(Kind::Directive, 1);
            }
            [b'"', ..] => {
                let [content, close] = quoted_len(&rest[1..], "\"", false);
                cursor.take_string([1, content, close], Quoting::new(Escapes::C));
            }
            [b'\'', ..] => cursor
                .take(Kind::Plain, 1 + quoted_len(&rest[1..], "'", false).iter().sum::<usize>()),
            [b'0'..=b'9', ..] => {
                let is_part = |it: &u8| it.is_ascii_alphanumeric() || b"_.'".contains(it);
                cursor.take(Kind::Plain, rest.bytes().take_while(is_part).count());
            }
            [b'R' | b'u' | b'U' | b'L', ..] if let Some(parts) = raw_string(rest) => {
                // A line end would end the macro.
                cursor
                    .take_string(parts, Quoting { is_multiline: !is_in_directive, ..Quoting::RAW })
            }
            _ => cursor.take_plain(rest),
        }
    }
    cursor.tokens
}

/// A backslash at the end of its line. Compilers let spaces follow it.
fn splice_len(text: &str) -> Option<usize> {
    let rest = text.strip_prefix('\\')?.trim_start_matches([' ', '\t']);
    Some(line_end_len(rest)).filter(|&len| len > 0).map(|len| text.len() - rest.len() + len)
}

fn line_comment_len(text: &str) -> usize {
    let mut len = line_len(text);
    while len < text.len() && text[..len].ends_with('\\') {
        len += line_end_len(&text[len..]);
        len += line_len(&text[len..]);
    }
    len
}

fn raw_string(text: &str) -> Option<[usize; 3]> {
    const LONGEST_DELIMITER: usize = 16;
    let (prefix, rest) = text.split_at(word_len(text));
    let rest =
        rest.strip_prefix('"').filter(|_| matches!(prefix, "R" | "LR" | "uR" | "UR" | "u8R"))?;
    let delimiter = &rest[..rest.bytes().take(LONGEST_DELIMITER + 1).position(|it| it == b'(')?];
    let open = prefix.len() + delimiter.len() + 2;
    let [content, close] = raw_len(&text[open..], &format!("){delimiter}\""));
    Some([open, content, close])
}
