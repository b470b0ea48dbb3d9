//! Results go to standard output and messages to standard error, and neither may panic.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use clap::builder::styling::{AnsiColor, Style};
pub(crate) use ptxkit_syntax::{is_unprintable, printable};

const RED: Style = AnsiColor::BrightRed.on_default().bold();

/// Lets `write` produce a result on standard output. Its bytes pass unchanged.
pub(crate) fn with_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write to standard output")
}

pub(crate) fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    with_stdout(|out| out.write_all(bytes.as_ref()))
}

/// Whether standard output is a terminal that wants colour.
pub(crate) fn stdout_has_color() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Prints a line on standard error, without its colours where they are not wanted.
pub(crate) fn message(text: impl Display) {
    _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub(crate) fn error(error: &anyhow::Error) {
    let text = format!("{error:#}");
    let lines: Vec<_> = text.lines().map(printable).collect();
    message(format_args!("{RED}error{RED:#}: {}", lines.join("\n")));
}

/// A path as messages show it.
pub(crate) fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
