//! Diagnostics as a log in SARIF 2.1.0, with one run.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Diagnostic, TextRange, codes};
use serde_json::{Value, json};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

/// All that comes before the first result.
pub(super) fn opening() -> String {
    let rules = codes::ALL.iter().filter_map(|name| codes::lookup(name)).map(|code| {
        let summary = code.explanation.split("\n\n").next().unwrap_or_default().replace('\n', " ");
        json!({
            "id": code.name,
            "fullDescription": { "text": summary },
            "help": { "text": summary, "markdown": code.explanation },
            "defaultConfiguration": { "level": code.severity.to_string(), "enabled": code.is_on_by_default },
        })
    });
    let tool = json!({ "driver": { "name": "ptxkit", "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(rules) } });
    format!(
        r#"{{"version":"2.1.0","runs":[{{"tool":{tool},"columnKind":"unicodeCodePoints","results":["#
    )
}

pub(super) const CLOSING: &str = "]}]}";

pub(super) fn render(path: &str, lines: &LineIndex, diagnostic: &Diagnostic) -> String {
    let region = |range: TextRange| {
        let [start, end] = [range.start(), range.end()].map(|at| lines.line_col(at, Unit::Char));
        json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column })
    };
    let place = |path, region| json!({ "artifactLocation": artifact(path), "region": region });
    let related =
        diagnostic.related.iter().map(|it| (place(path, region(it.range)), it.message.as_str()));
    let source = diagnostic
        .source
        .iter()
        .map(|it| (place(&it.path, json!({ "startLine": it.line })), "compiled from here"));
    let others = related
        .chain(source)
        .map(|(place, text)| json!({ "physicalLocation": place, "message": message(text) }));
    let fixes = diagnostic.fix.iter().filter(|fix| fix.is_safe).map(|fix| {
        let edits = fix.edits().map(|it| json!({ "deletedRegion": region(it.range), "insertedContent": { "text": it.text } }));
        let change = json!({ "artifactLocation": artifact(path), "replacements": Vec::from_iter(edits) });
        json!({ "description": message(&fix.title), "artifactChanges": [change] })
    });
    let result = json!({
        "ruleId": diagnostic.code,
        "level": diagnostic.severity.to_string(),
        "message": message(&diagnostic.message),
        "locations": [{ "physicalLocation": place(path, region(diagnostic.range)) }],
        "relatedLocations": Vec::from_iter(others),
        "fixes": Vec::from_iter(fixes),
    });
    result.to_string()
}

/// Braces would be placeholders.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}") })
}

fn artifact(path: &str) -> Value {
    let scheme = if Path::new(path).has_root() { "file://" } else { "" };
    let path = path.replace(std::path::MAIN_SEPARATOR, "/");
    json!({ "uri": format!("{scheme}{}", utf8_percent_encode(path.trim_start_matches("./"), RESERVED)) })
}
