//! Syntax errors.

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
    /// The fix, where it is certain.
    pub replacement: Option<Replacement>,
}

/// The edit that fixes a [`SyntaxError`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replacement {
    /// The text to take out.
    pub range: TextRange,
    /// What to put there.
    pub text: String,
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
