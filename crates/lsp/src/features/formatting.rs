//! Formatting. The style comes from `ptxkit.toml` alone, so that it agrees with `ptxkit fmt`.

use lsp_types::{DocumentFormattingParams, DocumentRangeFormattingParams, TextEdit};
use ptxkit::{TextRange, TextSize};

use crate::document::Document;
use crate::failure::{Result, refusal};

type Edits = Option<Vec<TextEdit>>;

/// Editors apply edits one by one, and freeze on very many.
const MOST_EDITS: usize = 5000;

pub(crate) fn document(document: &mut Document, _: DocumentFormattingParams) -> Result<Edits> {
    format(document, document.whole())
}

pub(crate) fn range(
    document: &mut Document,
    params: DocumentRangeFormattingParams,
) -> Result<Edits> {
    let mut range = document.text_range(params.range);
    // A selection of whole lines ends at the start of the next.
    if params.range.end.character == 0 {
        let selected = document.text()[range].trim_end_matches(['\r', '\n']);
        range = TextRange::at(range.start(), TextSize::of(selected));
    }
    format(document, range)
}

fn format(document: &Document, range: TextRange) -> Result<Edits> {
    let options = document.config().map_err(refusal)?.fmt;
    let edits = ptxkit::fmt::format_range(document.text(), range, &options).map_err(|error| {
        let first = &error.diagnostics()[0];
        refusal(format!("cannot format: {}", document.at_line(first.range, &first.message)))
    })?;
    let groups = edits.chunks(edits.len().div_ceil(MOST_EDITS).max(1));
    Ok(Some(groups.map(|group| document.edit(&joined(document.text(), group))).collect()))
}

/// One edit that does what a run of them does.
fn joined(text: &str, edits: &[ptxkit::TextEdit]) -> ptxkit::TextEdit {
    let mut whole = edits[0].clone();
    for edit in &edits[1..] {
        whole.text += &text[TextRange::new(whole.range.end(), edit.range.start())];
        whole.text += &edit.text;
        whole.range = whole.range.cover(edit.range);
    }
    whole
}
