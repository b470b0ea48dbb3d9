//! Finds and reads the source files that a `.loc` points to.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use ptxkit_ide::SourceLocation;

/// No source file is longer, and a `.file` may name anything.
const MOST_READ: u64 = 64 << 20;

/// The file, if it is on this machine. A relative path starts at the folder of `ptx_file`.
pub(crate) fn find(ptx_file: Option<&Path>, source: &SourceLocation) -> Option<PathBuf> {
    let path = ptx_file.and_then(Path::parent).unwrap_or(Path::new("")).join(&source.path);
    // On Windows, even a look at `\\host\share` would reach out to that host.
    let is_local = !source.path.replace('\\', "/").starts_with("//");
    Some(path).filter(|path| is_local && path.is_absolute() && path.is_file())
}

pub(crate) fn read_line(ptx_file: Option<&Path>, source: &SourceLocation) -> Option<String> {
    let file = File::open(find(ptx_file, source)?).ok()?;
    let len = file.metadata().ok()?.len().min(MOST_READ);
    let mut lines = BufReader::new(file.take(len)).split(b'\n');
    let line = lines.nth(source.line.checked_sub(1)? as usize)?.ok()?;
    Some(String::from_utf8_lossy(&line).trim().to_owned())
}
