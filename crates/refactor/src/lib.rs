//! Edits that change their own bytes and no others, and the jobs that are built on them.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

#![allow(clippy::mutable_key_type, reason = "a `Symbol` hashes by identity, which never changes")]

mod change;
mod diff;
mod edit;
mod float_bits;
mod flow;
mod jobs;
pub mod make;
mod pattern;
mod precedence;
mod reasons;
mod refusal;
mod symbols;
mod tokens;
mod verify;

pub use crate::change::Change;
pub use crate::diff::{DiffLine, DiffOptions, Difference, Hunk, ItemKind, diff, diff_with};
pub use crate::edit::{Editor, Selection};
pub use crate::jobs::*;
pub use crate::pattern::{Match, Pattern, find};
pub use crate::refusal::{Place, Refusal};
pub use crate::verify::{new_error_refusal, new_errors, verify, verify_text};
