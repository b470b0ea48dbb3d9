//! Shows a statement on one line, however it is laid out.

use ptxkit_syntax::Lexer;

use crate::terminal;

/// `text` with one blank for each run of whitespace and comments.
pub(crate) fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for token in Lexer::new(text) {
        match token.kind.is_trivia() {
            true if line.ends_with(' ') => {}
            true => line.push(' '),
            false => line += &terminal::printable(&text[token.range]),
        }
    }
    line
}
