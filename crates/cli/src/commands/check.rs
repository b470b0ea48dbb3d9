//! `ptxkit check`

use std::path::Path;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use ptxkit::config::Finder;
use ptxkit::isa::{ScalarType, Target, Version};
use ptxkit::{CheckOptions, Diagnostic, Fragment, codes};
use ptxkit_syntax::{Batches, Threads, count};

use crate::input::Input;
use crate::report::{self, Format, Printer};
use crate::{Status, discover, parallel, terminal};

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
    /// Check statements that have no header or function round them, such as inline assembly
    #[arg(long)]
    fragment: bool,
    /// Give a register of a fragment its type, as in %r1=.u32; implies --fragment; may be repeated
    #[arg(long, value_name = "NAME=TYPE", value_parser = register)]
    register: Vec<(String, ScalarType)>,
    /// Check as if `.version` were this, such as 8.6
    #[arg(long, value_name = "V")]
    ptx_version: Option<Version>,
    /// Check as if `.target` were this, such as sm_90a
    #[arg(long, value_name = "T")]
    target: Option<Target>,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT", alias = "format")]
    output_format: Format,
    #[command(flatten)]
    walk: discover::Options,
}

fn register(text: &str) -> Result<(String, ScalarType), String> {
    let (name, ty) = text.split_once('=').ok_or("expected NAME=TYPE, such as %r1=.u32")?;
    crate::read_register(name, ty)
}

struct Checked {
    rendered: String,
    errors: usize,
    warnings: usize,
    /// The name of the file, if it looks like a fragment.
    fragment_name: Option<String>,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let has_color = terminal::stdout_has_color();
    let finder = Finder::default();
    let options = |input: &Input| -> Result<CheckOptions> {
        let config = finder.config_for(input.path().unwrap_or(Path::new(".")))?;
        let mut options = CheckOptions::default();
        options.ignore = [&config.check.ignore[..], &args.ignore].concat();
        (options.version, options.target, options.parallel) = (args.ptx_version, args.target, true);
        if args.fragment || !args.register.is_empty() {
            options.fragment.insert(Fragment::default()).registers = args.register.clone();
        }
        Ok(options)
    };
    let check = |input: &Input| {
        let source = input.read_for_check()?;
        let find = if args.syntax_only { syntax_errors } else { ptxkit::check_text };
        let diagnostics = find(source.text(), &options(input)?);
        let errors = diagnostics.iter().filter(|finding| finding.is_error()).count();
        let rendered = report::render(input, &source, &diagnostics, args.output_format, has_color);
        let has = |code| diagnostics.iter().any(|finding| finding.code == code);
        let fragment_name =
            (has(codes::HEADER) && has(codes::OUTSIDE_FUNCTION)).then(|| input.name());
        Ok(Checked { rendered, errors, warnings: diagnostics.len() - errors, fragment_name })
    };

    let mut printer = Printer::new(args.output_format);
    let (mut files, mut errors, mut warnings, mut first_fragment) = (0, 0, 0, None);
    let found =
        discover::files(&args.paths, &args.walk, |folder, file| finder.is_excluded(folder, file));
    // A mistake in the settings is reported once, and not for every file.
    found.iter().flatten().try_for_each(|input| options(input).map(drop))?;
    let failures = parallel::for_each_file(found, check, |checked| {
        files += 1;
        errors += checked.errors;
        warnings += checked.warnings;
        first_fragment = first_fragment.take().or(checked.fragment_name);
        printer.print(&checked.rendered)
    })?;
    printer.finish()?;
    if let Some(name) = first_fragment {
        terminal::message(format_args!("note: if {name} is a snippet, check it with `--fragment`"));
    }

    let mut summary = format!(
        "{} checked: {}, {}",
        count(files, "file"),
        count(errors, "error"),
        count(warnings, "warning")
    );
    if failures.files > 0 {
        summary += &format!("; {} could not be checked", count(failures.files, "file"));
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
