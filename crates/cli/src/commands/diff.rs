//! `ptxkit diff`

mod folders;
mod json;
mod moved;
mod report;

use std::ffi::OsString;

use anyhow::{Result, bail, ensure};
use ptxkit::names::Names;
use ptxkit::refactor::{self, DiffOptions, Difference};
use ptxkit::{Parse, Refusal, Source};
use ptxkit_ast::internal::has_debug_option;
use ptxkit_syntax::count;

use self::folders::Pair;
use super::DataFormat;
use crate::input::{Input, keep_until_exit};
use crate::parallel::Failures;
use crate::reading::{self, FunctionChoice, SourceFolders};
use crate::{Status, discover, refactoring, terminal};

#[derive(clap::Args)]
#[command(override_usage = "ptxkit diff [OPTIONS] <A> <B>
       ptxkit diff [OPTIONS] --git <GIT_ARGUMENTS>...")]
pub(crate) struct Args {
    /// The old file or folder, or `-` for standard input
    #[arg(value_name = "A")]
    before: Input,
    /// The new file or folder, or `-` for standard input
    #[arg(value_name = "B", required_unless_present = "git")]
    after: Option<Input>,
    #[arg(hide = true, requires = "git")]
    rest_from_git: Vec<OsString>,
    #[command(flatten)]
    choice: FunctionChoice,
    /// Take `.f32` and `.b32` as one on registers, moves, loads and stores, and likewise other widths
    #[arg(long)]
    ignore_move_types: bool,
    /// Print only which functions and variables differ, and by how many lines
    #[arg(long, conflicts_with = "format")]
    stat: bool,
    /// How to print the differences
    #[arg(long, alias = "output-format", value_enum, default_value_t)]
    format: DataFormat,
    /// Take the arguments that git gives an external diff, and exit with 0 so that git goes on
    #[arg(long, conflicts_with_all = ["format", "function"])]
    git: bool,
    #[command(flatten)]
    sources: SourceFolders,
    #[command(flatten)]
    walk: discover::Options,
}

/// Two files and what differs between them.
struct Comparison<'a> {
    inputs: &'a [Input; 2],
    /// What the report calls the files.
    titles: &'a [String; 2],
    parses: [&'a Parse; 2],
    differences: Vec<Difference>,
}

/// What a run has found so far.
#[derive(Default)]
struct Tally {
    differences: usize,
    failures: usize,
    /// The pairs of files that have the function of `--function`.
    compared: usize,
    json: Vec<String>,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let mut tally = Tally::default();
    if args.git {
        return run_for_git(&args, &mut tally).map(|()| Status::Fine);
    }
    let inputs = [args.before.clone(), args.after.clone().expect("clap asks for it")];
    ensure!(
        inputs.iter().any(|own| own.path().is_some()),
        "only one of the two can be standard input"
    );
    let pairs = folders::pairs(inputs, &args.walk)?;
    for pair in &pairs {
        match pair {
            Pair::Both(inputs) => {
                let titles = inputs.each_ref().map(Input::name);
                match compare(inputs, &titles, &args, pairs.len() == 1, &mut tally) {
                    Err(error) if pairs.len() > 1 && !crate::is_closed_pipe(&error) => {
                        terminal::error(&error);
                        tally.failures += 1;
                    }
                    other => other?,
                }
            }
            Pair::Only(..) if args.choice.function.is_some() => {}
            Pair::Only(side, file) => {
                tally.differences += 1;
                match args.format {
                    DataFormat::Json => tally.json.push(json::lone_file(*side, file)),
                    DataFormat::Text => terminal::print(format!(
                        "only in the {} folder: {}\n",
                        ["old", "new"][*side],
                        file.name()
                    ))?,
                }
            }
        }
    }
    match (&args.choice.function, tally.failures, tally.differences) {
        (Some(name), 0, _) if tally.compared == 0 => bail!("no two files have a function `{name}`"),
        (_, 1.., 0) => {}
        _ if args.format == DataFormat::Json => {
            terminal::print(format!("[{}]\n", tally.json.join(",")))?
        }
        (.., 0) => terminal::message("no differences"),
        (.., differences) => terminal::message(count(differences, "difference")),
    }
    Ok(Failures { files: tally.failures }.status(tally.differences > 0))
}

/// git passes `PATH OLD-FILE OLD-HASH OLD-MODE NEW-FILE NEW-HASH NEW-MODE`, two more for a new name,
/// or only the path of an unmerged file.
fn run_for_git(args: &Args, tally: &mut Tally) -> Result<()> {
    let path = args.before.name();
    let (old, new, new_path) = match (&args.after, &args.rest_from_git[..]) {
        (None, _) => return terminal::print(format!("{path} is unmerged\n")),
        (Some(old), [_, _, new, _, _]) => (old, new, path.clone()),
        (Some(old), [_, _, new, _, _, name, _]) => (old, new, Input::from(name.clone()).name()),
        _ => bail!("`--git` takes the 7 or 9 arguments that git gives an external diff"),
    };
    let inputs = [old.clone(), Input::from(new.clone())];
    // That is git's name for no file, on every system.
    if let Some(side) = inputs.iter().position(|own| own.name() == "/dev/null") {
        return terminal::print(format!("{path} is {}\n", ["new", "deleted"][side]));
    }
    let outcome =
        compare(&inputs, &[format!("a/{path}"), format!("b/{new_path}")], args, true, tally);
    match outcome {
        Err(error) if !crate::is_closed_pipe(&error) => terminal::error(&error),
        other => other?,
    }
    match (tally.compared, tally.differences) {
        (0, _) => terminal::print(format!(
            "{path} cannot be compared; `git diff --no-ext-diff` shows its text\n"
        )),
        (_, 0) => terminal::print(format!("{path}: no differences in meaning\n")),
        _ => Ok(()),
    }
}

fn compare(
    inputs: &[Input; 2],
    titles: &[String; 2],
    args: &Args,
    is_only_pair: bool,
    tally: &mut Tally,
) -> Result<()> {
    let parse = |source: Source| ptxkit::parse_parallel(source);
    let (before, after) = (inputs[0].read()?, inputs[1].read()?);
    let (before, after) = rayon::join(|| parse(before), || parse(after));
    if is_only_pair {
        keep_until_exit(before.clone());
        keep_until_exit(after.clone());
    }
    let (parses, mut options) = ([&before, &after], DiffOptions::default());
    options.ignore_move_types = args.ignore_move_types;
    let differences = match refactor::diff_with(&before, &after, &options) {
        Ok(differences) => differences,
        Err(why) => {
            refactoring::refuse(&why, inputs, parses.map(Parse::source));
            tally.failures += 1;
            return Ok(());
        }
    };
    let mut comparison = Comparison { inputs, titles, parses, differences };
    if args.choice.function.is_some() && !comparison.narrow(&args.choice, is_only_pair)? {
        return Ok(());
    }
    tally.compared += 1;
    tally.differences += comparison.differences.len();
    match args.format {
        DataFormat::Json => tally.json.extend(json::differences(&comparison)?),
        DataFormat::Text if comparison.differences.is_empty() => {}
        DataFormat::Text if args.stat => {
            terminal::print(report::headings(&comparison, !is_only_pair || args.git))?
        }
        DataFormat::Text => {
            let gap = if tally.differences > comparison.differences.len() { "\n" } else { "" };
            terminal::print(gap.to_owned() + &report::full(&comparison, &args.sources))?;
        }
    }
    if has_debug_option(&before) != has_debug_option(&after) {
        let name = &titles[usize::from(has_debug_option(&after))];
        terminal::message(format_args!(
            "note: only {name} has the target option `debug`, under which ptxas does not optimise"
        ));
    }
    Ok(())
}

impl Comparison<'_> {
    fn names(&self) -> [Names; 2] {
        rayon::join(|| Names::new(self.parses[0]), || Names::new(self.parses[1])).into()
    }

    /// Keeps the differences of the chosen function. Returns whether either file has it.
    fn narrow(&mut self, choice: &FunctionChoice, must_have_it: bool) -> Result<bool> {
        let (mut places, mut unknown) = ([Vec::new(), Vec::new()], Vec::new());
        for ((names, input), own) in self.names().iter().zip(self.inputs).zip(&mut places) {
            match choice.find(names) {
                Ok(found) => own.extend(found.iter().map(|function| function.declaration().name)),
                Err(why) if why.reason == Refusal::UNKNOWN_NAME => {
                    unknown.push(reading::explain(input, &why))
                }
                Err(why) => return Err(reading::explain(input, &why)),
            }
        }
        if unknown.len() == 2 {
            return unknown.pop().filter(|_| must_have_it).map_or(Ok(false), Err);
        }
        self.differences.retain(|own| {
            let mut sides = [own.before, own.after].into_iter().zip(&places);
            sides.any(|(item, names)| {
                names.iter().any(|&name| item.is_some_and(|item| item.contains_range(name)))
            })
        });
        Ok(true)
    }
}
