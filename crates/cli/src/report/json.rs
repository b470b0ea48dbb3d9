//! A diagnostic as JSON. These fields are stable: see `docs/cli.md`.

use std::borrow::Cow;

use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Diagnostic, Source, TextEdit, TextRange};
use serde::Serialize;

use crate::input::Input;

#[derive(Serialize)]
struct Finding<'a> {
    path: &'a str,
    severity: String,
    code: &'a str,
    message: &'a str,
    #[serde(flatten)]
    place: Place,
    related: Option<Related<'a>>,
    fix: Option<Fix<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<SourceLine<'a>>,
}

#[derive(Serialize)]
struct SourceLine<'a> {
    path: &'a str,
    line: u64,
    column: u64,
}

#[derive(Serialize)]
pub(crate) struct Place {
    start: u64,
    end: u64,
    line: u32,
    column: u32,
    end_line: u32,
    end_column: u32,
}

impl Place {
    pub(crate) fn new(source: &Source, lines: &LineIndex, range: TextRange) -> Place {
        let [start, end] = [range.start(), range.end()].map(|at| lines.line_col(at, Unit::Char));
        Place {
            start: source.encoding().file_offset(lines, range.start()),
            end: source.encoding().file_offset(lines, range.end()),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }
}

#[derive(Serialize)]
struct Related<'a> {
    message: &'a str,
    #[serde(flatten)]
    place: Place,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: &'a str,
    safe: bool,
    edits: Vec<Edit<'a>>,
}

#[derive(Serialize)]
struct Edit<'a> {
    #[serde(flatten)]
    place: Place,
    text: &'a str,
}

/// JSON escapes control characters itself, so a program gets the path that it can open.
pub(crate) fn json_path(input: &Input) -> Cow<'_, str> {
    input.path().map_or_else(|| input.name().into(), |path| path.to_string_lossy())
}

pub(super) fn render<'a>(
    path: &str,
    source: &Source,
    lines: &LineIndex,
    diagnostic: &'a Diagnostic,
) -> String {
    let place = |range| Place::new(source, lines, range);
    let edit = |edit: &'a TextEdit| Edit { place: place(edit.range), text: &edit.text };
    let related = diagnostic.related.as_deref();
    let finding = Finding {
        path,
        severity: diagnostic.severity.to_string(),
        code: diagnostic.code,
        message: &diagnostic.message,
        place: place(diagnostic.range),
        related: related
            .map(|other| Related { message: &other.message, place: place(other.range) }),
        fix: diagnostic.fix.as_deref().map(|fix| Fix {
            title: &fix.title,
            safe: fix.is_safe,
            edits: fix.edits().map(edit).collect(),
        }),
        source: diagnostic.source.as_deref().map(|it| SourceLine {
            path: &it.path,
            line: it.line,
            column: it.column,
        }),
    };
    serde_json::to_string(&finding).expect("strings and numbers always serialise")
}
