//! Finds and reads `ptxkit.toml`, for the program, the language server and the Python package.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.

mod excludes;
mod finder;
mod read;

use std::fmt;
use std::path::{Path, PathBuf};

use ptxkit_lint::LintOptions;

pub use crate::excludes::Excludes;
pub use crate::finder::Finder;

/// The name of the file that holds a project's settings.
pub const FILE_NAME: &str = "ptxkit.toml";

/// The settings of one `ptxkit.toml`. The default is what holds without one.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Config {
    /// `exclude`: what a walk through folders leaves out.
    pub exclude: Excludes,
    /// The `[fmt]` table.
    pub fmt: ptxkit_fmt::Options,
    /// The `[check]` table.
    pub check: CheckConfig,
    /// The `[lint]` table.
    pub lint: LintConfig,
}

/// The `[lint]` table.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LintConfig {
    /// The lints that run; with none, the default ones.
    pub select: Vec<String>,
    /// The codes of the findings that are not reported, beside those of `[check]`.
    pub ignore: Vec<String>,
    /// Whether every warning is an error.
    pub deny_warnings: bool,
}

/// The `[check]` table.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckConfig {
    /// The codes of the findings that are not reported.
    pub ignore: Vec<String>,
}

impl Config {
    /// The settings for a file or folder: those of the nearest `ptxkit.toml` at or above it.
    ///
    /// The path need not exist. For many paths, a [`Finder`] is faster.
    pub fn find(path: &Path) -> Result<Config, Error> {
        Finder::default().config_for(path).map(std::sync::Arc::unwrap_or_clone)
    }

    /// What `[check]` and `[lint]` together say about linting.
    pub fn lint_options(&self) -> LintOptions {
        let mut options = LintOptions::default();
        options.check.ignore = [&self.check.ignore[..], &self.lint.ignore].concat();
        (options.select, options.deny_warnings) =
            (self.lint.select.clone(), self.lint.deny_warnings);
        options
    }

    /// Reads `text` as the content of the file at `path`.
    ///
    /// ```
    /// use ptxkit::config::Config;
    ///
    /// let config = Config::from_toml("[fmt]\nline-width = 80", "ptxkit.toml".as_ref())?;
    /// assert_eq!(config.fmt.line_width, 80);
    /// # Ok::<(), ptxkit::config::Error>(())
    /// ```
    pub fn from_toml(text: &str, path: &Path) -> Result<Config, Error> {
        read::config(text, path)
    }
}

/// A `ptxkit.toml` that cannot be used. It displays as `path:line: cause`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The file, or for [`Excludes::new`] the folder.
    pub path: PathBuf,
    /// The line at fault, counted from 1.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl Error {
    fn new(path: &Path, message: impl ToString) -> Error {
        Error { path: path.to_owned(), line: None, message: message.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for Error {}
