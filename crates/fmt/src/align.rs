//! Lines up the comments that end the lines of a paragraph, in text that is otherwise formatted.

use std::iter::repeat_n;

use ptxkit_syntax::Lexer;
use ptxkit_syntax::SyntaxKind::WHITESPACE;

use crate::Options;
use crate::trivia::{fence, line_breaks};

struct Trailing {
    start: usize,
    column: usize,
}

pub(crate) fn align_comments(text: &str, options: &Options) -> String {
    let (mut out, mut copied) = (String::with_capacity(text.len()), 0);
    for paragraph in paragraphs(text, options) {
        let column = paragraph.iter().map(|comment| comment.column).max().unwrap_or(0);
        for comment in paragraph {
            out += &text[copied..comment.start];
            out.extend(repeat_n(' ', column - comment.column));
            copied = comment.start;
        }
    }
    out + &text[copied..]
}

/// The comments after code, from each blank line or fence to the next.
fn paragraphs(text: &str, options: &Options) -> Vec<Vec<Trailing>> {
    // One long line must not push all the other comments out of sight.
    let last_column = usize::from(options.line_width) * 3 / 4;
    let (mut all, mut current) = (Vec::new(), Vec::new());
    let (mut column, mut follows_code, mut is_fenced) = (0, false, false);
    for token in Lexer::new(text) {
        let (own, rest) = (&text[token.range], &text[token.range.end().into()..]);
        let fence = fence(token.kind, own);
        is_fenced = fence.unwrap_or(is_fenced);
        if fence.is_some() || token.kind == WHITESPACE && line_breaks(own) > 1 {
            all.push(std::mem::take(&mut current));
        } else if token.kind.is_comment() && follows_code && !is_fenced && column <= last_column {
            let ends_line = !own.contains('\n') && rest.starts_with(['\n', '\r']);
            current.extend(
                ends_line.then_some(Trailing { start: token.range.start().into(), column }),
            );
        }
        let last_line = own.rsplit_once('\n').map(|(_, last)| last);
        if last_line.is_some() {
            (column, follows_code) = (0, false);
        }
        let width = |c| if c == '\t' { usize::from(options.indent_width) } else { 1 };
        column += last_line.unwrap_or(own).chars().map(width).sum::<usize>();
        follows_code |= !token.kind.is_trivia();
    }
    all.push(current);
    all
}
