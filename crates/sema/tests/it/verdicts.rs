//! The tables in `test_data/check`: one-line modules on both sides of each rule of ptxas.
//!
//! `UPDATE_EXPECT=1` rewrites the findings of each row, but never its verdict.

use expect_test::expect_file;
use ptxkit_sema::codes::{Topic, lookup};
use ptxkit_syntax::Diagnostic;

#[test]
fn each_module_gets_its_verdict_with_its_codes_and_places() {
    hold_table("verdicts.txt", |it| {
        it.is_error() && lookup(it.code).unwrap().topic != Topic::CodeGeneration
    });
}

#[test]
fn what_only_a_real_architecture_refuses_is_an_error_or_a_warning() {
    hold_table("real_architecture.txt", |_| true);
}

/// Holds the findings that `counts` takes against each row.
fn hold_table(name: &str, counts: fn(&Diagnostic) -> bool) {
    let path = format!("{}/../../test_data/check/{name}", env!("CARGO_MANIFEST_DIR"));
    let (mut table, mut wrong) = (String::new(), Vec::new());
    for row in std::fs::read_to_string(&path).unwrap().lines() {
        if row.starts_with('#') {
            table += &format!("{row}\n");
            continue;
        }
        let mut columns = row.split('\t');
        let (expected, written) = (columns.next().unwrap(), columns.next().unwrap());
        let text = crate::module(&written.replace("\\n", "\n"));
        let findings: Vec<_> = crate::check(&text).into_iter().filter(counts).collect();
        if verdict(&findings) != expected {
            wrong.push(format!("{row}\n    {findings:?}"));
        }
        table += &format!("{expected}\t{written}");
        table.extend(findings.iter().map(|finding| format!("\t{}", describe(finding, &text))));
        table += "\n";
    }
    assert!(table.lines().count() > 50 && wrong.is_empty(), "{}", wrong.join("\n"));
    expect_file![path].assert_eq(&table);
}

fn verdict(findings: &[Diagnostic]) -> &'static str {
    match findings {
        [] => "ok",
        _ if findings.iter().any(Diagnostic::is_error) => "error",
        _ => "warning",
    }
}

fn describe(finding: &Diagnostic, text: &str) -> String {
    let place = ptxkit_ast::parse(text).line_col(finding.range.start());
    format!("{} {place} `{}`", finding.code, text[finding.range].replace('\n', "\\n"))
}
