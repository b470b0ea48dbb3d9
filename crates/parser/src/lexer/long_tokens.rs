//! The tokens that end in a callback.

use memchr::{memchr, memmem};

use super::Cursor;
use crate::SyntaxKind::{self, *};

const BLANK: [char; 2] = [' ', '\t'];

/// The text before the first line end. A lone CR ends nothing.
fn first_line(text: &str) -> &str {
    match memchr(b'\n', text.as_bytes()) {
        Some(end) => text[..end].strip_suffix('\r').unwrap_or(&text[..end]),
        None => text,
    }
}

fn take(cursor: &mut Cursor<'_>, len: usize, kind: SyntaxKind) -> SyntaxKind {
    cursor.bump(len);
    kind
}

pub(super) fn line_comment(cursor: &mut Cursor<'_>) -> SyntaxKind {
    take(cursor, first_line(cursor.remainder()).len(), LINE_COMMENT)
}

pub(super) fn block_comment(cursor: &mut Cursor<'_>) -> SyntaxKind {
    let rest = cursor.remainder();
    match memmem::find(rest.as_bytes(), b"*/") {
        Some(end) => take(cursor, end + 2, BLOCK_COMMENT),
        None => take(cursor, rest.len(), UNKNOWN),
    }
}

pub(super) fn string(cursor: &mut Cursor<'_>) -> SyntaxKind {
    let rest = cursor.remainder();
    if let Some(end) = memchr(b'"', rest.as_bytes()) {
        // Strings may span lines, but a quote with a word right after it opens the next string.
        let after = &rest.as_bytes()[end + 1..];
        let opens_another = match after {
            [b'/', b'/' | b'*', ..] => false,
            [next, ..] => next.is_ascii_alphanumeric() || *next == b'/',
            [] => false,
        };
        if !opens_another || !rest[..end].contains('\n') {
            return take(cursor, end + 1, STRING);
        }
    }
    take(cursor, first_line(rest).len(), UNKNOWN)
}

/// `#line 10 "a.cu"`, or `# 10 "a.cu" 1 3`.
pub(super) fn line_marker(cursor: &mut Cursor<'_>) -> SyntaxKind {
    fn is_marker(line: &str) -> Option<bool> {
        let (before, rest) = line.split_once('"')?;
        let (_, flags) = rest.rsplit_once('"')?;
        let before = before.trim_matches(BLANK);
        let number = before.strip_prefix("line").unwrap_or(before).trim_start_matches(BLANK);
        Some(
            !number.is_empty()
                && number.bytes().all(|b| b.is_ascii_digit())
                && flags.bytes().all(|b| b.is_ascii_digit() || b.is_ascii_whitespace()),
        )
    }
    let line = first_line(cursor.remainder());
    take(cursor, line.len(), if is_marker(line) == Some(true) { LINE_MARKER } else { UNKNOWN })
}

/// Runs to a line that holds only `.source_end`.
pub(super) fn raw_source(cursor: &mut Cursor<'_>) -> SyntaxKind {
    const END: &str = ".source_end";
    let rest = cursor.remainder();
    if !rest.trim_start_matches([' ', '\t', '\r']).starts_with('\n') {
        return UNKNOWN;
    }
    let mut line_start = 0;
    for line in rest.split_inclusive('\n') {
        if line.trim_ascii() == END {
            return take(cursor, line_start + line.trim_ascii_end().len(), RAW_SOURCE);
        }
        line_start += line.len();
    }
    take(cursor, rest.len(), UNKNOWN)
}

pub(super) fn banner(cursor: &mut Cursor<'_>) -> SyntaxKind {
    take(cursor, banner_len(cursor.remainder()), BANNER)
}

/// A `cuobjdump` heading, and the lines of properties under it.
fn banner_len(text: &str) -> usize {
    let mut len = first_line(text).len();
    while let Some(line_end) = text[len..].find('\n') {
        let start = len + line_end + 1;
        let line = first_line(&text[start..]);
        if !line.starts_with(|c: char| c == '=' || c.is_ascii_lowercase()) {
            break;
        }
        len = start + line.len();
    }
    len
}

/// The length of the banner, if `text` begins with a line `member PATH:OBJECT:`.
pub(super) fn archive_member_len(text: &str) -> Option<usize> {
    let names = first_line(text).strip_prefix("member ")?.trim_end().strip_suffix(':')?;
    let (path, _) = names.rsplit_once(':')?;
    // With a name `member`, such a line is PTX if it ends in a comment or in two labels.
    let may_be_ptx = names.trim_start().starts_with(':')
        || [";", "{", "//", "/*"].iter().any(|mark| names.contains(mark));
    let is_archive = path.ends_with(".a") || path.ends_with(".lib");
    (is_archive || !may_be_ptx).then(|| banner_len(text))
}
