//! Tests of the checker and of the facts that it offers to tools.

mod backend;
mod docs;
mod facts;
mod fragments;
mod incremental;
mod lookalikes;
mod messages;
mod names;
mod sections;
mod verdicts;

use ptxkit_sema::CheckOptions;
use ptxkit_syntax::Diagnostic;

const HEADER: &str = ".version 9.0\n.target sm_90\n.address_size 64\n";

/// Puts a header before `text`, unless it has one.
fn module(text: &str) -> String {
    if text.contains(".version") { text.to_owned() } else { format!("{HEADER}{text}") }
}

/// The findings, which must be the same whichever way they are found.
fn check(text: &str) -> Vec<Diagnostic> {
    let mut options = CheckOptions::default();
    let findings = ptxkit_sema::check(&ptxkit_ast::parse(text), &options);
    assert_eq!(ptxkit_sema::check_text(text, &options), findings);
    options.parallel = true;
    assert_eq!(ptxkit_sema::check_text(text, &options), findings);
    findings
}

fn codes(text: &str) -> Vec<&'static str> {
    check(text).iter().map(|it| it.code).collect()
}
