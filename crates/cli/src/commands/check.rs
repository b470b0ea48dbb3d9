//! `ptxkit check`

use std::path::Path;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use ptxkit::config::Finder;
use ptxkit::{CheckOptions, Diagnostic, codes};
use ptxkit_syntax::{Batches, Threads, count};

use crate::input::Input;
use crate::report::{self, Format, Printer};
use crate::{Status, many, terminal, walk};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files, folders to walk for `*.ptx`, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<Input>,
    /// Report only syntax errors
    #[arg(long)]
    syntax_only: bool,
    /// Leave out the findings with this code, beside those that ptxkit.toml ignores; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = PossibleValuesParser::new(codes::ALL))]
    ignore: Vec<String>,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT", alias = "format")]
    output_format: Format,
    #[command(flatten)]
    walk: walk::Options,
}

struct Checked {
    rendered: String,
    errors: usize,
    warnings: usize,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let has_color = terminal::stdout_has_color();
    let finder = Finder::default();
    let options = |input: &Input| -> Result<CheckOptions> {
        let config = finder.config_for(input.path().unwrap_or(Path::new(".")))?;
        let mut options = CheckOptions::default();
        options.ignore = [&config.check.ignore[..], &args.ignore].concat();
        options.parallel = true;
        Ok(options)
    };
    let check = |input: &Input| {
        let source = input.read_for_check()?;
        let find = if args.syntax_only { syntax_errors } else { ptxkit::check_text };
        let diagnostics = find(source.text(), &options(input)?);
        let errors = diagnostics.iter().filter(|it| it.is_error()).count();
        let rendered = report::render(input, &source, &diagnostics, args.output_format, has_color);
        Ok(Checked { rendered, errors, warnings: diagnostics.len() - errors })
    };

    let mut printer = Printer::new(args.output_format);
    let (mut files, mut errors, mut warnings) = (0, 0, 0);
    let found =
        walk::files(&args.paths, &args.walk, |folder, file| finder.is_excluded(folder, file));
    // A mistake in the settings is reported once, and not for every file.
    found.iter().flatten().try_for_each(|input| options(input).map(drop))?;
    let failures = many::for_each(found, check, |checked| {
        files += 1;
        errors += checked.errors;
        warnings += checked.warnings;
        printer.print(&checked.rendered)
    })?;
    printer.finish()?;

    let mut summary = format!(
        "{} checked: {}, {}",
        count(files, "file"),
        count(errors, "error"),
        count(warnings, "warning")
    );
    if failures.0 > 0 {
        summary += &format!("; {} could not be checked", count(failures.0, "file"));
    }
    if args.output_format == Format::Full {
        terminal::message(summary);
    }
    Ok(failures.status(errors > 0))
}

fn syntax_errors(text: &str, options: &CheckOptions) -> Vec<Diagnostic> {
    let errors = Batches::new(text, Threads::Pool).syntax_errors().into_iter();
    errors.filter(|error| !options.ignore.iter().any(|code| code == error.code)).collect()
}
