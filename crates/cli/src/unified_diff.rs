//! Shows a change to a file as a patch.
//!
//! Into a pipe it is exact, so that `patch` applies it; on a terminal it is safe to look at.

mod blocks;
mod file_name;

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write, stdout};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use ptxkit::{Encoding, Source, TextEdits};

use self::blocks::{Block, lines};
use self::file_name::FileName;
use crate::input::Input;
use crate::terminal;

const CONTEXT: usize = 3;

/// Prints the patch from `before` to `after`, which differ in layout, if at all.
pub(crate) fn print(input: &Input, before: &Source, after: &str) -> Result<()> {
    let blocks = blocks::of_layout(before.text(), after);
    terminal::with_stdout(|out| write(out, input, before, after, &blocks))
}

/// Prints the patch for `edits`, which make `after` of `before`.
pub(crate) fn print_edits(
    input: &Input,
    before: &Source,
    edits: &TextEdits,
    after: &str,
) -> Result<()> {
    let blocks = blocks::of_edits(before.text(), &edits.offset_map(), after);
    terminal::with_stdout(|out| write(out, input, before, after, &blocks))
}

fn write(
    out: &mut dyn Write,
    input: &Input,
    before: &Source,
    new: &str,
    blocks: &[Block],
) -> io::Result<()> {
    let mut patch = Patch {
        out,
        has_color: terminal::stdout_has_color(),
        is_for_terminal: stdout().is_terminal(),
        encoding: before.encoding(),
    };
    if !blocks.is_empty() {
        let FileName { text: name, is_outside } = FileName::of(input);
        if is_outside {
            terminal::message(format_args!(
                "note: {} is outside this folder, so apply its patch with `patch -p0 -d /`",
                input.name()
            ));
        }
        patch.heading(Style::new().bold(), &format!("--- {name}\n+++ {name}"))?;
    }
    let old = before.text();
    let is_near =
        |a: &Block, b: &Block| lines(&old[a.old.end..b.old.start]).nth(2 * CONTEXT).is_none();
    let (mut at, mut old_line, mut new_line) = (0, 0, 0);
    for hunk in blocks.chunk_by(is_near) {
        let (first, last) = (&hunk[0], &hunk[hunk.len() - 1]);
        let above: usize = lines(&old[..first.old.start]).rev().take(CONTEXT).map(str::len).sum();
        let below: usize = lines(&old[last.old.end..]).take(CONTEXT).map(str::len).sum();
        let (start, end) = (first.old.start - above, last.old.end + below);
        let skipped = line_count(&old[at..start]);
        let old_span = span(&mut old_line, skipped, &old[start..end]);
        let new_text = &new[first.new.start - above..last.new.end + below];
        let new_span = span(&mut new_line, skipped, new_text);
        patch.heading(AnsiColor::Cyan.on_default(), &format!("@@ -{old_span} +{new_span} @@"))?;
        at = start;
        for block in hunk {
            patch.lines(b' ', &old[at..block.old.start])?;
            patch.lines(b'-', &old[block.old.clone()])?;
            patch.lines(b'+', &new[block.new.clone()])?;
            at = block.old.end;
        }
        patch.lines(b' ', &old[at..end])?;
        at = end;
    }
    Ok(())
}

fn line_count(text: &str) -> usize {
    let is_open = !text.is_empty() && !text.ends_with('\n');
    text.bytes().filter(|&byte| byte == b'\n').count() + usize::from(is_open)
}

/// `start,count` for `text`, which comes `skipped` lines after the `passed` ones, and passes it.
fn span(passed: &mut usize, skipped: usize, text: &str) -> String {
    let (before, count) = (*passed + skipped, line_count(text));
    *passed = before + count;
    // An empty span is named by the line before it.
    format!("{},{count}", before + usize::from(count > 0))
}

struct Patch<'o> {
    out: &'o mut dyn Write,
    has_color: bool,
    is_for_terminal: bool,
    encoding: Encoding,
}

impl Patch<'_> {
    fn styled(&mut self, style: Style, parts: &[&[u8]]) -> io::Result<()> {
        let style = if self.has_color { style } else { Style::new() };
        style.write_to(self.out)?;
        parts.iter().try_for_each(|part| self.out.write_all(part))?;
        style.write_reset_to(self.out)?;
        self.out.write_all(b"\n")
    }

    fn heading(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.styled(style, &[text.as_bytes()])
    }

    fn lines(&mut self, sign: u8, text: &str) -> io::Result<()> {
        let style = match sign {
            b'-' => AnsiColor::Red.on_default(),
            b'+' => AnsiColor::Green.on_default(),
            _ => Style::new(),
        };
        for line in lines(text) {
            let text = line.strip_suffix('\n').unwrap_or(line);
            let shown: Cow<'_, [u8]> = match self.encoding {
                _ if self.is_for_terminal => {
                    terminal::printable(text.trim_end_matches('\r')).as_bytes().to_vec().into()
                }
                Encoding::Latin1 => self.encoding.encode(text).unwrap_or(text.as_bytes().into()),
                _ => text.as_bytes().into(),
            };
            self.styled(style, &[&[sign], &shown])?;
            if !line.ends_with('\n') {
                self.heading(Style::new(), "\\ No newline at end of file")?;
            }
        }
        Ok(())
    }
}
