//! Why a text was not formatted.

use std::fmt;

use ptxkit_syntax::{Diagnostic, TextRange, codes};

/// Why a text was not formatted: nearly always, its syntax errors.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    /// What is wrong and where, in order. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    pub(crate) fn too_large() -> Error {
        let message = "formatted, this would be 4 GiB or more; split it into modules first";
        Error(vec![Diagnostic::error(codes::LIMIT, TextRange::default(), message)])
    }

    pub(crate) fn changed_token(range: TextRange) -> Error {
        let message = "formatting would change this token, which is a bug in ptxkit; \
                       put `// fmt: off` and `// fmt: on` round the statement";
        Error(vec![Diagnostic::error("internal", range, message)])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else { return Ok(()) };
        write!(f, "{} (at byte {})", first.message, u32::from(first.range.start()))?;
        if rest.is_empty() { Ok(()) } else { write!(f, ", and {} more", rest.len()) }
    }
}

impl std::error::Error for Error {}
