//! An open file.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use lsp_types::{TextDocumentContentChangeEvent as Change, TextDocumentItem, Uri};
use ptxkit::config::{self, Config};
use ptxkit::inline::Host;
use ptxkit::syntax::LineIndex;
use ptxkit_ide::{File, SourceLocation};
use ptxkit_inspect::find_source;

use crate::client::Client;
use crate::{from_proto, uri};

/// Formatting or a rename comes back as thousands of changes, for which one fresh parse is faster.
const MOST_REPARSES: usize = 16;

pub(crate) struct Document {
    pub(crate) uri: Uri,
    pub(crate) version: i32,
    pub(crate) client: Rc<Client>,
    pub(crate) file: File,
}

impl Document {
    pub(crate) fn open(item: TextDocumentItem, client: Rc<Client>) -> Document {
        let TextDocumentItem { uri, version, text, language_id } = item;
        let path = uri::to_path(&uri).unwrap_or_default();
        let host = Host::of_path(&path).or(match language_id.as_str() {
            _ if path.extension().is_some_and(|extension| extension == "ptx") => None,
            "c" | "cpp" | "cuda" | "cuda-cpp" => Some(Host::Cpp),
            "python" => Some(Host::Python),
            "rust" => Some(Host::Rust),
            "llvm" => Some(Host::Llvm),
            _ => None,
        });
        Document { uri, version, client, file: File::new(text, host) }
    }

    pub(crate) fn changed(mut self, version: i32, changes: Vec<Change>) -> Self {
        self.version = version;
        let unit = self.client.unit;
        let is_partial = |change| matches!(change, &Change::TextDocumentContentChangePartial(_));
        if changes.len() <= MOST_REPARSES
            && changes.iter().all(is_partial)
            && let File::Ptx(mut analysis) = self.file
        {
            for change in changes {
                let edit = from_proto::edit(change, analysis.parse().line_index(), unit);
                *analysis = analysis.edited(&edit);
            }
            return Document { file: File::Ptx(analysis), ..self };
        }
        let (mut text, mut lines) = (self.text().to_owned(), self.lines().clone());
        for change in changes {
            let edit = from_proto::edit(change, &lines, unit);
            text.replace_range(Range::<usize>::from(edit.range), &edit.text);
            lines.update(&text, &edit);
        }
        Document { file: self.file.with_text(text), ..self }
    }

    pub(crate) fn text(&self) -> &str {
        self.file.text()
    }

    pub(crate) fn lines(&self) -> &LineIndex {
        self.file.lines()
    }

    pub(crate) fn path(&self) -> Option<PathBuf> {
        uri::to_path(&self.uri)
    }

    /// Finds the file that a `.loc` points to. A relative path starts at the document's folder.
    pub(crate) fn source_finder(&self) -> impl Fn(&SourceLocation) -> Option<PathBuf> + use<> {
        let own = self.path().unwrap_or_default();
        move |source| {
            find_source(own.parent().unwrap_or(Path::new("")), &source.path)
                .filter(|path| path.is_absolute())
        }
    }

    /// Read at each use: that takes microseconds, and is never stale.
    pub(crate) fn config(&self) -> Result<Config, config::Error> {
        self.path().map_or_else(|| Ok(Config::default()), |path| Config::find(&path))
    }
}
