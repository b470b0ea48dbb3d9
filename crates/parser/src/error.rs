//! Syntax errors, and the safe way to put source text into a message.

use std::fmt::{self, Write};

use text_size::TextRange;

/// A mistake in the text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SyntaxError {
    /// What sort of mistake.
    pub kind: ErrorKind,
    /// The token at fault, or the empty range where one is missing.
    pub range: TextRange,
    /// A sentence for a person.
    pub message: String,
    /// What to put in place of `range`, where the mend is certain.
    pub replacement: Option<&'static str>,
}

/// The sorts of [`SyntaxError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// The text is not PTX.
    Syntax,
    /// A directive that a later PTX might define.
    UnknownDirective,
    /// Nesting beyond [`crate::MAX_DEPTH`].
    TooDeep,
}

/// Displays source text in backticks, cut short, with control characters escaped.
#[derive(Debug, Clone, Copy)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_CHARS: usize = 80;
        f.write_char('`')?;
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(MAX_CHARS) {
            match c {
                '"' | '\'' | '\\' => f.write_char(c)?,
                _ => write!(f, "{}", c.escape_debug())?,
            }
        }
        f.write_str(if chars.next().is_some() { "...`" } else { "`" })
    }
}
