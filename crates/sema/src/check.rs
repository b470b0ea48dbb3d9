//! The entry points of the checker.

use ptxkit_ast::Parse;
use ptxkit_ast::isa::{Target, Version};
use ptxkit_syntax::Diagnostic;

use crate::analysis::Analysis;
use crate::pipeline;

/// How to check.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckOptions {
    /// The [`codes`](crate::codes) of the findings to leave out.
    pub ignore: Vec<String>,
    /// Check as if each module's `.version` were this.
    pub version: Option<Version>,
    /// Check as if each module's `.target` were this.
    pub target: Option<Target>,
    /// Use all threads of the current rayon pool. The result is the same.
    pub parallel: bool,
}

/// Finds what ptxas would reject, syntax errors included, in the order of the text.
///
/// ```
/// let parse = ptxkit::parse(".version 8.0 .target sm_80 .entry k() { bra done; }");
/// let findings = ptxkit::check(&parse, &Default::default());
/// assert_eq!(findings[0].to_string(), "error[undeclared-name]: `done` is not declared");
/// ```
pub fn check(parse: &Parse, options: &CheckOptions) -> Vec<Diagnostic> {
    if parse.text().is_empty() && !parse.errors().is_empty() {
        return parse.errors().to_vec();
    }
    Analysis::new(options, false).run(parse.text(), parse.raw().items()).diagnostics(parse.text())
}

/// Gives the same as [`check`], and parses as it goes: it holds the tree of only a few megabytes
/// of text at a time, or of one larger function.
pub fn check_text(text: &str, options: &CheckOptions) -> Vec<Diagnostic> {
    let analysis = Analysis::new(options, false);
    match options.parallel {
        true => pipeline::run(analysis, text),
        false => analysis.run(text, ptxkit_syntax::items(text)),
    }
    .diagnostics(text)
}
