//! `ptxkit diff`

use std::fmt::Write;

use anyhow::{Result, ensure};
use clap::builder::styling::{AnsiColor, Style};
use ptxkit::refactor::{self, DiffLine, Difference, Hunk};
use ptxkit::{Parse, TextRange};
use ptxkit_syntax::count;
use serde::Serialize;

use super::DataFormat;
use crate::excerpt::one_line;
use crate::input::{Input, keep_until_exit};
use crate::report::Place;
use crate::{Status, refactoring, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The old file, or `-` for standard input
    #[arg(value_name = "A")]
    before: Input,
    /// The new file, or `-` for standard input
    #[arg(value_name = "B")]
    after: Input,
    /// Print only which functions and variables differ, and by how many lines
    #[arg(long, conflicts_with = "format")]
    stat: bool,
    /// How to print the differences
    #[arg(long, alias = "output-format", value_enum, default_value_t)]
    format: DataFormat,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let has_file = args.before.path().or(args.after.path()).is_some();
    ensure!(has_file, "only one of the two can be standard input");
    let (before, after) = (args.before.read()?, args.after.read()?);
    let parse = |source| keep_until_exit(ptxkit::parse_parallel(source));
    let (before, after) = rayon::join(|| parse(before), || parse(after));
    let parses = [before, after];
    let differences = match refactor::diff(before, after) {
        Ok(differences) => differences,
        Err(why) => {
            return Ok(refactoring::refuse(
                &why,
                &[args.before, args.after],
                parses.map(Parse::source),
            ));
        }
    };

    let status = if differences.is_empty() { Status::Fine } else { Status::Findings };
    if args.format == DataFormat::Json {
        let all: Vec<_> = differences.iter().map(|one| JsonDifference::new(one, parses)).collect();
        terminal::print(serde_json::to_string(&all)? + "\n")?;
    } else if differences.is_empty() {
        terminal::message("no differences");
    } else {
        let has_color = terminal::stdout_has_color();
        let mut report = Report { out: String::new(), parses, has_color };
        let names = [args.before.name(), args.after.name()];
        if !args.stat {
            report.line(Style::new().bold(), &format!("--- {}\n+++ {}", names[0], names[1]));
        }
        differences.iter().for_each(|difference| report.difference(difference, &names, args.stat));
        terminal::print(report.out)?;
        terminal::message(count(differences.len(), "difference"));
    }
    if is_debug(before) != is_debug(after) {
        let name = if is_debug(before) { &args.before } else { &args.after }.name();
        terminal::message(format_args!(
            "note: only {name} has the target option `debug`, under which ptxas does not optimise"
        ));
    }
    Ok(status)
}

fn is_debug(parse: &Parse) -> bool {
    let targets = parse.tree().modules().flat_map(|module| module.target_directives());
    targets.flat_map(|target| target.words()).any(|word| word.text() == "debug")
}

struct Report<'a> {
    out: String,
    parses: [&'a Parse; 2],
    has_color: bool,
}

impl Report<'_> {
    fn line(&mut self, style: Style, text: &str) {
        let style = if self.has_color { style } else { Style::new() };
        _ = writeln!(self.out, "{style}{text}{style:#}");
    }

    fn difference(&mut self, difference: &Difference, names: &[String; 2], is_brief: bool) {
        let Difference { kind, name, before, after, hunks, .. } = difference;
        let only_in = |side: usize, range: &TextRange| {
            format!("only in {}:{}", names[side], self.parses[side].line_col(range.start()).line)
        };
        let extent = match (before, after) {
            (Some(range), None) => only_in(0, range),
            (None, Some(range)) => only_in(1, range),
            _ => {
                let removed: usize = hunks.iter().map(|hunk| hunk.removed.len()).sum();
                let added: usize = hunks.iter().map(|hunk| hunk.added.len()).sum();
                format!("-{removed} +{added}")
            }
        };
        let title = format!("{kind} {name}");
        if is_brief {
            return self.line(Style::new(), &format!("{}: {extent}", title.trim_end()));
        }
        self.line(AnsiColor::Cyan.on_default(), &format!("\n{}: {extent}", title.trim_end()));
        for (index, hunk) in hunks.iter().enumerate() {
            if index > 0 {
                self.line(Style::new().dimmed(), "   ...");
            }
            self.hunk(hunk);
        }
    }

    fn hunk(&mut self, hunk: &Hunk) {
        const MAX_LEN: usize = 400;
        let sides = [(&hunk.removed, '-', AnsiColor::Red), (&hunk.added, '+', AnsiColor::Green)];
        let text = |side: usize, line: &DiffLine| one_line(&self.parses[side].text()[line.range]);
        // Of two long initialisers, what counts is where they part.
        let shared = match (&hunk.removed[..], &hunk.added[..]) {
            ([old], [new]) => {
                text(0, old).bytes().zip(text(1, new).bytes()).take_while(|(a, b)| a == b).count()
            }
            _ => 0,
        };
        for (side, (lines, sign, color)) in sides.into_iter().enumerate() {
            let parse = self.parses[side];
            for line in lines {
                let mut text = one_line(&parse.text()[line.range]);
                if text.len() > MAX_LEN {
                    text = elide(&text, shared, MAX_LEN / 4);
                } else if self.has_color {
                    text = highlight(parse.text(), line, color.on_default());
                }
                let number = parse.line_col(line.range.start()).line;
                self.line(color.on_default(), &format!("{sign}{number:>5}  {text}"));
            }
        }
    }
}

/// The start of `text`, and what is round the byte at `focus`.
fn elide(text: &str, focus: usize, width: usize) -> String {
    let cut = |at: usize| text.floor_char_boundary(at);
    let (start, end) =
        (cut(focus.saturating_sub(width / 2).max(width)), cut(focus.max(width) + width));
    let gap = |is_cut: bool| if is_cut { " ... " } else { "" };
    [&text[..cut(width)], gap(start > cut(width)), &text[start..end], gap(end < text.len())]
        .concat()
}

/// The line with the names that really differ in reverse video.
fn highlight(text: &str, line: &DiffLine, plain: Style) -> String {
    let (mut out, mut copied, marked) = (String::new(), line.range.start(), plain.invert());
    for &name in &line.names {
        if name.start() >= copied {
            out += &one_line(&text[TextRange::new(copied, name.start())]);
            _ = write!(out, "{marked}{}{marked:#}{plain}", &text[name]);
            copied = name.end();
        }
    }
    out + &one_line(&text[TextRange::new(copied, line.range.end())])
}

#[derive(Serialize)]
struct JsonDifference<'a> {
    kind: String,
    name: &'a str,
    before: Option<Place>,
    after: Option<Place>,
    hunks: Vec<JsonHunk<'a>>,
}

#[derive(Serialize)]
struct JsonHunk<'a> {
    removed: Vec<JsonLine<'a>>,
    added: Vec<JsonLine<'a>>,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    place: Place,
    text: &'a str,
}

impl<'a> JsonDifference<'a> {
    fn new(difference: &'a Difference, [before, after]: [&'a Parse; 2]) -> Self {
        let place = |parse: &Parse, range| Place::new(parse.source(), parse.line_index(), range);
        let lines = |parse: &'a Parse, lines: &[DiffLine]| {
            let json = |range| JsonLine { place: place(parse, range), text: &parse.text()[range] };
            lines.iter().map(|line| json(line.range)).collect()
        };
        let hunk = |hunk: &Hunk| JsonHunk {
            removed: lines(before, &hunk.removed),
            added: lines(after, &hunk.added),
        };
        JsonDifference {
            kind: difference.kind.to_string(),
            name: &difference.name,
            before: difference.before.map(|range| place(before, range)),
            after: difference.after.map(|range| place(after, range)),
            hunks: difference.hunks.iter().map(hunk).collect(),
        }
    }
}
