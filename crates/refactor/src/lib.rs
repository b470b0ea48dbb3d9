//! Edits that change their own bytes and no others, and the jobs that are built on them.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

mod change;
mod editor;
mod lines;
mod refusal;
mod verify;

pub use crate::change::Change;
pub use crate::editor::{Editor, Selection};
pub use crate::refusal::{Place, Refusal};
pub use crate::verify::{verify, verify_text};
