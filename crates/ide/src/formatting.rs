//! Formatting, as few enough edits for an editor.

use ptxkit::fmt::{self, Options};
use ptxkit::{TextEdit, TextRange};

use crate::Analysis;

/// Editors apply edits one by one, and freeze on very many.
const MOST_EDITS: usize = 5000;

/// The edits that format `range`, or why there are none.
pub fn format(
    analysis: &Analysis,
    range: TextRange,
    options: &Options,
) -> Result<Vec<TextEdit>, String> {
    let text = analysis.parse.text();
    let edits = fmt::format_range(text, range, options).map_err(|error| {
        let first = &error.diagnostics()[0];
        format!("cannot format: {}", analysis.at_line(first.range, &first.message))
    })?;
    let groups = edits.chunks(edits.len().div_ceil(MOST_EDITS).max(1));
    Ok(groups.map(|group| joined(text, group)).collect())
}

/// One edit that does what a run of them does.
fn joined(text: &str, edits: &[TextEdit]) -> TextEdit {
    let mut whole = edits[0].clone();
    for edit in &edits[1..] {
        whole.text += &text[TextRange::new(whole.range.end(), edit.range.start())];
        whole.text += &edit.text;
        whole.range = whole.range.cover(edit.range);
    }
    whole
}
