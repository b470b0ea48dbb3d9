//! Where the new text of a file goes: into the file, or to standard output as text or as a patch.

use anyhow::Result;
use ptxkit::{Source, TextEdits};

use crate::input::Input;
use crate::{terminal, unified_diff, write};

/// What a file has for standard output.
pub(crate) enum Output {
    Nothing,
    Line(String),
    Text(Source),
    /// For a new layout. A patch is more than twice its file, so it is made while it is printed.
    Patch {
        input: Input,
        source: Source,
        text: String,
    },
    Edits {
        input: Input,
        source: Source,
        edits: TextEdits,
    },
}

impl Output {
    /// Writes `text` over a file that it differs from.
    pub(crate) fn replace(input: &Input, source: Source, text: String) -> Result<Output> {
        let differs = text != source.text();
        Ok(match input.path() {
            Some(path) if path.is_file() => {
                if differs {
                    write::file(path, &source.encoding().encode(&text)?)?;
                }
                Output::Nothing
            }
            // A pipe cannot be rewritten, so it is treated like standard input.
            _ => Output::Text(source.with_text(text)),
        })
    }

    pub(crate) fn print(self) -> Result<()> {
        match self {
            Output::Nothing => Ok(()),
            Output::Line(line) => terminal::print(line + "\n"),
            Output::Text(source) => terminal::print(source.to_bytes()?),
            Output::Edits { input, source, edits } => {
                unified_diff::print_edits(&input, &source, &edits, &edits.apply(source.text()))
            }
            Output::Patch { input, source, text } => unified_diff::print(&input, &source, &text),
        }
    }
}
