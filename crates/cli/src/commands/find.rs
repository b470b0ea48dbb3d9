//! `ptxkit find`

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use clap::builder::styling::AnsiColor;
use ptxkit::inline::HostFile;
use ptxkit::refactor::{self, Match, Pattern};
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Source, TextRange};
use ptxkit_syntax::count;
use serde::Serialize;

use super::DataFormat;
use crate::input::{Input, keep_until_exit};
use crate::report::{self, Format, Place, Printer};
use crate::{Status, discover, excerpt, parallel, terminal};

pub(super) const PATTERNS: &str = "\
In a pattern:
  ?name       an operand or a part of one, as in [?base+?offset]; a guard, as in @?p; or the opcode
  .?name      one modifier
  .shared::*  that modifier, with any qualifier such as ::cta, or none
  .*          any other modifiers
  ...         any other operands
A name that appears twice matches the same text twice; ?_ matches anything each time.
Several instructions match within a basic block, joined by the wildcards that they share.";

#[derive(clap::Args)]
#[command(after_help = PATTERNS)]
pub(crate) struct Args {
    /// Instructions with wildcards, such as 'ld.global.* ?d, [?base+?offset];'
    pattern: String,
    /// PTX files, files with inline PTX, folders to walk, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<Input>,
    /// Print only how many instructions match in each file that has any
    #[arg(short, long, conflicts_with = "format")]
    count: bool,
    /// How to print the matches
    #[arg(long, alias = "output-format", value_enum, default_value_t)]
    format: DataFormat,
    #[command(flatten)]
    walk: discover::Options,
    #[command(flatten)]
    hosts: discover::Inline,
}

#[derive(Serialize)]
struct JsonMatch<'a> {
    path: &'a str,
    #[serde(flatten)]
    place: Place,
    text: &'a str,
    bindings: BTreeMap<&'a str, &'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<JsonInstruction<'a>>,
}

#[derive(Serialize)]
struct JsonInstruction<'a> {
    #[serde(flatten)]
    place: Place,
    text: &'a str,
}

struct Searched {
    name: String,
    rendered: String,
    errors: usize,
    passed_over: Option<String>,
}

/// As with grep, the exit code is 1 when nothing matches.
pub(super) fn run(args: Args) -> Result<Status> {
    let pattern = Pattern::new(&args.pattern)?;
    let has_color = terminal::stdout_has_color();
    let files = discover::files(&args.paths, &args.walk, args.hosts.inline, |_, _| false);
    let is_only_file = files.len() == 1;
    let render = |input: &Input, source: &Source, matches: &[Match]| match args.format {
        _ if matches.is_empty() => Ok(String::new()),
        _ if args.count => Ok(format!("{}:{}\n", input.name(), matches.len())),
        DataFormat::Text => Ok(lines(&input.name(), source.text(), matches, has_color)),
        DataFormat::Json => json(&report::json_path(input), source, matches),
    };
    let search = |input: &Input| {
        let name = input.name();
        if let Some(host) = input.host() {
            let source = input.read_for_check()?;
            let file = HostFile::new(source.text(), host);
            let rendered = render(input, &source, &file.find(&pattern))?;
            return Ok(Searched { name, rendered, errors: 0, passed_over: file.hidden() });
        }
        let parse = ptxkit::parse_parallel(input.read()?);
        let rendered = render(input, parse.source(), &refactor::find(&parse, &pattern))?;
        let (errors, passed_over) = (parse.errors().len(), pattern.passed_over(&parse));
        if is_only_file {
            keep_until_exit(parse);
        }
        Ok(Searched { name, rendered, errors, passed_over })
    };

    let is_json = args.format == DataFormat::Json;
    let mut printer = Printer::new(if is_json { Format::Json } else { Format::Concise });
    let (mut has_match, mut notes) = (false, Vec::new());
    let failures = parallel::for_each_file(files, search, |searched| {
        let Searched { name, rendered, errors, passed_over } = searched;
        notes.extend(passed_over.map(|note| format!("{name}: {note}")));
        if errors > 0 {
            let errors = count(errors, "syntax error");
            terminal::message(format_args!("warning: {name} has {errors}, which may hide matches"));
        }
        has_match |= !rendered.is_empty();
        printer.print(&rendered)
    })?;
    printer.finish()?;
    if let Some((first, others)) = notes.split_first() {
        let more = match others.len() {
            0 => String::new(),
            files => format!(" (likewise in {})", count(files, "other file")),
        };
        terminal::message(format_args!("note: {first}{more}"));
    } else if !has_match && failures.files == 0 {
        if let Some(cause) = pattern.unknown_word() {
            terminal::message(cause);
        } else if pattern.lists_all_modifiers() {
            terminal::message("no instruction matches; `.*` in a pattern allows further modifiers");
        }
    }
    Ok(failures.status(!has_match))
}

fn lines(name: &str, text: &str, matches: &[Match], has_color: bool) -> String {
    let [path, number] = [AnsiColor::Magenta, AnsiColor::Green]
        .map(|color| if has_color { color.on_default() } else { Default::default() });
    let (mut out, index) = (String::new(), LineIndex::new(text));
    for found in matches {
        let place = index.line_col(found.range.start(), Unit::Char);
        let (line, column) = (place.line, place.column);
        let each = found
            .earlier
            .iter()
            .chain([&found.range])
            .map(|&range| excerpt::one_line(&text[range]));
        let text = each.collect::<Vec<_>>().join(" ");
        _ = writeln!(out, "{path}{name}{path:#}:{number}{line}{number:#}:{column}: {text}");
    }
    out
}

fn json(path: &str, source: &Source, matches: &[Match]) -> Result<String> {
    let (text, index) = (source.text(), LineIndex::new(source.text()));
    let instruction = |&range: &TextRange| JsonInstruction {
        place: Place::new(source, &index, range),
        text: &text[range],
    };
    let elements = matches.iter().map(|found| {
        let bindings = found.bindings.iter().map(|(name, range)| (&name[..], &text[*range]));
        serde_json::to_string(&JsonMatch {
            path,
            place: Place::new(source, &index, found.range),
            text: &text[found.range],
            bindings: bindings.collect(),
            earlier: found.earlier.iter().map(instruction).collect(),
        })
    });
    Ok(elements.collect::<Result<Vec<_>, _>>()?.join(",\n"))
}
