//! The hand-written half of `SyntaxKind`.

use crate::SyntaxKind::{self, *};
use crate::generated::kinds;

impl SyntaxKind {
    /// Whitespace, a comment or a line marker: what may stand between any two tokens.
    #[inline]
    pub fn is_trivia(self) -> bool {
        matches!(self, WHITESPACE | LINE_COMMENT | BLOCK_COMMENT | LINE_MARKER)
    }

    /// A comment of either style.
    #[inline]
    pub fn is_comment(self) -> bool {
        matches!(self, LINE_COMMENT | BLOCK_COMMENT)
    }

    /// What stands round the modules of a file, and ptxas refuses.
    #[inline]
    pub fn is_wrapping(self) -> bool {
        matches!(self, BOM | BANNER | TRAILING_NUL)
    }

    /// A dotted keyword such as `.reg`. In a mnemonic the same text is a [`DOT_WORD`].
    #[inline]
    pub fn is_directive(self) -> bool {
        kinds::DIRECTIVES.contains(&self)
    }

    /// The text of a keyword or of punctuation.
    pub fn fixed_text(self) -> Option<&'static str> {
        kinds::fixed_text(self)
    }

    /// The kind whose number is `raw`, as a green node stores it.
    #[inline]
    pub fn from_raw(raw: u16) -> SyntaxKind {
        kinds::ALL.get(usize::from(raw)).copied().unwrap_or(ERROR)
    }
}
