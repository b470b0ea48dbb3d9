//! Turns the paths on the command line into files.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use ignore::WalkBuilder;
use ptxkit::inline::Host;

use crate::input::Input;
use crate::terminal;

/// How folders are walked.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// When walking a folder, also take the files that `.gitignore` and `.ignore` files hide
    #[arg(long)]
    no_ignore: bool,
}

/// Whether a command that can read host files looks for them in folders.
#[derive(clap::Args)]
pub(crate) struct Inline {
    /// When walking a folder, also take C++, Python, Rust and LLVM files, for their inline PTX
    #[arg(long)]
    pub(crate) inline: bool,
}

/// The files that `inputs` name, each once, and the errors met on the way.
///
/// A folder gives its `*.ptx` files, and with `takes_hosts` its host files, in order of name, less
/// what ignore files or `is_excluded` rule out. `is_excluded` gets the folder and the file. A file
/// that is named outright is always taken.
pub(crate) fn files(
    inputs: &[Input],
    options: &Options,
    takes_hosts: bool,
    is_excluded: impl Fn(&Path, &Path) -> bool,
) -> Vec<Result<Input>> {
    let (mut found, mut has_warned) = (Vec::new(), false);
    let wanted = if takes_hosts { "`*.ptx` or host file" } else { "`*.ptx` file" };
    for input in inputs {
        let Some(folder) = input.path().filter(|path| path.is_dir()) else {
            found.push(Ok(input.clone()));
            continue;
        };
        let walk = |obeys_ignore_files| {
            let mut builder = WalkBuilder::new(folder);
            builder.standard_filters(obeys_ignore_files).hidden(true).sort_by_file_name(Ord::cmp);
            builder.build().filter_map(|entry| match entry {
                Ok(entry)
                    if is_wanted(entry.path(), takes_hosts)
                        && !is_excluded(folder, entry.path()) =>
                {
                    let path = entry.path();
                    Some(Ok(Input::from(path.strip_prefix(".").unwrap_or(path).to_owned())))
                }
                Ok(_) => None,
                Err(error) => Some(Err(anyhow!("cannot walk {}: {error}", input.name()))),
            })
        };
        let start = found.len();
        found.extend(walk(!options.no_ignore));
        let has_none = !found[start..].iter().any(Result::is_ok);
        if has_none && !options.no_ignore && walk(false).any(|file| file.is_ok()) {
            has_warned = true;
            terminal::message(format_args!(
                "warning: ignore files, such as `.gitignore`, hide every {wanted} in `{}`; \
                 `--no-ignore` takes them",
                input.name()
            ));
        }
    }
    let mut seen = HashSet::new();
    found.retain(|file| {
        let Ok(file) = file else { return true };
        seen.insert(file.path().map(|path| fs::canonicalize(path).unwrap_or(path.to_owned())))
    });
    if found.is_empty() && !has_warned {
        terminal::message(format_args!("warning: no {wanted} was found"));
    }
    found
}

/// A broken link is taken, so that reading it reports it. A pipe is not: it might never end.
fn is_wanted(path: &Path, takes_hosts: bool) -> bool {
    let is_ptx = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ptx"));
    (is_ptx || takes_hosts && Host::of_path(path).is_some())
        && fs::metadata(path).map_or(true, |metadata| metadata.is_file())
}
