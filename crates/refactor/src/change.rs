//! What a job gives back.

use ptxkit_syntax::TextEdits;

/// The edits of a job, and what to tell the user about them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The edits, for the text that the job was given.
    pub edits: TextEdits,
    /// How much changed, in one line: "rewrote 3 instructions".
    pub summary: String,
    /// Consequences that the user may not expect, a line each.
    pub notes: Vec<String>,
}
