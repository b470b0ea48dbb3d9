//! Edits that change their own bytes and no others, and the jobs that are built on them.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

#![allow(clippy::mutable_key_type, reason = "a `Symbol` hashes by identity, which never changes")]

mod change;
mod conventions;
mod debug_data;
mod diff;
mod editor;
mod extract;
mod float_bits;
mod guard;
mod header;
mod lines;
mod lookup;
mod merge;
mod module;
mod patch;
mod pattern;
mod precedence;
mod reach;
mod reasons;
mod refusal;
mod rename;
mod renumber;
mod retarget;
mod rewrite;
mod shifts;
mod split;
mod strip;
mod threads;
mod variables;
mod verify;
mod walk;

pub use crate::change::Change;
pub use crate::diff::{DiffLine, Difference, Hunk, ItemKind, diff};
pub use crate::editor::{Editor, Selection};
pub use crate::extract::extract;
pub use crate::merge::merge;
pub use crate::pattern::{Match, Pattern, find};
pub use crate::refusal::{Place, Refusal};
pub use crate::rename::{RenameOptions, rename, rename_at};
pub use crate::renumber::renumber;
pub use crate::retarget::{RetargetOptions, retarget};
pub use crate::rewrite::rewrite;
pub use crate::split::{Part, split};
pub use crate::strip::{StripOptions, strip};
pub use crate::verify::{verify, verify_text};
