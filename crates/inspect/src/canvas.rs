//! Text with colours, in which the input's characters stay text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use ptxkit_syntax::printable;

/// What the text is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// A pipe or a file.
    Plain,
    /// A terminal that shows colours.
    Terminal,
    /// The inside of a `<pre>`.
    Html,
}

/// What a piece of text is, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Role {
    Plain,
    Heading,
    Faint,
    Source,
    Memory,
    Branch,
    Loop,
    Sync,
    Peak,
    Section,
    Notable,
    Removed,
    Added,
}

impl Role {
    fn styles(self) -> Option<(Style, &'static str)> {
        Some(match self {
            Role::Plain => return None,
            Role::Heading => (Style::new().bold(), "font-weight:bold"),
            Role::Faint => (Style::new().dimmed(), "opacity:.6"),
            Role::Source | Role::Added => (AnsiColor::Green.on_default(), "color:#2a9d4a"),
            Role::Memory | Role::Section => (AnsiColor::Cyan.on_default(), "color:#1a8fb0"),
            Role::Branch => (AnsiColor::Magenta.on_default(), "color:#b055c8"),
            Role::Loop | Role::Notable => (AnsiColor::Yellow.on_default(), "color:#c47f00"),
            Role::Sync => (AnsiColor::BrightBlue.on_default(), "color:#4a7be8"),
            Role::Peak | Role::Removed => (AnsiColor::Red.on_default(), "color:#e04545"),
        })
    }
}

/// Lines that are being written.
#[derive(Debug)]
pub struct Canvas {
    medium: Medium,
    text: String,
}

impl Canvas {
    /// An empty one.
    pub fn new(medium: Medium) -> Canvas {
        Canvas { medium, text: String::new() }
    }

    /// Continues the line. Control characters are escaped, line ends too.
    pub fn put(&mut self, role: Role, text: &str) {
        let is_harmless = text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        let text = if is_harmless { text.into() } else { printable(text) };
        match (self.medium, role.styles()) {
            (Medium::Plain, _) | (Medium::Terminal, None) => self.text += &text,
            (Medium::Terminal, Some((style, _))) => _ = write!(self.text, "{style}{text}{style:#}"),
            (Medium::Html, styles) => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                match styles {
                    Some((_, css)) => _ = write!(self.text, "<span style=\"{css}\">{text}</span>"),
                    None => self.text += &text,
                }
            }
        }
    }

    /// As `put`, in reverse video on a terminal.
    pub fn put_marked(&mut self, role: Role, text: &str) {
        match role.styles().filter(|_| self.medium == Medium::Terminal) {
            Some((style, _)) => {
                _ = write!(self.text, "{0}{1}{0:#}", style.invert(), printable(text))
            }
            None => self.put(role, text),
        }
    }

    pub(crate) fn spaces(&mut self, count: usize) {
        self.text.extend(std::iter::repeat_n(' ', count));
    }

    /// Adds a last piece to the line, and ends it.
    pub fn line(&mut self, role: Role, text: &str) {
        if !text.is_empty() {
            self.put(role, text);
        }
        self.text.push('\n');
    }

    /// All that was written.
    pub fn finish(self) -> String {
        self.text
    }
}
