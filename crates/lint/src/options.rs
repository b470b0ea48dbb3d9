//! Which lints run.

use ptxkit_sema::CheckOptions;
use ptxkit_sema::codes::{self, Topic};

/// How to lint.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LintOptions {
    /// How to check. Its `ignore` and `parallel` hold for the lints too.
    pub check: CheckOptions,
    /// The codes of the lints to run, where `default` and `all` stand for those groups. With none,
    /// the default ones run. What `check` finds is reported either way.
    pub select: Vec<String>,
    /// Make every warning an error.
    pub deny_warnings: bool,
}

impl LintOptions {
    pub(crate) fn is_on(&self, name: &str) -> bool {
        let Some(code) = codes::lookup(name) else { return false };
        let has = |word: &str| self.select.iter().any(|selected| selected == word);
        let is_selected = code.topic != Topic::Lint
            || has(name)
            || has("all")
            || code.is_on_by_default && (has("default") || self.select.is_empty());
        is_selected && !self.check.ignore.iter().any(|ignored| ignored == name)
    }
}
