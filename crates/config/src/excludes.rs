//! Patterns for the files that a walk leaves out.

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ptxkit_syntax::Quoted;

use crate::Error;
use crate::finder::absolute;

/// Patterns as in a `.gitignore`, relative to one folder. The default excludes nothing.
#[derive(Debug, Clone, Default)]
pub struct Excludes(Option<(PathBuf, Gitignore)>);

impl Excludes {
    /// Fails on a malformed pattern.
    pub fn new(folder: &Path, patterns: &[impl AsRef<str>]) -> Result<Excludes, Error> {
        let mut builder = GitignoreBuilder::new(".");
        builder.allow_unclosed_class(false);
        for pattern in patterns.iter().map(AsRef::as_ref) {
            builder.add_line(None, pattern).map_err(|error| {
                let cause = match error {
                    ignore::Error::Glob { err, .. } => err,
                    other => other.to_string(),
                };
                Error::new(folder, format!("{} is not a pattern: {cause}", Quoted(pattern)))
            })?;
        }
        let patterns = builder.build().map_err(|error| Error::new(folder, error))?;
        Ok(Excludes(Some((absolute(folder), patterns))))
    }

    /// Whether a pattern matches the file at `path`, or a folder above it.
    pub fn contains(&self, path: &Path) -> bool {
        let Some((folder, patterns)) = &self.0 else { return false };
        let is_match = |inside| patterns.matched_path_or_any_parents(inside, false).is_ignore();
        absolute(path).strip_prefix(folder).is_ok_and(is_match)
    }
}
