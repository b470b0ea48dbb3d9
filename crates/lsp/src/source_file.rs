//! The places in source files that a `.loc` points to.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use ptxkit::info::{SourceFrame, SourceMap};
use ptxkit::syntax::{SyntaxKind, SyntaxToken};

use crate::document::Document;

/// No source file is longer, and a `.file` may name anything.
const MOST_READ: u64 = 64 << 20;
const MOST_FRAMES: usize = 8;

pub(crate) struct SourceLine {
    /// As its `.file` has it.
    pub(crate) name: String,
    pub(crate) line: u32,
    pub(crate) column: u32,
    /// If the file is on this machine.
    pub(crate) path: Option<PathBuf>,
}

/// The place of the `.loc` that holds `token`, then those where it was inlined. From a token in
/// `inlined_at`, only the latter.
pub(crate) fn lines_at(document: &Document, token: &SyntaxToken) -> Vec<SourceLine> {
    let is_in = |kind| token.parent_ancestors().any(|node| node.kind() == kind);
    if !is_in(SyntaxKind::LOC_DIRECTIVE) {
        return Vec::new();
    }
    let map = SourceMap::new(&document.parse);
    let frames = map.frames_at(token.text_range().start());
    let frames = frames.skip(is_in(SyntaxKind::INLINED_AT).into()).take(MOST_FRAMES);
    frames.map_while(|frame| SourceLine::new(document, frame)).collect()
}

impl SourceLine {
    fn new(document: &Document, frame: SourceFrame<'_>) -> Option<SourceLine> {
        let name = frame.path?.to_owned();
        let folder = document.path().and_then(|path| Some(path.parent()?.to_owned()));
        let path = folder.unwrap_or_default().join(&name);
        // On Windows, even a look at `\\host\share` would reach out to that host.
        let is_local = !name.replace('\\', "/").starts_with("//");
        let path = Some(path).filter(|path| is_local && path.is_absolute() && path.is_file());
        let (line, column) = (frame.line.try_into().ok()?, frame.column.try_into().ok()?);
        Some(SourceLine { name, line, column, path })
    }

    pub(crate) fn read(&self) -> Option<String> {
        let file = File::open(self.path.as_ref()?).ok()?;
        let len = file.metadata().ok()?.len().min(MOST_READ);
        let mut lines = BufReader::new(file.take(len)).split(b'\n');
        let line = lines.nth(self.line.checked_sub(1)? as usize)?.ok()?;
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    }
}
