//! From the protocol's positions to offsets.

use lsp_types::{
    Position, Range, TextDocumentContentChangeEvent as Change, TextDocumentPositionParams,
};
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{LineCol, TextEdit, TextRange, TextSize};

use crate::document::Document;

pub(crate) fn cursor(document: &Document, params: &TextDocumentPositionParams) -> TextSize {
    offset(params.position, document.lines(), document.client.unit)
}

pub(crate) fn selection(document: &Document, range: Range) -> TextRange {
    text_range(range, document.lines(), document.client.unit)
}

pub(crate) fn edit(change: Change, lines: &LineIndex, unit: Unit) -> TextEdit {
    let everything = Range::new(Position::new(0, 0), Position::new(u32::MAX, 0));
    let (range, text) = match change {
        Change::TextDocumentContentChangePartial(part) => (part.range, part.text),
        Change::TextDocumentContentChangeWholeDocument(whole) => (everything, whole.text),
    };
    TextEdit::replace(text_range(range, lines, unit), text)
}

/// A position past the end of its line or of the text means that end.
fn offset(position: Position, lines: &LineIndex, unit: Unit) -> TextSize {
    let (line, column) = (position.line.saturating_add(1), position.character.saturating_add(1));
    let end = || lines.offset_of_count(u32::MAX, Unit::Byte);
    lines.offset(LineCol { line, column }, unit).unwrap_or_else(end)
}

fn text_range(range: Range, lines: &LineIndex, unit: Unit) -> TextRange {
    TextRange::empty(offset(range.start, lines, unit)).cover_offset(offset(range.end, lines, unit))
}
