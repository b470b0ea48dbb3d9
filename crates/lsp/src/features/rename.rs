//! Renaming, with the library's reasons when it refuses.

use lsp_types::{PrepareRenameParams, PrepareRenameResult, RenameParams, WorkspaceEdit};

use crate::document::Document;
use crate::failure::{Result, refusal};

pub(crate) fn prepare(
    document: &mut Document,
    params: PrepareRenameParams,
) -> Result<Option<PrepareRenameResult>> {
    let word =
        document.word_at(params.text_document_position_params.position).map(|it| it.text_range());
    let name = word.filter(|&word| document.names(word).symbol_at(word.start()).is_some());
    Ok(name.map(|name| PrepareRenameResult::Range(document.range(name))))
}

pub(crate) fn rename(
    document: &mut Document,
    params: RenameParams,
) -> Result<Option<WorkspaceEdit>> {
    let word = document.word_at(params.text_document_position_params.position);
    let offset = word.ok_or_else(|| refusal("there is no name here"))?.text_range().start();
    let change = ptxkit::refactor::rename_at(&document.parse, offset, &params.new_name);
    let change = change.map_err(|it| match it.places.first() {
        Some(place) => refusal(format!("{it} ({})", document.at_line(place.range, &place.message))),
        None => refusal(it),
    })?;
    Ok(Some(document.workspace_edit(&change.edits)))
}
