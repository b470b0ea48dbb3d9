//! Turns the paths on the command line into files.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use ignore::WalkBuilder;

use crate::input::Input;
use crate::terminal;

/// The files that `inputs` name, each once, and the errors met on the way.
///
/// A folder gives its `*.ptx` files in order of name, less what ignore files or `is_excluded` rule
/// out. `is_excluded` gets the folder and the file. A file that is named outright is always taken.
pub(crate) fn files(
    inputs: &[Input],
    is_excluded: impl Fn(&Path, &Path) -> bool,
) -> Vec<Result<Input>> {
    let mut found = Vec::new();
    for input in inputs {
        let Some(folder) = input.path().filter(|path| path.is_dir()) else {
            found.push(Ok(input.clone()));
            continue;
        };
        for entry in WalkBuilder::new(folder).sort_by_file_name(Ord::cmp).build() {
            match entry {
                Ok(entry) if is_ptx(entry.path()) && !is_excluded(folder, entry.path()) => {
                    let path = entry.path();
                    found.push(Ok(path.strip_prefix(".").unwrap_or(path).to_owned().into()));
                }
                Ok(_) => {}
                Err(error) => found.push(Err(anyhow!("cannot walk {}: {error}", input.name()))),
            }
        }
    }
    let mut seen = HashSet::new();
    found.retain(|file| {
        let Ok(file) = file else { return true };
        seen.insert(file.path().map(|path| fs::canonicalize(path).unwrap_or(path.to_owned())))
    });
    if found.is_empty() {
        terminal::message("warning: no `*.ptx` file was found");
    }
    found
}

/// A broken link is taken, so that reading it reports it. A pipe is not: it might never end.
fn is_ptx(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ptx"))
        && fs::metadata(path).map_or(true, |metadata| metadata.is_file())
}
