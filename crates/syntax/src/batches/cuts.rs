//! Guesses, without parsing, where a text can be cut. A wrong guess only costs time.

use std::ops::Range;

use ptxkit_parser::Boundary;
use text_size::TextSize;

/// The first likely boundary in `range`, looking into sections every `step` bytes if there is one.
///
/// Failing that, the end of the range will do: a wrong cut still bounds the size of a batch.
pub(super) fn guess(text: &str, range: Range<usize>, step: Option<usize>) -> Boundary {
    let boundary = |offset: usize, is_in_section| Boundary {
        offset: TextSize::new(offset as u32),
        is_in_section,
    };
    let limit = text.ceil_char_boundary(range.end);
    let mut from = text.ceil_char_boundary(range.start);
    while from < limit {
        if let Some(end) = step.and_then(|_| end_of_data_line(text, from)) {
            return boundary(end, true);
        }
        let to = step.map_or(limit, |step| text.ceil_char_boundary(from + step).min(limit));
        if let Some(end) = end_of_item(text, from..to) {
            return boundary(end, false);
        }
        from = to;
    }
    boundary(limit, false)
}

/// The few lines from `offset` on.
fn near(text: &str, offset: usize) -> &str {
    &text[offset..text.ceil_char_boundary(offset + 1024)]
}

/// The end of a function, a section or an initialiser that another item follows.
fn end_of_item(text: &str, range: Range<usize>) -> Option<usize> {
    const STARTS: [&str; 9] = [
        ".visible", ".entry", ".func", ".weak", ".extern", ".global", ".const", ".section", ".file",
    ];
    let braces = memchr::memchr_iter(b'}', &text.as_bytes()[range.clone()]);
    let ends = braces.map(|brace| range.start + brace + 1);
    ends.map(|end| end + usize::from(text[end..].starts_with(';'))).find(|&end| {
        let mut lines = near(text, end).lines().map(str::trim_ascii_start);
        let next = lines.find(|line| !line.is_empty() && !line.starts_with("//"));
        next.is_some_and(|line| STARTS.iter().any(|start| line.starts_with(start)))
    })
}

/// The end of a line of section data near `from` that another follows.
fn end_of_data_line(text: &str, from: usize) -> Option<usize> {
    let is_data = |line: &str| {
        let first_word = line.split_ascii_whitespace().next();
        matches!(first_word, Some(".b8" | ".b16" | ".b32" | ".b64"))
    };
    let (mut start, mut end_of_last) = (from, None);
    for line in near(text, from).split_inclusive('\n') {
        if is_data(line) && end_of_last.is_some() {
            return end_of_last;
        }
        let code = line.split("//").next().unwrap_or(line).trim_ascii_end();
        end_of_last = is_data(line).then_some(start + code.len());
        start += line.len();
    }
    None
}
