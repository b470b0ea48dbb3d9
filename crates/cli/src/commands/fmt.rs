//! `ptxkit fmt`

use std::path::Path;

use anyhow::{Result, anyhow};
use clap::value_parser;
use ptxkit::config::{Excludes, Finder};
use ptxkit::fmt::{self, IndentStyle, LineEnding, Options};
use ptxkit_syntax::count;

use crate::input::Input;
use crate::output::Output;
use crate::report::{self, Format};
use crate::{Status, discover, parallel, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files to rewrite, folders to walk for `*.ptx`, or `-` to read standard input and print
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<Input>,
    /// Write nothing; list the files that would change, and exit with 1 if there are any
    #[arg(long)]
    check: bool,
    /// Write nothing; print the changes as a patch, and exit with 1 if there are any
    #[arg(long)]
    diff: bool,
    /// Leave out what matches this `.gitignore` pattern when walking a folder; may be repeated
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<String>,
    #[command(flatten)]
    walk: discover::Options,
    #[command(flatten)]
    style: Style,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Style (each overrides the nearest ptxkit.toml)")]
struct Style {
    /// The columns of one level of indentation [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(Options::INDENT_WIDTHS))]
    indent_width: Option<u8>,
    /// Indent with `space` or `tab` [default: space]
    #[arg(long, value_name = "STYLE")]
    indent_style: Option<IndentStyle>,
    /// Wrap statements that pass this many columns [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(Options::LINE_WIDTHS))]
    line_width: Option<u16>,
    /// The columns before the first operand; 0 gives one space [default: 24]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(Options::OPERAND_COLUMNS))]
    operand_column: Option<u8>,
    /// End lines with `lf` or `crlf`, or with `auto` as the file does [default: auto]
    #[arg(long, value_name = "ENDING")]
    line_ending: Option<LineEnding>,
    /// Begin the comments after the statements of a paragraph in one column [default: false]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    align_comments: Option<bool>,
}

impl Style {
    fn over(&self, mut options: Options) -> Options {
        options.indent_width = self.indent_width.unwrap_or(options.indent_width);
        options.indent_style = self.indent_style.unwrap_or(options.indent_style);
        options.line_width = self.line_width.unwrap_or(options.line_width);
        options.operand_column = self.operand_column.unwrap_or(options.operand_column);
        options.line_ending = self.line_ending.unwrap_or(options.line_ending);
        options.align_comments = self.align_comments.unwrap_or(options.align_comments);
        options
    }
}

enum Outcome {
    Done {
        differs: bool,
        output: Output,
    },
    /// The file's errors, rendered.
    Refused(String),
}

pub(super) fn run(args: Args) -> Result<Status> {
    let excludes = Excludes::new(Path::new("."), &args.exclude);
    let excludes = excludes.map_err(|error| anyhow!("--exclude: {}", error.message))?;
    let finder = Finder::default();
    let is_excluded =
        |folder: &Path, file: &Path| excludes.contains(file) || finder.is_excluded(folder, file);
    let mut files = discover::files(&args.paths, &args.walk, false, is_excluded);
    for input in
        files.extract_if(.., |file| file.as_ref().is_ok_and(|it| it.host().is_some())).flatten()
    {
        terminal::message(format_args!(
            "note: {} is left alone: `fmt` does not format inline PTX",
            input.name()
        ));
    }
    let options = |input: &Input| -> Result<Options> {
        let config = finder.config_for(input.path().unwrap_or(Path::new(".")))?;
        Ok(args.style.over(config.fmt.clone()))
    };
    // A mistake in the settings is reported once, and before any file has been rewritten.
    files.iter().flatten().try_for_each(|input| options(input).map(drop))?;

    let (mut changed, mut unchanged, mut refused) = (0, 0, 0);
    let work = |input: &Input| format(input, &options(input)?, &args);
    let mut failures = parallel::for_each_file(files, work, |outcome| match outcome {
        Outcome::Done { differs, output } => {
            *(if differs { &mut changed } else { &mut unchanged }) += 1;
            output.print()
        }
        Outcome::Refused(errors) => {
            refused += 1;
            terminal::message(errors.trim_end());
            Ok(())
        }
    })?;

    failures.files += refused;
    let is_dry = args.check || args.diff;
    let is_filter = !is_dry && args.paths.iter().all(|input| input.path().is_none());
    if !is_filter {
        let verb = if is_dry { "would be reformatted" } else { "reformatted" };
        let mut summary =
            format!("{} {verb}, {unchanged} already formatted", count(changed, "file"));
        if failures.files > 0 {
            summary += &format!(", {} could not be formatted", failures.files);
        }
        terminal::message(summary);
    }
    Ok(failures.status(is_dry && changed > 0))
}

fn format(input: &Input, options: &Options, args: &Args) -> Result<Outcome> {
    let source = input.read()?;
    let refused = |error: fmt::Error| {
        let errors = report::render(input, &source, error.diagnostics(), Format::Full, true);
        Ok(Outcome::Refused(errors))
    };
    if args.check && !args.diff {
        return fmt::is_formatted_parallel(source.text(), options).map_or_else(refused, |same| {
            let line = Output::Line(format!("would reformat {}", input.name()));
            Ok(Outcome::Done { differs: !same, output: if same { Output::Nothing } else { line } })
        });
    }
    let formatted = match fmt::format_parallel(source.text(), options) {
        Ok(formatted) => formatted,
        Err(error) => return refused(error),
    };
    let differs = formatted != source.text();
    let output = match args.diff {
        true if differs => Output::Patch { input: input.clone(), source, text: formatted },
        true => Output::Nothing,
        false => Output::replace(input, source, formatted)?,
    };
    Ok(Outcome::Done { differs, output })
}
