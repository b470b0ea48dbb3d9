//! The source lines that instructions were compiled from.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use ptxkit::info::{SourceFrame, SourceMap};
use ptxkit::syntax::LineIndex;
use ptxkit::view::{FileDirective, Literal};
use ptxkit::{Parse, Source, TextSize};
use rustc_hash::FxHashMap;

use crate::{Canvas, Inspector, Role};

pub(crate) struct Sources<'n> {
    map: SourceMap,
    folders: Vec<PathBuf>,
    /// By the paths that `.file` gives. Each is read when it is first shown.
    files: FxHashMap<&'n str, OnceLock<Option<SourceText>>>,
}

/// A line of a source file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Location<'s> {
    path: &'s str,
    pub(crate) line: u64,
}

impl Location<'_> {
    /// Without its folders, whichever system wrote them.
    pub(crate) fn file_name(&self) -> &str {
        self.path.rsplit(['/', '\\']).next().unwrap_or(self.path)
    }
}

/// The file at a `path` that `.file` gives, which starts at `folder` if it is relative.
///
/// A `.file` may name anything, so only what can be a source file on this machine is found.
pub fn find_source(folder: &Path, path: &str) -> Option<PathBuf> {
    const MAX_LEN: u64 = 1 << 26;
    // One slash is kept: on Windows, even a look at `\\host\share` would reach out to that host.
    let slashes = path.len() - path.trim_start_matches(['/', '\\']).len();
    let path = folder.join(&path[slashes.saturating_sub(1)..]);
    // A device or a pipe might never end.
    let is_text = |own: fs::Metadata| own.is_file() && (1..=MAX_LEN).contains(&own.len());
    fs::metadata(&path).is_ok_and(is_text).then_some(path)
}

/// The lines of a source file, however it was saved.
pub struct SourceText(Source, LineIndex);

impl SourceText {
    /// `path` is from [`find_source`].
    pub fn read(path: &Path) -> Option<SourceText> {
        let source = Source::decode(fs::read(path).ok()?).ok()?;
        let lines = LineIndex::new(source.text());
        Some(SourceText(source, lines))
    }

    /// Counted from 1, and trimmed.
    pub fn line(&self, number: u32) -> Option<&str> {
        Some(self.0.text()[self.1.line_range(number)?].trim_start_matches('\u{FEFF}').trim())
    }
}

impl<'n> Sources<'n> {
    pub(crate) fn new(parse: &'n Parse, folders: Vec<PathBuf>) -> Self {
        let directives = parse.view().statements().filter_map(|own| own.cast::<FileDirective>());
        let paths = directives.filter_map(|file| file.path().and_then(Literal::as_str));
        let files = paths.map(|path| (path, OnceLock::new())).collect();
        Sources { map: SourceMap::new(parse), folders, files }
    }

    fn text(&self, location: Location<'_>) -> Option<&str> {
        let file = self.files.get(location.path)?.get_or_init(|| self.read(location.path));
        file.as_ref()?.line(location.line.try_into().ok()?)
    }

    /// Tries the path, and then ever shorter ends of it in each folder.
    fn read(&self, path: &str) -> Option<SourceText> {
        let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
        let mut ends = (0..parts.len()).map(|start| parts[start..].join("/"));
        let moved = |end: String| self.folders.iter().find_map(|folder| find_source(folder, &end));
        SourceText::read(&find_source(Path::new(""), path).or_else(|| ends.find_map(moved))?)
    }
}

impl Inspector<'_> {
    /// The line of its own function that the instruction at `offset` comes from, and the line of the
    /// innermost function that was inlined there.
    pub fn locations(&self, offset: TextSize) -> [Option<Location<'_>>; 2] {
        fn known(frame: SourceFrame<'_>) -> Option<Location<'_>> {
            Some(Location { path: frame.path?, line: frame.line }).filter(|own| own.line > 0)
        }
        // Each `.loc` may be inlined in the one before it.
        const MAX_DEPTH: usize = 256;
        let mut frames = self.sources.map.frames_at(offset).take(MAX_DEPTH);
        match (frames.next(), frames.last()) {
            (inner, Some(outer)) => [known(outer), inner.and_then(known)],
            (only, None) => [only.and_then(known), None],
        }
    }

    /// Ends a line with `gemm.cu:12`, and the text of that line if the file is found.
    pub fn put_source(&self, canvas: &mut Canvas, location: Location<'_>, role: Role) {
        const WIDTH: usize = 160;
        canvas.put(role, &format!("{}:{}", location.file_name(), location.line));
        if let Some(text) = self.sources.text(location).filter(|text| !text.is_empty()) {
            let shown = &text[..text.floor_char_boundary(WIDTH)];
            canvas.put(role, &format!("  {shown}{}", if shown == text { "" } else { "…" }));
        }
        canvas.line(role, "");
    }
}

#[test]
#[cfg(unix)]
fn two_slashes_name_no_host() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    assert_eq!(find_source(Path::new(""), &format!("/{path}")).unwrap().as_os_str(), path);
}
