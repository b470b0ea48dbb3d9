//! Checks the text that a user wants to put in, and lays it out like its new neighbours.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Diagnostic, Lexer, Quoted, TextRange};

use super::lines::BLANKS;
use crate::Refusal;

/// Whole statements, or items of a list.
#[derive(Debug, Clone, Copy)]
pub(super) struct Snippet<'t>(pub(super) &'t str);

/// Where a [`Snippet`] goes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Layout<'a> {
    pub(super) indent: &'a str,
    pub(super) newline: &'a str,
    /// Among other statements on one line, which it should not break.
    pub(super) is_inline: bool,
}

impl Snippet<'_> {
    pub(super) fn is_blank(self) -> bool {
        self.0.trim().is_empty()
    }

    /// Appends the text, without indentation before its first line or a line end after its last.
    /// Returns whether it ends in something that only a line end can close.
    pub(super) fn write(self, out: &mut String, layout: Layout<'_>) -> bool {
        let text = self.0.trim();
        if !text.contains(['\n', '/', '#']) {
            out.push_str(text);
            return false;
        }
        let margin = self.margin();
        let mut is_open = false;
        for token in Lexer::new(text) {
            let piece = &text[token.range];
            match piece.rsplit_once('\n') {
                Some(_) if token.kind == WHITESPACE && layout.is_inline && !is_open => {
                    out.push(' ')
                }
                Some((_, blanks)) if token.kind == WHITESPACE => {
                    piece.matches('\n').for_each(|_| out.push_str(layout.newline));
                    out.push_str(layout.indent);
                    out.push_str(blanks.get(margin..).unwrap_or_default());
                }
                Some(_) if token.kind == BLOCK_COMMENT => {
                    out.push_str(&piece.lines().collect::<Vec<_>>().join(layout.newline));
                }
                _ => out.push_str(piece),
            }
            is_open = matches!(token.kind, LINE_COMMENT | LINE_MARKER | RAW_SOURCE);
        }
        is_open
    }

    /// The indentation that all lines share. The first has none to compare if it follows the quote
    /// of a string literal.
    fn margin(self) -> usize {
        let lines = self.0.lines().skip(1).filter(|line| !line.trim().is_empty());
        let first = self.0.lines().next().filter(|line| line.starts_with(BLANKS));
        let width = |line: &str| line.len() - line.trim_start_matches(BLANKS).len();
        lines.chain(first).map(width).min().unwrap_or(0)
    }
}

pub(super) fn bad_text(text: &str, what: &str, cause: &str, place: TextRange) -> Refusal {
    Refusal::new(Refusal::BAD_TEXT, format!("{} is not {what}: {cause}", Quoted(text.trim())))
        .at(place, "it was meant to go here")
}

/// Refuses `text` if it has a syntax error between `open` and `close`.
pub(super) fn require_parse(
    [open, text, close]: [&str; 3],
    what: &str,
    place: TextRange,
) -> Result<(), Refusal> {
    match ptxkit_ast::parse(&[open, text, close].concat()).errors().first() {
        Some(Diagnostic { message, .. }) => Err(bad_text(text, what, message, place)),
        None => Ok(()),
    }
}

pub(super) fn operand(text: &str, place: TextRange) -> Result<&str, Refusal> {
    let text = tokens(text, place)?;
    let is_one_name = Lexer::new(text).map(|token| token.kind).eq([IDENT]);
    // A list of arguments is an operand only in a call.
    let is_arguments = || require_parse(["call ", text, ";"], "", place).is_ok();
    match (!is_one_name).then(|| ptxkit_ast::parse_operand(text)) {
        Some(Err(error)) if !(text.starts_with('(') && text.ends_with(')') && is_arguments()) => {
            Err(bad_text(text, "an operand", &error.message, place))
        }
        _ => Ok(text),
    }
}

/// `text`, if it is whole tokens that swallow nothing after them.
pub(super) fn tokens(text: &str, place: TextRange) -> Result<&str, Refusal> {
    let text = text.trim_matches(BLANKS);
    let cause = match Lexer::new(text).last() {
        Some(last) if last.kind == LINE_COMMENT => "its comment would hide the rest of the line",
        Some(last) if last.kind == UNKNOWN => "it does not end in a whole token",
        _ => return Ok(text),
    };
    Err(bad_text(text, "a part of a statement", cause, place))
}
