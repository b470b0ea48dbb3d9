//! Tests of the lints, through the public API.

mod driver;
mod manual;
mod rules;

use ptxkit::{Diagnostic, LintOptions};

const REGISTERS: &str = ".reg .pred %p<4>; .reg .b32 %r<4>; .reg .b64 %rd<4>; .reg .f32 %f<4>;";

fn lint(text: &str, select: &[&str]) -> Vec<Diagnostic> {
    let mut options = LintOptions::default();
    options.select = select.iter().map(|&it| it.to_owned()).collect();
    let findings = ptxkit::lint(&ptxkit::parse(text), &options);
    options.check.parallel = true;
    assert_eq!(ptxkit::lint(&ptxkit::parse(text), &options), findings);
    assert_eq!(ptxkit_lint::lint_text(text, &options), findings);
    findings
}

fn codes(text: &str) -> Vec<&'static str> {
    lint(text, &[]).iter().map(|finding| finding.code).collect()
}
