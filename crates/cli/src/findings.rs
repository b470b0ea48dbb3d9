//! What `check` and `lint` share: their flags, fixing, and the report on many files.

use std::path::Path;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use ptxkit::config::{Config, Finder};
use ptxkit::inline::{HostFile, Statement};
use ptxkit::isa::{ScalarType, Target, Version};
use ptxkit::{CheckOptions, Diagnostic, Fragment, codes};
use ptxkit_syntax::count;

use crate::input::Input;
use crate::output::Output;
use crate::report::{self, Format, Printer};
use crate::{Status, discover, parallel, terminal};

#[derive(clap::Args)]
pub(crate) struct Flags {
    /// PTX files, files with inline PTX, folders to walk, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<Input>,
    /// Leave out the findings with this code, beside those that ptxkit.toml ignores; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = PossibleValuesParser::new(codes::ALL))]
    ignore: Vec<String>,
    /// Apply the safe fixes until none is left, and report what remains
    #[arg(long)]
    fix: bool,
    /// Print those fixes as a patch instead, and write nothing
    #[arg(long, conflicts_with = "output_format")]
    diff: bool,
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

#[derive(Default)]
struct Counts {
    errors: usize,
    warnings: usize,
    fixed: usize,
    fixable: usize,
    statements: usize,
    unjudged: usize,
}

struct Checked {
    output: Output,
    rendered: String,
    counts: Counts,
    /// The name of the file, if it looks like a fragment.
    fragment_name: Option<String>,
}

/// What a command looks for findings in.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Ptx(&'a str),
    Host(&'a HostFile),
}

impl Flags {
    /// Reports what `find` gives for each file, under its settings and these flags.
    pub(crate) fn run(
        &self,
        takes_hosts: bool,
        find: impl Fn(Subject<'_>, &Config, CheckOptions) -> Vec<Diagnostic> + Sync,
    ) -> Result<Status> {
        let (finder, has_color) = (Finder::default(), terminal::stdout_has_color());
        let config = |input: &Input| finder.config_for(input.path().unwrap_or(Path::new(".")));
        let found = discover::files(&self.paths, &self.walk, takes_hosts, |folder, file| {
            finder.is_excluded(folder, file)
        });
        // A mistake in the settings is reported once, and before any file has been rewritten.
        found.iter().flatten().try_for_each(|input| config(input).map(drop))?;
        let check = |input: &Input| {
            let config = config(input)?;
            self.check(input, has_color, |subject| {
                find(subject, &config, self.check_options(&config))
            })
        };

        let mut printer = Printer::new(self.output_format);
        let (mut files, mut all, mut first_fragment, mut is_filter) =
            (0, Counts::default(), None, false);
        let failures = parallel::for_each_file(
            found,
            check,
            |Checked { output, rendered, counts, fragment_name }| {
                files += 1;
                all.errors += counts.errors;
                all.warnings += counts.warnings;
                all.fixed += counts.fixed;
                all.fixable += counts.fixable;
                all.statements += counts.statements;
                all.unjudged += counts.unjudged;
                first_fragment = first_fragment.take().or(fragment_name);
                // Standard output has the text, so the findings go beside it.
                if matches!(output, Output::Text(_)) {
                    is_filter = true;
                    rendered.lines().for_each(terminal::message);
                    return output.print();
                }
                output.print()?;
                printer.print(&rendered)
            },
        )?;
        if !is_filter {
            printer.finish()?;
        }
        if let Some(name) = first_fragment {
            terminal::message(format_args!(
                "note: if {name} is a snippet, check it with `--fragment`"
            ));
        }
        if self.output_format == Format::Full {
            terminal::message(self.summary(files, &all, failures.files));
        }
        Ok(failures.status(all.errors > 0 || self.diff && all.fixed > 0))
    }

    fn check_options(&self, config: &Config) -> CheckOptions {
        let mut options = CheckOptions::default();
        options.ignore = [&config.check.ignore[..], &self.ignore].concat();
        (options.version, options.target, options.parallel) = (self.ptx_version, self.target, true);
        if self.fragment || !self.register.is_empty() {
            options.fragment.insert(Fragment::default()).registers = self.register.clone();
        }
        options
    }

    fn check(
        &self,
        input: &Input,
        has_color: bool,
        find: impl Fn(Subject<'_>) -> Vec<Diagnostic>,
    ) -> Result<Checked> {
        let mut source = input.read_for_check()?;
        let (mut output, mut counts) = (Output::Nothing, Counts::default());
        let mut find = |text: &str| {
            let Some(host) = input.host() else { return find(Subject::Ptx(text)) };
            let file = HostFile::new(text, host);
            counts.statements = file.statements().len();
            counts.unjudged = file.statements().iter().filter_map(Statement::obstacle).count();
            find(Subject::Host(&file))
        };
        let findings = if self.fix || self.diff {
            let fixed = ptxkit::fix(source.text(), find);
            let new = source.with_text(fixed.text.clone());
            let old = std::mem::replace(&mut source, new);
            output = match self.diff {
                true => Output::Edits { input: input.clone(), source: old, edits: fixed.edits },
                false => Output::replace(input, old, fixed.text)?,
            };
            counts.fixed = fixed.count;
            fixed.remaining
        } else {
            find(source.text())
        };
        counts.errors = findings.iter().filter(|finding| finding.is_error()).count();
        counts.warnings = findings.len() - counts.errors;
        counts.fixable = findings.iter().flat_map(|it| &it.fix).filter(|fix| fix.is_safe).count();
        let shown = if self.diff { &[] } else { &findings[..] };
        let rendered = report::render(input, &source, shown, self.output_format, has_color);
        let has = |code| findings.iter().any(|finding| finding.code == code);
        let fragment_name =
            (has(codes::HEADER) && has(codes::OUTSIDE_FUNCTION)).then(|| input.name());
        Ok(Checked { output, rendered, counts, fragment_name })
    }

    fn summary(&self, files: usize, all: &Counts, failed: usize) -> String {
        let found = format!("{}, {}", count(all.errors, "error"), count(all.warnings, "warning"));
        let mut summary = format!("{} checked: ", count(files, "file"));
        summary += &match (self.diff, self.fix, all.fixable) {
            (true, ..) => format!("{} would be fixed, which leaves {found}", all.fixed),
            (_, true, _) => format!("{} fixed, which leaves {found}", all.fixed),
            (.., 0) => found,
            (.., fixable) => format!("{found}; `--fix` fixes {fixable}"),
        };
        if all.statements > 0 {
            summary += &format!("; {}", count(all.statements, "inline statement"));
        }
        if all.unjudged > 0 {
            summary += &format!(", of which {} could not be judged", all.unjudged);
        }
        if failed > 0 {
            summary += &format!("; {} could not be checked", count(failed, "file"));
        }
        summary
    }
}
