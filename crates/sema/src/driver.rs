//! Runs the checks: over a tree, over a text while it is parsed, or again after an edit.

mod analysis;
mod fragment;
mod incremental;
mod rounds;

use ptxkit_ast::Parse;
use ptxkit_ast::internal::{typed, untyped};
use ptxkit_ast::isa::{Requirements, Target, Version};
use ptxkit_syntax::{Batches, Diagnostic, Shortcuts, TextEdit, TextEdits, TextRange, Threads};

use self::analysis::Analysis;
pub use self::fragment::Fragment;
pub use self::incremental::Checker;
use crate::check::{Summary, plain_line_len};

const WITHOUT_PLAIN_DATA: Shortcuts =
    Shortcuts { skips: Some(plain_line_len), shares_lookalikes: false };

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
    /// Check the text as a fragment, which needs neither a header nor a function.
    pub fragment: Option<Fragment>,
}

impl CheckOptions {
    fn threads(&self) -> Threads {
        if self.parallel { Threads::Pool } else { Threads::One }
    }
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
    Analysis::new(options).read_items(parse.text(), parse.items()).diagnostics(parse.text())
}

/// Gives the same as [`check`], and parses as it goes: it holds the tree of only a
/// small part of the text at a time, or of one larger function.
pub fn check_text(text: &str, options: &CheckOptions) -> Vec<Diagnostic> {
    Analysis::new(options).read_batches(batches(text, options)).diagnostics(text)
}

/// What `find` reports for the tree of `text`, in the order of the text. It gets a tree with all
/// [`Shortcuts`], and then one without lookalikes in the functions where it has found something.
pub fn find_with_shortcuts(
    text: &str,
    options: &CheckOptions,
    mut find: impl FnMut(&Parse) -> Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    let parse = |batches| typed(ptxkit_syntax::Parse::from_batches(batches));
    let quick = parse(batches(text, options).with(all_shortcuts(options)));
    let findings = find(&quick);
    let has_finding = |range: &TextRange| {
        let next = findings.partition_point(|it| it.range.start() < range.start());
        findings.get(next).is_some_and(|it| it.range.start() < range.end())
    };
    let doubtful = quick.view().functions().map(|it| it.range()).filter(has_finding);
    let touches = Vec::from_iter(doubtful.map(|range| TextEdit::replace(range, &text[range])));
    if touches.is_empty() {
        return findings;
    }
    let touches = TextEdits::new(touches).expect("functions do not overlap");
    find(&parse(batches(text, options).reusing(untyped(&quick), &touches)))
}

/// A fragment's names are looked up by their tokens.
fn all_shortcuts(options: &CheckOptions) -> Shortcuts {
    Shortcuts { shares_lookalikes: options.fragment.is_none(), ..WITHOUT_PLAIN_DATA }
}

fn batches<'t>(text: &'t str, options: &CheckOptions) -> Batches<'t> {
    Batches::new(text, options.threads()).with(WITHOUT_PLAIN_DATA)
}

/// As [`check_text`], for the text that `edits` make of `old`, but with no findings at all if the
/// edits cannot have brought one in. What they do not touch is not parsed again.
pub fn check_edited(
    old: &Parse,
    edits: &TextEdits,
    text: &str,
    options: &CheckOptions,
) -> Vec<Diagnostic> {
    let batches = || batches(text, options).reusing(untyped(old), edits);
    if incremental::is_local(old, edits) && incremental::is_harmless(old, batches(), options) {
        return Vec::new();
    }
    Analysis::new(options).read_batches(batches()).diagnostics(text)
}

/// The headers that allow a fragment.
pub fn fragment_requirements(parse: &Parse, fragment: Fragment) -> Requirements {
    let options = CheckOptions { fragment: Some(fragment), ..CheckOptions::default() };
    let analysis = Analysis::with_needs(&options, true).read_items(parse.text(), parse.items());
    let each = analysis.modules.iter().filter_map(|module| module.summary.findings.needs.as_ref());
    each.fold(Requirements::default(), |all, needs| all.intersection(needs))
}

/// The range and the summary of each module, with what its code needs of a header.
pub(crate) fn summaries(
    parse: &Parse,
    threads: Threads,
) -> impl Iterator<Item = (TextRange, Summary)> {
    let options = CheckOptions { parallel: threads == Threads::Pool, ..CheckOptions::default() };
    let analysis = Analysis::with_needs(&options, true).read_items(parse.text(), parse.items());
    analysis
        .layout
        .ranges
        .into_iter()
        .zip(analysis.modules.into_iter().map(|module| module.summary))
}
