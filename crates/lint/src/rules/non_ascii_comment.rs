//! Text outside ASCII in a comment.

use ptxkit_ast::Parse;
use ptxkit_sema::codes::NON_ASCII_COMMENT;
use ptxkit_syntax::{Diagnostic, Lexer, TextRange, TextSize};

pub(super) fn check(parse: &Parse) -> Vec<Diagnostic> {
    let text = parse.text();
    if text.is_ascii() {
        return Vec::new();
    }
    let comments = Lexer::new(text).filter(|token| token.kind.is_comment());
    let findings = comments.filter_map(|comment| {
        let (at, character) = text[comment.range].char_indices().find(|(_, it)| !it.is_ascii())?;
        let range = TextRange::at(
            comment.range.start() + TextSize::new(at as u32),
            TextSize::of(character),
        );
        let message =
            "older assemblers and drivers refuse a character outside ASCII, even in a comment";
        Some(Diagnostic::warning(NON_ASCII_COMMENT, range, message))
    });
    findings.collect()
}
