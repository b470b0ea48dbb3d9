//! Finds the bugs that ptxas assembles without a word.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.
//!
//! `rules` has a file for each lint, on the public analyses alone. A rule speaks only when it is
//! sure: a false alarm is worse than a missed bug.

mod callees;
mod driver;
mod fix;
mod function;
mod options;
mod paths;
mod places;
mod progress;
mod rules;
mod suppression;

pub use crate::driver::{Linter, lint, lint_excerpt, lint_text, select};
pub use crate::fix::{Fixed, fix};
pub use crate::options::LintOptions;
pub use crate::suppression::{SUPPRESSION_MARK, suppressed_codes};
