//! `ptxkit reduce`

mod passes;
mod test;
mod unwritten;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use ptxkit::view::{Instruction, NameRef};
use ptxkit::{Diagnostic, Parse};
use ptxkit_syntax::count;
use rayon::prelude::*;

use self::passes::{PASSES, Pass, Step};
use self::test::Test;
use self::unwritten::Unwritten;
use crate::input::Input;
use crate::{Status, refactoring, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input; it is never changed
    file: Input,
    /// Gets the path of a candidate as its last argument, and exits with 0 if that still shows the problem
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Write the result to this file, and each smaller candidate on the way
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give up a try after so many seconds [default: ten times the run on the input, and at least 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a time in seconds, such as 30 or 0.5")
}

pub(super) fn run(args: Args) -> Result<Status> {
    let output = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let [input_path, output_path] = [args.file.path(), output].map(|it| fs::canonicalize(it?).ok());
    ensure!(
        input_path.is_none() || input_path != output_path,
        "`--output` names the input, which `reduce` never changes"
    );
    let input = args.file.parse()?;
    let test = Test::new(args.command, &args.file, input.source(), args.timeout)?;
    // A pipe or a device cannot be written twice.
    let file = output.filter(|path| path.is_file() || !path.exists());
    let save = |parse: &Parse| {
        file.map_or(Ok(()), |path| refactoring::deliver(parse.source(), Some(path)))
    };
    save(input)?;

    let mut reducer = Reducer {
        must_be_sound: is_sound(input),
        unwritten: Unwritten::of(input),
        best: input.clone(),
        test: &test,
        progress: ProgressBar::new_spinner(),
    };
    loop {
        let before = size(&reducer.best);
        PASSES.iter().try_for_each(|pass| reducer.run(pass, &save))?;
        if size(&reducer.best) == before || test.is_interrupted() {
            break;
        }
    }
    reducer.progress.finish_and_clear();
    if file.is_none() {
        refactoring::deliver(reducer.best.source(), output)?;
    }
    let (before, after) = (size(input), size(&reducer.best));
    terminal::message(format_args!(
        "{}: {}from {} and {} bytes to {} and {}, in {}",
        args.file.name(),
        if test.is_interrupted() { "interrupted; so far " } else { "" },
        count(before.instructions, "instruction"),
        before.bytes,
        after.instructions,
        after.bytes,
        test.tally(),
    ));
    Ok(if test.is_interrupted() { Status::Failed } else { Status::Fine })
}

/// Each candidate is smaller than the last, so the search ends.
#[derive(PartialEq, PartialOrd)]
struct Size {
    instructions: usize,
    names: usize,
    visible: usize,
    lines: usize,
    bytes: usize,
}

fn size(parse: &Parse) -> Size {
    Size {
        instructions: parse.view().descendants::<Instruction>().count(),
        names: parse.view().descendants::<NameRef>().count(),
        visible: parse.text().split_whitespace().map(str::len).sum(),
        lines: parse.text().lines().count(),
        bytes: parse.text().len(),
    }
}

fn is_sound(parse: &Parse) -> bool {
    !ptxkit::check(parse, &Default::default()).iter().any(Diagnostic::is_error)
}

struct Reducer<'r> {
    must_be_sound: bool,
    /// Those of the input.
    unwritten: Unwritten,
    best: Parse,
    test: &'r Test,
    progress: ProgressBar,
}

impl Reducer<'_> {
    /// Tries all steps of a pass at once, then each half of them, and so on down to single ones.
    fn run(&mut self, pass: &Pass, save: &impl Fn(&Parse) -> Result<()>) -> Result<()> {
        let mut steps = (pass.steps)(&self.best);
        let (mut len, mut start) = (steps.len(), 0);
        while len > 0 && !self.test.is_interrupted() {
            let instructions = count(size(&self.best).instructions, "instruction");
            self.progress.set_message(format!(
                "{instructions} after {}; trying {}",
                self.test.tally(),
                pass.name
            ));
            let chunks: Vec<_> = steps[start.min(steps.len())..]
                .chunks(len)
                .take(rayon::current_num_threads())
                .collect();
            // The first that works wins, so the result is the same for any number of threads.
            let attempt =
                |(index, chunk): (usize, &&[Step])| Some((index, self.attempt(chunk).transpose()?));
            match chunks.par_iter().enumerate().find_map_first(attempt) {
                Some((index, smaller)) => {
                    self.best = smaller?;
                    save(&self.best)?;
                    (start, steps) = (start + index * len, (pass.steps)(&self.best));
                }
                None => start += chunks.len() * len,
            }
            if start >= steps.len() {
                (len, start) = (len.min(steps.len()) / 2, 0);
            }
        }
        Ok(())
    }

    /// The result of `steps`, if it is smaller and still shows the problem.
    fn attempt(&self, steps: &[Step]) -> Result<Option<Parse>> {
        let candidate = passes::apply(&self.best, steps).and_then(|it| self.unwritten.repair(it));
        let is_worth_it =
            |it: &Parse| size(it) < size(&self.best) && (!self.must_be_sound || is_sound(it));
        let Some(candidate) = candidate.filter(is_worth_it) else { return Ok(None) };
        Ok(self
            .test
            .passes(candidate.source())
            .context("cannot try a candidate")?
            .then_some(candidate))
    }
}
