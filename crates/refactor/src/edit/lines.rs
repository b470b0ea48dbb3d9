//! How a statement sits on its line: what a deletion takes along, and what an insertion imitates.
//!
//! These functions look at the text round a token boundary, and pass only blanks and comments, so
//! that a module on one line costs no more than any other.

use ptxkit_syntax::{Lexer, TextRange, TextSize};

pub(crate) const BLANKS: [char; 2] = [' ', '\t'];

pub(crate) fn offset(index: usize) -> TextSize {
    TextSize::new(index as u32)
}

/// The blanks right before `at`.
pub(crate) fn blanks_before(text: &str, at: TextSize) -> TextRange {
    TextRange::new(offset(text[..at.into()].trim_end_matches(BLANKS).len()), at)
}

/// The blanks right after `at`.
pub(crate) fn blanks_after(text: &str, at: TextSize) -> TextRange {
    let rest = text[at.into()..].trim_start_matches(BLANKS);
    TextRange::new(at, offset(text.len() - rest.len()))
}

/// The indentation before `at`, if nothing else precedes it on its line.
pub(crate) fn indentation(text: &str, at: TextSize) -> Option<TextRange> {
    let blanks = blanks_before(text, at);
    let before = &text[..blanks.start().into()];
    (matches!(before, "" | "\u{FEFF}") || before.ends_with('\n')).then_some(blanks)
}

/// The line end after `at`, if only blanks and comments come between. Empty at the end of the text.
pub(crate) fn line_end(text: &str, at: TextSize) -> Option<TextRange> {
    let mut rest = text[at.into()..].trim_start_matches(BLANKS);
    while let Some(comment) = rest.strip_prefix("/*") {
        let (inside, after) = comment.split_once("*/")?;
        if inside.contains('\n') {
            return None;
        }
        rest = after.trim_start_matches(BLANKS);
    }
    if rest.starts_with("//") {
        let line = rest.split_inclusive('\n').next().unwrap_or(rest);
        // Only the end of the text tells a NUL in the comment from the trailing one.
        let comment = Lexer::new(if line.contains('\0') { rest } else { line }).next()?;
        rest = &rest[comment.range.end().into()..];
    }
    let len = match rest.as_bytes() {
        [b'\r', b'\n', ..] => 2,
        [b'\n', ..] => 1,
        [] | [0, ..] => 0,
        _ => return None,
    };
    Some(TextRange::at(offset(text.len() - rest.len()), offset(len)))
}

/// The line end that `text` uses first.
pub(crate) fn newline(text: &str) -> &'static str {
    match memchr::memchr(b'\n', text.as_bytes()) {
        Some(end) if text[..end].ends_with('\r') => "\r\n",
        _ => "\n",
    }
}

/// The line end right before `at`, if there is one.
pub(crate) fn newline_before(text: &str, at: TextSize) -> Option<&'static str> {
    ["\r\n", "\n"].into_iter().find(|newline| text[..at.into()].ends_with(newline))
}

/// `range` without blank lines at its ends.
pub(crate) fn trimmed(text: &str, range: TextRange) -> TextRange {
    let start = range.end() - TextSize::of(text[range].trim_ascii_start());
    let end = start + TextSize::of(text[range].trim_ascii());
    let start = blanks_before(text, start).start().max(range.start());
    TextRange::new(start, line_end(text, end).map_or(end, TextRange::end).min(range.end()))
}
