//! Names a file in a patch.
//!
//! `patch` and `git apply` follow no symlink, and between them refuse `.`, `..` and a leading `/`.

use std::fmt::Write;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use crate::input::Input;
use crate::terminal;

pub(super) struct FileName {
    pub(super) text: String,
    /// Whether no path leads down to it from the current folder, so that `text` is absolute.
    pub(super) is_outside: bool,
}

impl FileName {
    pub(super) fn of(input: &Input) -> FileName {
        let real = input.path().filter(|path| path.is_file()).map(fs::canonicalize);
        let (Some(Ok(real)), Ok(folder)) = (real, fs::canonicalize(".")) else {
            return FileName { text: input.name(), is_outside: false };
        };
        let below = real.strip_prefix(folder).ok();
        FileName { text: written(below.unwrap_or(&real)), is_outside: below.is_none() }
    }
}

fn written(path: &Path) -> String {
    let is_special = |c: char| terminal::is_unprintable(c) || matches!(c, '\t' | '"' | '\\');
    let plain = path.to_str().map(|name| name.replace(MAIN_SEPARATOR, "/"));
    match plain.filter(|name| !name.contains(is_special) && name.trim() == name) {
        // Without a tab after it, `patch` ends a name at its first space.
        Some(name) if name.contains(' ') => name + "\t",
        Some(name) => name,
        None => quoted(path),
    }
}

/// As a C string, which both programs read.
fn quoted(path: &Path) -> String {
    let mut text = String::from('"');
    for &byte in path.as_os_str().as_encoded_bytes() {
        match char::from(byte) {
            MAIN_SEPARATOR => text.push('/'),
            c @ ' '..='~' if c != '"' && c != '\\' => text.push(c),
            _ => _ = write!(text, "\\{byte:03o}"),
        }
    }
    text + "\""
}
