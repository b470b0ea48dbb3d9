//! Renders the diagnostics of a file for people and for programs.

mod github;
mod json;
mod sarif;
mod snippet;

use std::fmt::Write;

use anyhow::Result;
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Diagnostic, Source};

pub(crate) use self::json::{Place, json_path};
use crate::input::Input;
use crate::terminal;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// The source with carets, for the first findings of each file
    #[default]
    Full,
    /// `path:line:column: error[code]: message`, a line each
    Concise,
    /// One JSON array
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// One SARIF 2.1.0 log
    Sarif,
}

/// How many findings of one file the full format shows.
const MAX_FULL: usize = 50;

/// The diagnostics of one file as text. JSON and SARIF come as the elements of an array.
pub(crate) fn render(
    input: &Input,
    source: &Source,
    diagnostics: &[Diagnostic],
    format: Format,
    has_color: bool,
) -> String {
    let mut out = String::new();
    if diagnostics.is_empty() {
        return out;
    }
    let (name, lines) = (input.name(), LineIndex::new(source.text()));
    match format {
        Format::Full => {
            for diagnostic in diagnostics.iter().take(MAX_FULL) {
                out += &snippet::render(&name, source.text(), &lines, diagnostic, has_color);
                out += "\n\n";
            }
            if let Some(more @ 1..) = diagnostics.len().checked_sub(MAX_FULL) {
                let advice = "`--output-format concise` lists them all";
                _ = writeln!(out, "{name} has {more} more; {advice}\n");
            }
        }
        Format::Concise => {
            for diagnostic in diagnostics {
                let place = lines.line_col(diagnostic.range.start(), Unit::Char);
                let text = diagnostic.to_string();
                _ = writeln!(out, "{name}:{place}: {}", terminal::printable(&text));
            }
        }
        Format::Json => {
            let path = json_path(input);
            let element = |diagnostic| json::render(&path, source, &lines, diagnostic);
            out = diagnostics.iter().map(element).collect::<Vec<_>>().join(",\n");
        }
        Format::Github => {
            out.extend(diagnostics.iter().map(|it| github::render(&json_path(input), &lines, it)))
        }
        Format::Sarif => {
            let element = |diagnostic| sarif::render(&json_path(input), &lines, diagnostic);
            out = diagnostics.iter().map(element).collect::<Vec<_>>().join(",\n");
        }
    }
    out
}

/// Made only once, since that of SARIF describes every code.
type Opening = fn() -> String;

/// Prints what [`render`] gives for one file after another, as one report on standard output.
pub(crate) struct Printer {
    format: Format,
    is_empty: bool,
}

impl Printer {
    pub(crate) fn new(format: Format) -> Printer {
        Printer { format, is_empty: true }
    }

    pub(crate) fn print(&mut self, rendered: &str) -> Result<()> {
        if rendered.is_empty() {
            return Ok(());
        }
        if let Some((opening, _)) = self.brackets() {
            terminal::print(if self.is_empty { opening() + "\n" } else { ",\n".to_owned() })?;
        }
        self.is_empty = false;
        terminal::print(rendered)
    }

    pub(crate) fn finish(self) -> Result<()> {
        let Some((opening, closing)) = self.brackets() else { return Ok(()) };
        terminal::print(if self.is_empty { opening() } else { "\n".to_owned() } + closing + "\n")
    }

    /// What stands before and after the elements of an array.
    fn brackets(&self) -> Option<(Opening, &'static str)> {
        match self.format {
            Format::Json => Some((|| "[".to_owned(), "]")),
            Format::Sarif => Some((sarif::opening, sarif::CLOSING)),
            Format::Full | Format::Concise | Format::Github => None,
        }
    }
}
