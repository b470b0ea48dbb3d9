//! `ptxkit check`

use anyhow::Result;
use ptxkit::Diagnostic;
use ptxkit::config::Finder;

use crate::input::Input;
use crate::report::{self, Format, Printer};
use crate::terminal::{self, count};
use crate::{Status, many, walk};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files, folders to walk for `*.ptx`, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<Input>,
    /// Report only syntax errors
    #[arg(long)]
    syntax_only: bool,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    output_format: Format,
}

struct Checked {
    rendered: String,
    errors: usize,
    warnings: usize,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let has_color = terminal::stdout_has_color();
    let check = |input: &Input| {
        let source = input.read()?;
        let diagnostics = syntax_errors(source.text());
        let errors = diagnostics.iter().filter(|it| it.is_error()).count();
        let rendered = report::render(input, &source, &diagnostics, args.output_format, has_color);
        Ok(Checked { rendered, errors, warnings: diagnostics.len() - errors })
    };

    let mut printer = Printer::new(args.output_format);
    let (mut files, mut errors, mut warnings) = (0, 0, 0);
    let finder = Finder::default();
    let found = walk::files(&args.paths, |folder, file| finder.is_excluded(folder, file));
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

fn syntax_errors(text: &str) -> Vec<Diagnostic> {
    ptxkit::syntax::batches(text).flatten().flat_map(|item| item.errors().to_vec()).collect()
}
