//! `ptxkit: ignore[code]`, in a comment of the host or of PTX.

use ptxkit_lint::{SUPPRESSION_MARK, suppressed_codes};
use ptxkit_sema::codes::BAD_SUPPRESSION;
use ptxkit_syntax::{Diagnostic, LineIndex, Unit};
use rustc_hash::FxHashSet;

use crate::file::HostFile;
use crate::mapped::span;

/// A mark speaks of the statements on its line; if there are none, of those on the next.
pub(crate) fn apply(file: &HostFile, findings: &mut Vec<Diagnostic>) {
    let (text, statements) = (&file.text, file.statements());
    if statements.is_empty() || !text.contains(SUPPRESSION_MARK) {
        return;
    }
    let lines = LineIndex::new(text);
    let on_line = |line| {
        let range = lines.line_range(line)?;
        let first = statements.partition_point(|it| it.range().end() <= range.start());
        let end = statements.partition_point(|it| it.range().start() < range.end());
        Some(first..end).filter(|all| !all.is_empty())
    };
    let (mut silenced, mut mistakes) = (FxHashSet::default(), Vec::new());
    for (at, mark) in text.match_indices(SUPPRESSION_MARK) {
        let mark = span(at..at + mark.len());
        let line = lines.line_col(mark.start(), Unit::Byte).line;
        let Some(subjects) = on_line(line).or_else(|| on_line(line + 1)) else { continue };
        let end = lines.line_range(line).map_or(mark.end(), |range| range.end());
        for code in suppressed_codes(&text[mark.end().into()..end.into()]) {
            match code {
                Ok(code) => silenced.extend(subjects.clone().map(|index| (index, code))),
                Err(message) => mistakes.push(Diagnostic::warning(BAD_SUPPRESSION, mark, message)),
            }
        }
    }
    findings.retain(|finding| {
        let index = statements.partition_point(|it| it.range().end() < finding.range.start());
        !silenced.contains(&(index, finding.code))
    });
    findings.extend(mistakes);
}
