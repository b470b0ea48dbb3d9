//! A diagnostic as a workflow command of GitHub Actions.

use ptxkit::Diagnostic;
use ptxkit::syntax::{LineIndex, Unit};

use crate::terminal;

pub(super) fn render(path: &str, lines: &LineIndex, diagnostic: &Diagnostic) -> String {
    let [start, end] =
        [diagnostic.range.start(), diagnostic.range.end()].map(|at| lines.line_col(at, Unit::Char));
    // GitHub refuses columns on more than one line.
    let columns = if start.line == end.line {
        format!(",col={},endColumn={}", start.column, end.column)
    } else {
        String::new()
    };
    let mut message = diagnostic.message.clone();
    if let Some(related) = &diagnostic.related {
        message += &format!(
            " (line {}: {})",
            lines.line_col(related.range.start(), Unit::Char).line,
            related.message
        );
    }
    message.extend(diagnostic.source.iter().map(|source| format!(" (from {source})")));
    let path =
        escape(path.strip_prefix("./").unwrap_or(path)).replace(':', "%3A").replace(',', "%2C");
    let Diagnostic { severity, code, .. } = diagnostic;
    let place = format!("file={path},line={},endLine={}{columns}", start.line, end.line);
    format!("::{severity} {place},title=ptxkit {code}::{}\n", escape(&message))
}

fn escape(text: &str) -> String {
    terminal::printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
        .into_owned()
}
