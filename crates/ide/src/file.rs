//! An open file, which is PTX or has PTX in its strings, and the features that both sorts have.

use ptxkit::config::Config;
use ptxkit::inline::Host;
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Diagnostic, TextRange, TextSize};

use crate::inline::HostAnalysis;
use crate::{
    Analysis, Completions, Hover, Signature, SourceLocation, completions, hover, signatures,
};

/// A text that an editor has open.
pub enum File {
    /// It has every feature.
    Ptx(Box<Analysis>),
    /// Another server sees to all but its inline PTX.
    Host(Box<HostAnalysis>),
}

impl File {
    /// Without a host, `text` is PTX.
    pub fn new(text: String, host: Option<Host>) -> File {
        match host {
            Some(host) => File::Host(Box::new(HostAnalysis::new(text, host))),
            None => File::Ptx(Box::new(Analysis::new(text))),
        }
    }

    /// The same file with another text.
    pub fn with_text(self, text: String) -> File {
        match self {
            File::Ptx(analysis) => File::Ptx(Box::new(analysis.with_text(text))),
            File::Host(analysis) => File::new(text, Some(analysis.host)),
        }
    }

    /// For the features that only PTX has.
    pub fn ptx(&mut self) -> Option<&mut Analysis> {
        match self {
            File::Ptx(analysis) => Some(analysis),
            File::Host(_) => None,
        }
    }

    /// All of it.
    pub fn text(&self) -> &str {
        match self {
            File::Ptx(analysis) => analysis.parse.text(),
            File::Host(analysis) => &analysis.text,
        }
    }

    /// The lines of its text.
    pub fn lines(&self) -> &LineIndex {
        match self {
            File::Ptx(analysis) => analysis.parse.line_index(),
            File::Host(analysis) => &analysis.lines,
        }
    }

    /// `line 3: message`
    pub fn at_line(&self, range: TextRange, message: &str) -> String {
        at_line(self.lines(), range, message)
    }

    /// See [`hover`].
    pub fn hover(
        &mut self,
        offset: TextSize,
        read_line: impl Fn(&SourceLocation) -> Option<String>,
    ) -> Option<Hover> {
        match self {
            File::Ptx(analysis) => hover(analysis, offset, read_line),
            File::Host(analysis) => analysis.hover(offset),
        }
    }

    /// See [`completions`].
    pub fn completions(&mut self, offset: TextSize) -> Option<Completions> {
        match self {
            File::Ptx(analysis) => completions(analysis, offset),
            File::Host(analysis) => analysis.completions(offset),
        }
    }

    /// See [`signatures`].
    pub fn signatures(&self, offset: TextSize) -> Option<Vec<Signature>> {
        match self {
            File::Ptx(analysis) => signatures(analysis, offset),
            File::Host(analysis) => analysis.signatures(offset),
        }
    }

    pub(crate) fn host(&self) -> Option<Host> {
        match self {
            File::Ptx(_) => None,
            File::Host(analysis) => Some(analysis.host),
        }
    }

    pub(crate) fn findings(&mut self, config: &Config) -> Vec<Diagnostic> {
        match self {
            File::Ptx(analysis) => analysis.findings(config),
            File::Host(analysis) => analysis.findings(config),
        }
    }
}

pub(crate) fn at_line(lines: &LineIndex, range: TextRange, message: &str) -> String {
    format!("line {}: {message}", lines.line_col(range.start(), Unit::Byte).line)
}
