//! Holds the formatted text against the original, token by token.
//!
//! It lexes both afresh and shares nothing with the printer, so it catches the printer's mistakes.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Lexer, TextEdit, TextEdits, TextRange, TextSize, Token};

use crate::Error;

/// The whitespace between two tokens, which may be empty.
pub(crate) struct Change<'a> {
    after: Option<SyntaxKind>,
    old: TextRange,
    new: &'a str,
}

/// Visits every gap, and fails at the first token or comment that differs.
pub(crate) fn for_each_gap<'a>(
    old: &str,
    new: &'a str,
    mut visit: impl FnMut(Change<'a>),
) -> Result<(), Error> {
    let (mut old_end, mut new_end, mut after) = (TextSize::new(0), TextSize::new(0), None);
    for (was, is) in solid_tokens(old).zip(solid_tokens(new)) {
        if was.kind != is.kind || old[was.range] != new[is.range] {
            return Err(Error::changed_token(was.range));
        }
        let gap = &new[TextRange::new(new_end, is.range.start())];
        visit(Change { after, old: TextRange::new(old_end, was.range.start()), new: gap });
        (old_end, new_end, after) = (was.range.end(), is.range.end(), Some(was.kind));
    }
    Ok(())
}

fn solid_tokens(text: &str) -> impl Iterator<Item = Token> {
    let end = Token { kind: EOF, range: TextRange::empty(TextSize::of(text)) };
    Lexer::new(text).filter(|token| token.kind != WHITESPACE).chain([end])
}

/// The edits from `old` to `new` in the stretches that `range` touches. A stretch runs between two
/// line ends that both texts have.
pub(crate) fn edits(old: &str, new: &str, range: TextRange) -> Result<TextEdits, Error> {
    let mut edits = Vec::new();
    let (mut stretch_start, mut kept) = (TextSize::new(0), 0);
    let mut end_stretch = |edits: &mut Vec<TextEdit>, end: TextSize, is_last: bool| {
        let starts_in_time = stretch_start < range.end() || stretch_start == range.start();
        if !(starts_in_time && (range.start() < end || is_last)) {
            edits.truncate(kept);
        }
        (stretch_start, kept) = (end, edits.len());
    };
    let replace = |edits: &mut Vec<TextEdit>, range: TextRange, text: &str| {
        if &old[range] != text {
            edits.push(TextEdit::replace(range, text));
        }
    };
    for_each_gap(old, new, |gap| match (old[gap.old].rfind('\n'), gap.new.rfind('\n')) {
        // A banner would swallow a line that lost its indentation without gaining a blank line.
        (Some(was), Some(is)) if gap.after != Some(BANNER) => {
            let line_start = gap.old.start() + TextSize::new(was as u32 + 1);
            replace(&mut edits, TextRange::new(gap.old.start(), line_start), &gap.new[..=is]);
            end_stretch(&mut edits, line_start, false);
            replace(&mut edits, TextRange::new(line_start, gap.old.end()), &gap.new[is + 1..]);
        }
        _ => replace(&mut edits, gap.old, gap.new),
    })?;
    end_stretch(&mut edits, TextSize::of(old), true);
    TextEdits::new(edits).map_err(|overlap| Error::changed_token(overlap.first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_change_but_whitespace_is_caught() {
        let same = |old, new| for_each_gap(old, new, |_| {}).is_ok();
        assert!(same("a 7 % 3 ; // b", "a\t7% 3;// b\r\n"));
        for new in ["a 7 %3; // b", "a 7 % 3; // b ", "a 7 % 3;", "a 7 % 3; // b\n;", ""] {
            assert!(!same("a 7 % 3 ; // b", new), "{new:?}");
        }
    }
}
