//! What `ptxkit diff` prints for programs. These fields are stable: see `docs/cli.md`.

use ptxkit::Parse;
use ptxkit::refactor::{DiffLine, Difference, Hunk};
use serde::Serialize;

use super::Comparison;
use crate::input::Input;
use crate::report::Place;

/// The elements of the array.
pub(super) fn differences(comparison: &Comparison<'_>) -> serde_json::Result<Vec<String>> {
    let each = comparison.differences.iter().map(|own| JsonDifference::new(own, comparison));
    each.map(|own| serde_json::to_string(&own)).collect()
}

/// The element for a file that only one folder has.
pub(super) fn lone_file(side: usize, file: &Input) -> String {
    let (name, paths) = (file.name(), [0, 1].map(|own| (own == side).then(|| file.name())));
    let (kind, hunks) = ("file".to_owned(), Vec::new());
    let [before_path, after_path] = paths.each_ref().map(Option::as_deref);
    serde_json::json!(JsonDifference {
        kind,
        name: &name,
        before_path,
        after_path,
        before: None,
        after: None,
        hunks
    })
    .to_string()
}

#[derive(Serialize)]
struct JsonDifference<'a> {
    kind: String,
    name: &'a str,
    before_path: Option<&'a str>,
    after_path: Option<&'a str>,
    before: Option<Place>,
    after: Option<Place>,
    hunks: Vec<JsonHunk<'a>>,
}

#[derive(Serialize)]
struct JsonHunk<'a> {
    removed: Vec<JsonLine<'a>>,
    added: Vec<JsonLine<'a>>,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    place: Place,
    text: &'a str,
}

impl<'a> JsonDifference<'a> {
    fn new(difference: &'a Difference, comparison: &'a Comparison<'_>) -> Self {
        let [before, after] = comparison.parses;
        let place = |parse: &Parse, range| Place::new(parse.source(), parse.line_index(), range);
        let lines = |parse: &'a Parse, lines: &[DiffLine]| {
            let json = |range| JsonLine { place: place(parse, range), text: &parse.text()[range] };
            lines.iter().map(|line| json(line.range)).collect()
        };
        let hunk = |hunk: &Hunk| JsonHunk {
            removed: lines(before, &hunk.removed),
            added: lines(after, &hunk.added),
        };
        JsonDifference {
            kind: difference.kind.to_string(),
            name: &difference.name,
            before_path: Some(&comparison.titles[0]),
            after_path: Some(&comparison.titles[1]),
            before: difference.before.map(|range| place(before, range)),
            after: difference.after.map(|range| place(after, range)),
            hunks: difference.hunks.iter().map(hunk).collect(),
        }
    }
}
