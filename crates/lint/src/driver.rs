//! Runs `check` and the rules over a file.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::sync::LazyLock;

use ptxkit_ast::Parse;
use ptxkit_ast::view::{self, Function as FunctionView, View};
use ptxkit_sema::codes::{self, Topic};
use ptxkit_sema::{CheckOptions, Checker, Names, SourceMap, TopLevel, check, find_with_shortcuts};
use ptxkit_syntax::green::{GreenNode, GreenNodeData};
use ptxkit_syntax::{Diagnostic, Severity, SourceLine, TextRange, TextSize, Threads};
use rustc_hash::FxHashMap;

use crate::callees::Callees;
use crate::function::Function;
use crate::rules::{self, FunctionRule};
use crate::{LintOptions, suppression};

/// Finds what [`check`] does, and bugs that ptxas assembles without a word, in the order of the
/// text. A function with an error is not linted.
///
/// ```
/// let text = ".version 8.0 .target sm_80 .entry k() { .reg .u32 a; bar.sync a; }";
/// let findings = ptxkit::lint(&ptxkit::parse(text), &Default::default());
/// assert_eq!(findings[0].message, "nothing has written `a`");
/// ```
pub fn lint(parse: &Parse, options: &LintOptions) -> Vec<Diagnostic> {
    lint_except(parse, options, &mut Clean::default())
}

/// Gives the same as [`lint`], sooner than a parse and that would.
pub fn lint_text(text: &str, options: &LintOptions) -> Vec<Diagnostic> {
    let mut clean = Clean::default();
    find_with_shortcuts(text, &options.check, |parse| lint_except(parse, options, &mut clean))
}

fn lint_except(parse: &Parse, options: &LintOptions, clean: &mut Clean) -> Vec<Diagnostic> {
    let checked = check(parse, &without_ignores(options));
    let mut findings = finish(parse, options, checked, clean);
    add_source_lines(parse, findings.iter_mut());
    findings
}

/// Gives the same as [`lint`] for one version of a text after another, and skips the functions that
/// a [reparse](Parse::reparse) has left alone. To keep up with typing, it looks up no source lines
/// for what `check` finds.
#[derive(Default)]
pub struct Linter {
    checker: Checker,
    options: LintOptions,
    /// The top-level statements of the last text.
    statements: Vec<GreenNode>,
    clean: Clean,
}

/// Functions without a finding, by the address of their node, which the entry keeps alive.
type Clean = FxHashMap<usize, GreenNode>;

impl Linter {
    /// The findings for `parse`.
    pub fn lint(&mut self, parse: &Parse, options: &LintOptions) -> Vec<Diagnostic> {
        let statements: Vec<_> =
            parse.view().statements().map(|it| it.syntax().data().to_owned()).collect();
        let is_alike = statements.len() == self.statements.len()
            && statements
                .iter()
                .zip(&self.statements)
                .all(|(new, old)| differ_only_in_body(new, old));
        if !is_alike || self.options != *options {
            self.clean.clear();
        }
        (self.statements, self.options) = (statements, options.clone());
        let checked = self.checker.check(parse, &without_ignores(options));
        let mut findings = finish(parse, options, checked, &mut self.clean);
        let is_lint = |it: &&mut Diagnostic| {
            codes::lookup(it.code).is_some_and(|code| code.topic == Topic::Lint)
        };
        add_source_lines(parse, findings.iter_mut().filter(is_lint));
        findings
    }
}

fn differ_only_in_body(new: &GreenNode, old: &GreenNode) -> bool {
    fn head(node: &GreenNode) -> Option<impl Iterator<Item = &GreenNodeData>> {
        let function = FunctionView::from_syntax(view::Node::new(node, TextSize::new(0)))?;
        let parts =
            function.syntax().nodes().filter(|&part| view::Block::from_syntax(part).is_none());
        Some(parts.map(view::Node::data))
    }
    std::ptr::eq(&**new, &**old) || head(new).zip(head(old)).is_some_and(|(new, old)| new.eq(old))
}

/// An error keeps the lints off its function even if it is ignored.
fn without_ignores(options: &LintOptions) -> CheckOptions {
    let mut check = options.check.clone();
    check.ignore.clear();
    check
}

fn finish(
    parse: &Parse,
    options: &LintOptions,
    mut findings: Vec<Diagnostic>,
    clean: &mut Clean,
) -> Vec<Diagnostic> {
    let errors: Vec<_> =
        findings.iter().filter(|it| it.is_error()).map(|it| it.range.start()).collect();
    let is_sound = |range: TextRange| {
        errors
            .get(errors.partition_point(|&at| at < range.start()))
            .is_none_or(|&at| at >= range.end())
    };
    let defined = parse.view().functions().filter(|it| it.body().is_some() && is_sound(it.range()));
    let (known, new): (Vec<_>, Vec<_>) = defined.partition(|&it| clean.contains_key(&address(it)));
    let (found, newly_clean) = lint_functions(parse, &new, options);
    *clean = known
        .into_iter()
        .chain(newly_clean)
        .map(|it| (address(it), it.syntax().data().to_owned()))
        .collect();
    findings.extend(found);
    for (_, rule) in rules::ON_TEXT.iter().filter(|(code, _)| options.is_on(code)) {
        findings.extend(rule(parse));
    }
    suppression::apply(parse, &mut findings);
    select(&mut findings, options);
    findings
}

/// Keeps the findings that `options` ask for, in the order of the text.
pub fn select(findings: &mut Vec<Diagnostic>, options: &LintOptions) {
    findings.retain(|finding| options.is_on(finding.code));
    findings.sort_by_key(|finding| finding.range.start());
    if options.deny_warnings {
        findings.iter_mut().for_each(|finding| finding.severity = Severity::Error);
    }
}

/// The lints of functions that were made round a few statements, of whose real context nothing is
/// known. It runs no `check`, and reads no suppressions.
pub fn lint_excerpt(names: &Names, options: &LintOptions) -> Vec<Diagnostic> {
    let (parse, is_on) =
        (names.parse(), |code| rules::LOCAL.contains(&code) && options.is_on(code));
    let (callees, mut findings) = (Callees::new(parse), Vec::new());
    for function in parse.view().functions().filter_map(|it| Function::new(names, it, &callees)) {
        let on = rules::ON_FUNCTIONS.iter().filter(|(code, _)| is_on(code));
        findings.extend(on.flat_map(|(_, rule)| rule(&function)));
    }
    let on = rules::ON_TEXT.iter().filter(|(code, _)| is_on(code));
    findings.extend(on.flat_map(|(_, rule)| rule(parse)));
    findings
}

fn address(function: FunctionView<'_>) -> usize {
    std::ptr::from_ref(function.syntax().data()).addr()
}

/// Returns the findings, and the functions that have none whatever the others hold.
fn lint_functions<'a>(
    parse: &'a Parse,
    functions: &[FunctionView<'a>],
    options: &LintOptions,
) -> (Vec<Diagnostic>, Vec<FunctionView<'a>>) {
    let on = rules::ON_FUNCTIONS.iter().filter(|(code, _)| options.is_on(code));
    let (rules, callees): (Vec<FunctionRule>, _) =
        (on.map(|&(_, rule)| rule).collect(), Callees::new(parse));
    let threads = if options.check.parallel { Threads::Pool } else { Threads::One };
    let top_level = LazyLock::new(|| TopLevel::new(parse));
    let mut runs = runs(functions, RUNS_A_THREAD * threads.count());
    // A long one that came last would keep the other threads waiting.
    runs.sort_by_key(|run| Reverse(span(run).len()));
    let results = threads.map(runs, |run| {
        let names = top_level.names_within(span(run));
        let lint = |&view: &FunctionView<'a>| {
            let function = Function::new(&names, view, &callees)?;
            let findings: Vec<_> = rules.iter().flat_map(|rule| rule(&function)).collect();
            Some(((findings.is_empty() && !function.has_asked_callees()).then_some(view), findings))
        };
        run.iter().filter_map(lint).collect::<Vec<_>>()
    });
    let (clean, findings): (Vec<_>, Vec<_>) = results.into_iter().flatten().unzip();
    (findings.concat(), clean.into_iter().flatten().collect())
}

/// The names of a short run are still in the processor's cache when its functions are linted, but
/// each run lists the top-level symbols again.
const RUNS_A_THREAD: usize = 32;

/// At most `count` runs of about equal length.
fn runs<'s, 'a>(functions: &'s [FunctionView<'a>], count: usize) -> Vec<&'s [FunctionView<'a>]> {
    let all = span(functions);
    let run = |it: &FunctionView<'_>| {
        usize::from(it.range().start() - all.start()) * count / usize::from(all.len())
    };
    functions.chunk_by(|one, next| run(one) == run(next)).collect()
}

fn span(functions: &[FunctionView<'_>]) -> TextRange {
    functions.iter().map(|function| function.range()).reduce(TextRange::cover).unwrap_or_default()
}

fn add_source_lines<'a>(parse: &Parse, findings: impl Iterator<Item = &'a mut Diagnostic>) {
    let map = LazyCell::new(|| SourceMap::new(parse));
    for finding in findings {
        let mut frames = map.frames_at(finding.range.start()).filter(|frame| frame.line != 0);
        finding.source =
            frames.find_map(|it| Some(Box::new(SourceLine::new(it.path?, it.line, it.column))));
    }
}
