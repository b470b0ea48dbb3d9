//! Shows a change to a file as a patch.

use std::borrow::Cow;
use std::io::{IsTerminal, stdout};
use std::ops::Range;

use clap::builder::styling::{AnsiColor, Style};
use imara_diff::{Algorithm, Diff, Hunk, InternedInput};
use ptxkit::{Encoding, Source};

use crate::terminal;

const CONTEXT: u32 = 3;

/// The patch from `before` to `after`, for standard output. It is empty if they are equal.
///
/// Into a pipe it is exact, so that `patch` applies it; on a terminal it is safe to look at.
pub(crate) fn render(name: &str, before: &Source, after: &str) -> Vec<u8> {
    let input = InternedInput::new(before.text(), after);
    let mut diff = Diff::compute(Algorithm::Myers, &input);
    diff.postprocess_lines(&input);
    let hunks: Vec<Hunk> = diff.hunks().collect();
    let mut patch = Patch {
        bytes: Vec::new(),
        has_color: terminal::stdout_has_color(),
        is_for_terminal: stdout().is_terminal(),
        encoding: before.encoding(),
    };
    if !hunks.is_empty() {
        patch.heading(Style::new().bold(), &format!("--- {name}\n+++ {name}"));
    }
    let lines = |tokens: &[imara_diff::Token], range: Range<u32>| -> Vec<&str> {
        range.map(|line| input.interner[tokens[line as usize]]).collect()
    };
    for group in hunks.chunk_by(|a, b| b.before.start - a.before.end <= 2 * CONTEXT) {
        let (first, last) = (&group[0], &group[group.len() - 1]);
        let above = first.before.start.min(CONTEXT);
        let below = (input.before.len() as u32 - last.before.end).min(CONTEXT);
        let old = first.before.start - above..last.before.end + below;
        let new = first.after.start - above..last.after.end + below;
        patch.heading(
            AnsiColor::Cyan.on_default(),
            &format!("@@ -{} +{} @@", span(&old), span(&new)),
        );
        let mut at = old.start;
        for hunk in group {
            patch.lines(' ', lines(&input.before, at..hunk.before.start));
            patch.lines('-', lines(&input.before, hunk.before.clone()));
            patch.lines('+', lines(&input.after, hunk.after.clone()));
            at = hunk.before.end;
        }
        patch.lines(' ', lines(&input.before, at..old.end));
    }
    patch.bytes
}

fn span(lines: &Range<u32>) -> String {
    format!("{},{}", lines.start + u32::from(!lines.is_empty()), lines.len())
}

struct Patch {
    bytes: Vec<u8>,
    has_color: bool,
    is_for_terminal: bool,
    encoding: Encoding,
}

impl Patch {
    fn styled(&mut self, style: Style, parts: &[&[u8]]) {
        let style = if self.has_color { style } else { Style::new() };
        _ = style.write_to(&mut self.bytes);
        parts.iter().for_each(|part| self.bytes.extend_from_slice(part));
        _ = style.write_reset_to(&mut self.bytes);
        self.bytes.push(b'\n');
    }

    fn heading(&mut self, style: Style, text: &str) {
        self.styled(style, &[text.as_bytes()]);
    }

    fn lines(&mut self, sign: char, lines: Vec<&str>) {
        let style = match sign {
            '-' => AnsiColor::Red.on_default(),
            '+' => AnsiColor::Green.on_default(),
            _ => Style::new(),
        };
        for line in lines {
            let text = line.strip_suffix('\n').unwrap_or(line);
            let shown: Cow<'_, [u8]> = match self.encoding {
                _ if self.is_for_terminal => {
                    terminal::printable(text.trim_end_matches('\r')).as_bytes().to_vec().into()
                }
                Encoding::Latin1 => self.encoding.encode(text).unwrap_or(text.as_bytes().into()),
                _ => text.as_bytes().into(),
            };
            self.styled(style, &[&[sign as u8], &shown]);
            if !line.ends_with('\n') {
                self.heading(Style::new(), "\\ No newline at end of file");
            }
        }
    }
}
