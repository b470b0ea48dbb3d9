//! The one place that reads a PTX file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ptxkit::inline::Host;
use ptxkit::syntax::MAX_TEXT_LEN;
use ptxkit::{CheckOptions, Diagnostic, Parse, Source};

use crate::report::{self, Format};
use crate::terminal;

/// A file, or standard input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Input(PathBuf);

impl From<std::ffi::OsString> for Input {
    fn from(path: std::ffi::OsString) -> Input {
        Input(path.into())
    }
}

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Input {
        Input(path)
    }
}

impl Input {
    /// `None` for standard input.
    pub(crate) fn path(&self) -> Option<&Path> {
        Some(self.0.as_path()).filter(|path| path.as_os_str() != "-")
    }

    /// Its language, unless that is PTX.
    pub(crate) fn host(&self) -> Option<Host> {
        Host::of_path(&self.0)
    }

    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        self.path().map_or_else(|| "<stdin>".to_owned(), terminal::path_name)
    }

    /// Its text, with a warning if ptxas reads less of it than an editor shows.
    pub(crate) fn read(&self) -> Result<Source> {
        let source = self.read_for_check()?;
        if let Some(warning) = hidden_code(source.text()) {
            let rendered = report::render(self, &source, &[warning], Format::Concise, true);
            terminal::message(rendered.trim_end());
        }
        Ok(source)
    }

    pub(crate) fn parse(&self) -> Result<&'static Parse> {
        let parse = keep_until_exit(ptxkit::parse_parallel(self.read()?));
        if self.host().is_some() && !parse.errors().is_empty() {
            let commands = "only `check`, `lint`, `find`, `rewrite` and `info` look for inline PTX";
            terminal::message(format_args!("note: {} is read as PTX; {commands}", self.name()));
        }
        Ok(parse)
    }

    /// Its text alone. An error names the file.
    pub(crate) fn read_for_check(&self) -> Result<Source> {
        self.read_bytes()
            .and_then(|bytes| Ok(Source::decode(bytes)?))
            .with_context(|| format!("cannot read {}", self.name()))
    }

    fn read_bytes(&self) -> Result<Vec<u8>> {
        // A pipe or a device has no size to check beforehand, and may never end.
        const ONE_TOO_MANY: u64 = MAX_TEXT_LEN as u64 + 1;
        let mut bytes = Vec::new();
        let Some(path) = self.path() else {
            io::stdin().lock().take(ONE_TOO_MANY).read_to_end(&mut bytes)?;
            return Ok(bytes);
        };
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        ensure!(!metadata.is_dir(), "this is a folder, and the command takes a file");
        ptxkit_syntax::check_len(metadata.len())?;
        bytes.try_reserve_exact(metadata.len() as usize).context("not enough memory")?;
        file.take(ONE_TOO_MANY).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Freeing a large tree node by node takes a third as long as parsing it, and grows faster than the
/// tree. The end of the process does it at once.
pub(crate) fn keep_until_exit(parse: Parse) -> &'static Parse {
    Box::leak(Box::new(parse))
}

/// The first warning of `check` about a lone CR, after which a `//` comment goes on.
fn hidden_code(text: &str) -> Option<Diagnostic> {
    text.match_indices('\r').find(|(at, _)| !text[at + 1..].starts_with(['\n', '\r']))?;
    let mut findings = ptxkit::check_text(text, &CheckOptions::default()).into_iter();
    findings.find(|finding| {
        finding.code == ptxkit::codes::CHARACTER
            && !finding.is_error()
            && &text[finding.range] == "\r"
    })
}
