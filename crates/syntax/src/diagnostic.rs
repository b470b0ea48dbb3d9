//! What the parser and the checker have to say about a text.

use std::fmt;

use ptxkit_parser::{ErrorKind, SyntaxError};
use text_size::TextRange;

use crate::{Quoted, TextEdit};

/// The codes of the parser's diagnostics.
pub mod codes {
    /// The text is not PTX.
    pub const SYNTAX: &str = "syntax";
    /// A dotted word stands where a directive should, and is none that we know.
    pub const UNKNOWN_DIRECTIVE: &str = "unknown-directive";
    /// The text is too long or too deeply nested for ptxkit.
    pub const LIMIT: &str = "limit";
}

/// An error or a warning about a place in the text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it is an error.
    pub severity: Severity,
    /// A stable name for this sort of finding, such as `syntax`.
    pub code: &'static str,
    /// The text at fault; empty where something is missing.
    pub range: TextRange,
    /// One line for a person. It holds no control characters.
    pub message: String,
    /// Another place that explains it, such as an earlier declaration.
    pub related: Option<Box<Related>>,
    /// The fix, where the author's meaning is evident.
    pub fix: Option<Box<Fix>>,
    /// What it was compiled from, by the line information. Only `lint` looks that up.
    pub source: Option<Box<SourceLine>>,
}

/// A place in the source that PTX was compiled from. It displays as `path:line`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceLine {
    /// As the `.file` has it.
    pub path: String,
    /// From 1.
    pub line: u64,
    /// From 1; 0 if the compiler knew none.
    pub column: u64,
}

impl SourceLine {
    /// From its fields.
    pub fn new(path: &str, line: u64, column: u64) -> SourceLine {
        SourceLine { path: path.to_owned(), line, column }
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path, self.line)
    }
}

/// How bad a [`Diagnostic`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// Worth a look.
    Warning,
    /// ptxas would reject it.
    Error,
}

/// A second place that a [`Diagnostic`] points to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Related {
    /// The place.
    pub range: TextRange,
    /// What is there.
    pub message: String,
}

/// The edits that put a [`Diagnostic`] right.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// What it does, such as "insert `;`".
    pub title: String,
    /// The edit at the place of the finding. It is sound by itself.
    pub edit: TextEdit,
    /// The same edit at later places with the same mistake, in order.
    pub further_edits: Vec<TextEdit>,
    /// Whether it surely keeps the author's meaning. If not, it is the likeliest reading, and a
    /// person should look at it.
    pub is_safe: bool,
}

impl Fix {
    /// All its edits, in order.
    pub fn edits(&self) -> impl Iterator<Item = &TextEdit> {
        std::iter::once(&self.edit).chain(&self.further_edits)
    }
}

impl Diagnostic {
    /// An error.
    pub fn error(code: &'static str, range: TextRange, message: impl Into<String>) -> Self {
        let (severity, message) = (Severity::Error, message.into());
        Diagnostic { severity, code, range, message, related: None, fix: None, source: None }
    }

    /// A warning.
    pub fn warning(code: &'static str, range: TextRange, message: impl Into<String>) -> Self {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(code, range, message) }
    }

    /// Adds a second place.
    #[must_use]
    pub fn with_related(mut self, range: TextRange, message: impl Into<String>) -> Self {
        self.related = Some(Box::new(Related { range, message: message.into() }));
        self
    }

    /// Adds a safe fix, with a title made from the edit.
    #[must_use]
    pub fn with_fix(mut self, edit: TextEdit) -> Self {
        let text = match edit.text.trim() {
            "" if edit.text == " " => "a space".to_owned(),
            "" => "whitespace".to_owned(),
            text => Quoted(text).to_string(),
        };
        let title = match edit.range.is_empty() {
            false if edit.text.is_empty() => "remove this".to_owned(),
            false => format!("replace with {text}"),
            true => format!("insert {text}"),
        };
        self.fix = Some(Box::new(Fix { title, edit, further_edits: Vec::new(), is_safe: true }));
        self
    }

    /// Adds a fix that is only the likeliest reading, so that a person should look at it.
    #[must_use]
    pub fn with_unsafe_fix(self, edit: TextEdit) -> Self {
        let mut diagnostic = self.with_fix(edit);
        diagnostic.fix.iter_mut().for_each(|fix| fix.is_safe = false);
        diagnostic
    }

    /// Whether its severity is [`Severity::Error`].
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The same with every range put through `map`, for text that has moved.
    #[must_use]
    pub fn map_ranges(mut self, map: impl Fn(TextRange) -> TextRange) -> Self {
        self.range = map(self.range);
        if let Some(related) = &mut self.related {
            related.range = map(related.range);
        }
        if let Some(fix) = &mut self.fix {
            for edit in std::iter::once(&mut fix.edit).chain(&mut fix.further_edits) {
                edit.range = map(edit.range);
            }
        }
        self
    }

    pub(crate) fn from_syntax_error(error: SyntaxError) -> Self {
        let code = match error.kind {
            ErrorKind::Syntax => codes::SYNTAX,
            ErrorKind::UnknownDirective => codes::UNKNOWN_DIRECTIVE,
            ErrorKind::TooDeep => codes::LIMIT,
        };
        let diagnostic = Diagnostic::error(code, error.range, error.message);
        match error.replacement {
            Some(fix) => diagnostic.with_fix(TextEdit::replace(fix.range, fix.text)),
            None => diagnostic,
        }
    }

    pub(crate) fn too_large() -> Self {
        Diagnostic::error(codes::LIMIT, TextRange::default(), crate::source::TOO_LARGE)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Severity::Warning => "warning",
            Severity::Error => "error",
        })
    }
}

/// `error[code]: message`
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", self.severity, self.code, self.message)?;
        self.source.iter().try_for_each(|source| write!(f, " (from {source})"))
    }
}

impl std::error::Error for Diagnostic {}
