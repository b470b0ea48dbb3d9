//! An open file: its tree, what has been worked out about it, and its positions in both notations.

use std::path::PathBuf;
use std::sync::Arc;

use lsp_types::*;
use ptxkit::config::{self, Config};
use ptxkit::names::Names;
use ptxkit::syntax::{LineIndex, SyntaxKind, SyntaxToken, Unit};
use ptxkit::{CheckOptions, Checker, LineCol, Parse, TextRange, TextSize};

use crate::client::Client;
use crate::uri;

type Change = TextDocumentContentChangeEvent;

/// Formatting or a rename comes back as thousands of changes, for which one fresh parse is faster.
const MOST_REPARSES: usize = 16;

pub(crate) struct Document {
    pub(crate) uri: Uri,
    pub(crate) version: i32,
    pub(crate) client: Client,
    pub(crate) parse: Parse,
    checker: Checker,
    /// The last that were asked for, and the part of the text that they cover.
    names: Option<(TextRange, Arc<Names>)>,
}

impl Document {
    pub(crate) fn open(item: TextDocumentItem, client: Client) -> Document {
        let TextDocumentItem { uri, version, text, .. } = item;
        let parse = ptxkit::parse_parallel(text);
        // Built here, the index does not delay the first keystroke.
        parse.line_index();
        Document { uri, version, client, parse, checker: Checker::default(), names: None }
    }

    pub(crate) fn changed(mut self, version: i32, changes: Vec<Change>) -> Self {
        // The names hold on to the parse, which is edited in place only if nothing else does.
        (self.version, self.names) = (version, None);
        let unit = self.client.unit;
        let is_partial = |it: &Change| matches!(it, Change::TextDocumentContentChangePartial(_));
        if changes.len() <= MOST_REPARSES && changes.iter().all(is_partial) {
            for change in changes {
                let edit = edit_of(change, self.parse.line_index(), unit);
                self.parse = self.parse.reparse(&edit);
            }
            return self;
        }
        let (mut text, mut lines) = (self.text().to_owned(), self.parse.line_index().clone());
        for change in changes {
            let edit = edit_of(change, &lines, unit);
            text.replace_range(std::ops::Range::<usize>::from(edit.range), &edit.text);
            lines.update(&text, &edit);
        }
        self.parse = ptxkit::parse_parallel(text);
        self
    }

    pub(crate) fn text(&self) -> &str {
        self.parse.text()
    }

    pub(crate) fn whole(&self) -> TextRange {
        TextRange::up_to(TextSize::of(self.text()))
    }

    pub(crate) fn path(&self) -> Option<PathBuf> {
        uri::to_path(&self.uri)
    }

    /// Read at each use: that takes microseconds, and is never stale.
    pub(crate) fn config(&self) -> Result<Config, config::Error> {
        self.path().map_or_else(|| Ok(Config::default()), |path| Config::find(&path))
    }

    pub(crate) fn findings(&mut self, config: &Config) -> Vec<ptxkit::Diagnostic> {
        let mut options = CheckOptions::default();
        (options.ignore, options.parallel) = (config.check.ignore.clone(), true);
        self.checker.check(&self.parse, &options)
    }

    /// Names that cover at least the top-level statements that `range` touches.
    pub(crate) fn names(&mut self, range: TextRange) -> Arc<Names> {
        self.names.take_if(|(covered, _)| !covered.contains_range(range));
        let (_, names) = self.names.get_or_insert_with(|| {
            let root = self.parse.syntax();
            let is_item = |node: &ptxkit::syntax::SyntaxNode| {
                node.parent().is_some_and(|parent| parent.kind() == SyntaxKind::MODULE)
            };
            let item = root.covering_element(range).ancestors().find(is_item);
            let covered = item.map_or(range, |item| item.text_range());
            (covered, Arc::new(Names::within(&self.parse, covered)))
        });
        Arc::clone(names)
    }

    /// The word or number that the cursor is in or right after.
    pub(crate) fn word_at(&self, position: Position) -> Option<SyntaxToken> {
        let offset = self.offset(position);
        let is_word = |token: &SyntaxToken| {
            !token.kind().is_trivia()
                && token.text().contains(|c: char| c.is_ascii_alphanumeric() || c == '$')
        };
        let sides = [Some(offset), offset.checked_sub(1.into())].into_iter().flatten();
        sides.filter_map(|offset| self.parse.token_at(offset)).find(is_word)
    }

    pub(crate) fn offset(&self, position: Position) -> TextSize {
        offset(position, self.parse.line_index(), self.client.unit)
    }

    pub(crate) fn text_range(&self, range: Range) -> TextRange {
        text_range(range, self.parse.line_index(), self.client.unit)
    }

    pub(crate) fn position(&self, offset: TextSize) -> Position {
        let LineCol { line, column } = self.parse.line_index().line_col(offset, self.client.unit);
        Position::new(line - 1, column - 1)
    }

    pub(crate) fn range(&self, range: TextRange) -> Range {
        Range::new(self.position(range.start()), self.position(range.end()))
    }

    pub(crate) fn location(&self, range: TextRange) -> Location {
        Location { uri: self.uri.clone(), range: self.range(range) }
    }

    pub(crate) fn edit(&self, edit: &ptxkit::TextEdit) -> TextEdit {
        // A position cannot stand between a CR and its LF, so such an edit takes in both.
        let splits_crlf = |at: TextSize| {
            let (before, after) = self.text().split_at(at.into());
            before.ends_with('\r') && after.starts_with('\n')
        };
        let (mut start, mut end) = (edit.range.start(), edit.range.end());
        let mut new_text = edit.text.clone();
        if splits_crlf(start) {
            start -= TextSize::new(1);
            new_text.insert(0, '\r');
        }
        if splits_crlf(end) {
            end += TextSize::new(1);
            new_text.push('\n');
        }
        TextEdit { range: self.range(TextRange::new(start, end)), new_text }
    }

    pub(crate) fn workspace_edit(&self, edits: &[ptxkit::TextEdit]) -> WorkspaceEdit {
        let edits = edits.iter().map(|edit| self.edit(edit)).collect();
        WorkspaceEdit { changes: Some([(self.uri.clone(), edits)].into()), ..Default::default() }
    }

    /// `line 3: message`
    pub(crate) fn at_line(&self, range: TextRange, message: &str) -> String {
        format!("line {}: {message}", self.parse.line_col(range.start()).line)
    }
}

/// A position past the end of its line or of the text means that end.
fn offset(position: Position, lines: &LineIndex, unit: Unit) -> TextSize {
    let [line, column] = [position.line, position.character].map(|it| it.saturating_add(1));
    let end = || lines.offset_of_count(u32::MAX, Unit::Byte);
    lines.offset(LineCol { line, column }, unit).unwrap_or_else(end)
}

fn text_range(range: Range, lines: &LineIndex, unit: Unit) -> TextRange {
    TextRange::empty(offset(range.start, lines, unit)).cover_offset(offset(range.end, lines, unit))
}

fn edit_of(change: Change, lines: &LineIndex, unit: Unit) -> ptxkit::TextEdit {
    let everything = Range::new(Position::new(0, 0), Position::new(u32::MAX, 0));
    let (range, text) = match change {
        Change::TextDocumentContentChangePartial(it) => (it.range, it.text),
        Change::TextDocumentContentChangeWholeDocument(it) => (everything, it.text),
    };
    ptxkit::TextEdit::replace(text_range(range, lines, unit), text)
}
