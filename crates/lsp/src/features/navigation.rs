//! From a name to its definition and its uses.

use lsp_types::*;
use ptxkit::TextRange;
use ptxkit::isa::Access;

use crate::document::Document;
use crate::failure::Result;
use crate::{source_file, uri};

pub(crate) fn definition(
    document: &mut Document,
    params: DefinitionParams,
) -> Result<Option<DefinitionResponse>> {
    let found = definition_at(document, params.text_document_position_params.position);
    Ok(found.map(|location| DefinitionResponse::Definition(Definition::Location(location))))
}

fn definition_at(document: &mut Document, position: Position) -> Option<Location> {
    let word = document.word_at(position)?;
    if let Some(source) = source_file::lines_at(document, &word).into_iter().next() {
        let position =
            Position::new(source.line.saturating_sub(1), source.column.saturating_sub(1));
        return Some(Location {
            uri: uri::from_path(&source.path?)?,
            range: Range::new(position, position),
        });
    }
    let (word, names) = (word.text_range(), document.names(word.text_range()));
    // Debug data can name what any function declares.
    let names =
        if names.unresolved().contains(&word) { document.names(document.whole()) } else { names };
    Some(document.location(names.symbol_at(word.start())?.declaration().name))
}

pub(crate) fn references(
    document: &mut Document,
    params: ReferenceParams,
) -> Result<Option<Vec<Location>>> {
    let word = document.word_at(params.text_document_position_params.position);
    let found = word.and_then(|word| occurrences(document, word.text_range(), document.whole()));
    Ok(found.map(|found| {
        let wanted = found.iter().filter(|it| it.1.is_some() || params.context.include_declaration);
        wanted.map(|it| document.location(it.0)).collect()
    }))
}

/// Asked at each move of the cursor, so in a large file it looks only at the text round it.
pub(crate) fn highlights(
    document: &mut Document,
    params: DocumentHighlightParams,
) -> Result<Option<Vec<DocumentHighlight>>> {
    const REACH: u32 = 1 << 17;
    let Some(word) = document.word_at(params.text_document_position_params.position) else {
        return Ok(None);
    };
    let word = word.text_range();
    let is_local =
        document.names(word).symbol_at(word.start()).is_none_or(|it| it.owner().is_some());
    let at = u32::from(word.start());
    let nearby = TextRange::new(at.saturating_sub(REACH).into(), at.saturating_add(REACH).into());
    let scope = nearby.intersect(document.whole()).filter(|_| !is_local).unwrap_or(word);
    let found = occurrences(document, word, scope);
    let highlight = |(range, access)| {
        let kind = match access {
            None => DocumentHighlightKind::Text,
            Some(Access::Read) => DocumentHighlightKind::Read,
            Some(_) => DocumentHighlightKind::Write,
        };
        DocumentHighlight { range: document.range(range), kind: Some(kind) }
    };
    Ok(found.map(|found| found.into_iter().map(highlight).collect()))
}

/// Where the name at `word` stands in the top-level statements that `scope` touches, in order.
/// A declaration has no access. `%r3` finds itself alone, and the `%r` of `%r<8>` all eight.
fn occurrences(
    document: &mut Document,
    word: TextRange,
    scope: TextRange,
) -> Option<Vec<(TextRange, Option<Access>)>> {
    let names = document.names(scope);
    let symbol = names.symbol_at(word.start())?;
    let member = names.reference_at(word.start()).and_then(|it| it.member);
    let uses = symbol.references().filter(|it| member.is_none() || it.member == member);
    let declarations = symbol.declarations().iter().map(|it| (it.name, None));
    let mut all: Vec<_> = declarations.chain(uses.map(|it| (it.range, Some(it.access)))).collect();
    all.sort_by_key(|it| it.0.start());
    all.dedup_by_key(|it| it.0);
    Some(all)
}
