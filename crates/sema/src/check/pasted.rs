//! A whole module in a form that is no PTX: the lines of a log, or a string with escapes.

use ptxkit_syntax::{Diagnostic, TextRange, TextSize};

use super::finding;
use crate::codes;

/// How much of a text is searched for the header.
const HEAD_LEN: usize = 64 << 10;

/// The one finding for a text whose header is there, but cannot be read.
pub(crate) fn recognise_pasted(text: &str) -> Option<Diagnostic> {
    let head = &text[..text.floor_char_boundary(HEAD_LEN)];
    let start = head.find(".version ")?;
    let number = head[start + ".version ".len()..].trim_start_matches(' ');
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let (between, _) = rest.split_once(".target").filter(|_| rest.len() < number.len())?;
    let error = |start: usize, len: usize, message: &str| {
        let range = TextRange::at(TextSize::new(start as u32), TextSize::new(len as u32));
        Some(finding(codes::SYNTAX, range, message))
    };
    if between.starts_with("\\n") || between.starts_with("\\r") {
        let message = "this looks like an escaped string, with `\\n` for each line end; \
                       print the string, and not its representation";
        return error(head.len() - rest.len(), 2, message);
    }
    let line_start = head[..start].rfind('\n').map_or(0, |end| end + 1);
    let prefix = head[line_start..start].trim_end();
    let (end_of_line, next_prefix) = between.split_once('\n')?;
    let is_log = end_of_line.trim().is_empty() && [prefix, next_prefix].into_iter().all(is_prefix);
    let message = "this looks like a log or a diff; remove what stands before the PTX on each line";
    error(line_start, prefix.len(), message).filter(|_| is_log)
}

/// Whether this text before a directive is neither blank nor a comment.
fn is_prefix(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    !text.is_empty() && !text.starts_with(['/', '*']) && !text.contains('\n')
}
