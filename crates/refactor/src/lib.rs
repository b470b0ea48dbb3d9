//! Edits that change their own bytes and no others, and the jobs that are built on them.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

mod change;
mod diff;
mod editor;
mod lines;
mod pattern;
mod refusal;
mod rewrite;
mod verify;
mod walk;

pub use crate::change::Change;
pub use crate::diff::{DiffLine, Difference, Hunk, ItemKind, diff};
pub use crate::editor::{Editor, Selection};
pub use crate::pattern::{Match, Pattern, find};
pub use crate::refusal::{Place, Refusal};
pub use crate::rewrite::rewrite;
pub use crate::verify::{verify, verify_text};
