//! Inline PTX, through the facade.

mod cpp;
mod lints;
mod manual;
mod other_hosts;
mod properties;
mod rewriting;

use ptxkit::inline::{Host, HostFile};
use ptxkit::{Diagnostic, LintOptions};

/// `code@text` for each finding, where the text is what it points at.
fn show(text: &str, findings: &[Diagnostic]) -> String {
    let each = findings.iter().map(|it| format!("{}@{}", it.code, &text[it.range]));
    each.collect::<Vec<_>>().join(" ")
}

fn lint_with(host: Host, text: &str, select: &[&str]) -> Vec<Diagnostic> {
    let mut options = LintOptions::default();
    options.select = select.iter().map(|&it| it.to_owned()).collect();
    HostFile::new(text, host).lint(&options)
}

/// Each case is a source and its findings. All its statements must be judged.
#[track_caller]
fn assert_findings(host: Host, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let file = HostFile::new(text, host);
        assert!(!file.statements().is_empty(), "no statement in {text}");
        assert!(file.statements().iter().all(|it| it.obstacle().is_none()), "not judged: {text}");
        assert_eq!(show(text, &lint_with(host, text, &[])), *expected, "{text}");
    }
}

/// The same for the bodies of a device function.
#[track_caller]
fn assert_in_device(cases: &[(&str, &str)]) {
    for (body, expected) in cases {
        assert_findings(Host::Cpp, &[(&device(body), expected)]);
    }
}

fn device(body: &str) -> String {
    format!("__device__ void f() {{\n{body}\n}}\n")
}

/// Each case is a source with one statement, and what keeps that from being judged.
#[track_caller]
fn assert_unjudged(host: Host, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let file = HostFile::new(text, host);
        let [statement] = file.statements() else { panic!("not one statement: {text}") };
        assert_eq!(statement.obstacle().map(|it| &text[it.range]), Some(*expected), "{text}");
        assert_eq!(lint_with(host, text, &["all"]), [], "{text}");
    }
}

fn fixed(host: Host, text: &str) -> String {
    ptxkit::fix(text, |text| lint_with(host, text, &[])).text
}
