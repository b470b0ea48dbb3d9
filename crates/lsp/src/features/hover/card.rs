//! The text of a hover, as Markdown or plain.

use lsp_types::{MarkupContent, MarkupKind};

use crate::features::shortened;

const LONGEST_CODE: usize = 2000;

pub(super) struct Card {
    is_markdown: bool,
    paragraphs: Vec<String>,
}

impl Card {
    pub(super) fn new(is_markdown: bool) -> Card {
        Card { is_markdown, paragraphs: Vec::new() }
    }

    /// For ptxkit's own words. What comes from a file goes through [`Card::code`].
    pub(super) fn text(&mut self, text: impl Into<String>) {
        self.paragraphs.push(text.into());
    }

    pub(super) fn code(&mut self, language: &str, code: &str) {
        let code = shortened(code, LONGEST_CODE);
        let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        self.text(if self.is_markdown {
            format!("{fence}{language}\n{code}\n{fence}")
        } else {
            code
        });
    }

    pub(super) fn finish(self) -> MarkupContent {
        let kind = if self.is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
        MarkupContent { kind, value: self.paragraphs.join("\n\n") }
    }
}
