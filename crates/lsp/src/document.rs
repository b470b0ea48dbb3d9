//! An open file.

use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use lsp_types::{TextDocumentContentChangeEvent as Change, TextDocumentItem, Uri};
use ptxkit::config::{self, Config};
use ptxkit::syntax::LineIndex;
use ptxkit_ide::Analysis;

use crate::client::Client;
use crate::{from_proto, uri};

/// Formatting or a rename comes back as thousands of changes, for which one fresh parse is faster.
const MOST_REPARSES: usize = 16;

pub(crate) struct Document {
    pub(crate) uri: Uri,
    pub(crate) version: i32,
    pub(crate) client: Rc<Client>,
    pub(crate) analysis: Analysis,
}

impl Document {
    pub(crate) fn open(item: TextDocumentItem, client: Rc<Client>) -> Document {
        let TextDocumentItem { uri, version, text, .. } = item;
        Document { uri, version, client, analysis: Analysis::new(text) }
    }

    pub(crate) fn changed(mut self, version: i32, changes: Vec<Change>) -> Self {
        self.version = version;
        let unit = self.client.unit;
        let is_partial = |change| matches!(change, &Change::TextDocumentContentChangePartial(_));
        if changes.len() <= MOST_REPARSES && changes.iter().all(is_partial) {
            for change in changes {
                let edit = from_proto::edit(change, self.lines(), unit);
                self.analysis = self.analysis.edited(&edit);
            }
            return self;
        }
        let (mut text, mut lines) = (self.text().to_owned(), self.lines().clone());
        for change in changes {
            let edit = from_proto::edit(change, &lines, unit);
            text.replace_range(Range::<usize>::from(edit.range), &edit.text);
            lines.update(&text, &edit);
        }
        Document { analysis: self.analysis.with_text(text), ..self }
    }

    pub(crate) fn text(&self) -> &str {
        self.analysis.parse().text()
    }

    pub(crate) fn lines(&self) -> &LineIndex {
        self.analysis.parse().line_index()
    }

    pub(crate) fn path(&self) -> Option<PathBuf> {
        uri::to_path(&self.uri)
    }

    /// Read at each use: that takes microseconds, and is never stale.
    pub(crate) fn config(&self) -> Result<Config, config::Error> {
        self.path().map_or_else(|| Ok(Config::default()), |path| Config::find(&path))
    }
}
