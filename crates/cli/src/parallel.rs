//! Does the same work on many files at once, and reports on them in order.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use crate::input::Input;
use crate::{Status, terminal};

/// Runs `work` on each file in parallel, and gives the results to `report` in order.
///
/// A file on which `work` fails is reported here, and the others go on. Returns how many failed.
pub(crate) fn for_each_file<T: Send>(
    files: Vec<Result<Input>>,
    work: impl Fn(&Input) -> Result<T> + Sync,
    mut report: impl FnMut(T) -> Result<()>,
) -> Result<Failures> {
    let progress = Progress::new(files.len());
    let group_len = 32 * rayon::current_num_threads();
    let mut failures = 0;
    let mut files = files.into_iter().peekable();
    while files.peek().is_some() {
        let group: Vec<_> = files.by_ref().take(group_len).collect();
        let run = |file: Result<Input>| {
            let result = work(&file?);
            progress.advance();
            result
        };
        let results: Vec<Result<T>> = group.into_par_iter().with_max_len(1).map(run).collect();
        progress.bar.suspend(|| {
            results.into_iter().try_for_each(|result| {
                result.map(&mut report).unwrap_or_else(|error| {
                    terminal::error(&error);
                    failures += 1;
                    Ok(())
                })
            })
        })?;
    }
    Ok(Failures { files: failures })
}

/// How many files could not be handled.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Failures {
    pub(crate) files: usize,
}

impl Failures {
    /// The status of a run that did or did not find something in the other files.
    pub(crate) fn status(self, found_something: bool) -> Status {
        match (self.files, found_something) {
            (1.., _) => Status::Failed,
            (0, true) => Status::Findings,
            (0, false) => Status::Fine,
        }
    }
}

/// Appears on a terminal once the run has lasted a moment.
struct Progress {
    bar: ProgressBar,
    started: Instant,
    appear: std::sync::Once,
}

impl Progress {
    const MOMENT: Duration = Duration::from_millis(400);

    fn new(files: usize) -> Progress {
        let bar = ProgressBar::with_draw_target(Some(files as u64), ProgressDrawTarget::hidden());
        Progress { bar, started: Instant::now(), appear: std::sync::Once::new() }
    }

    fn advance(&self) {
        if self.started.elapsed() > Self::MOMENT && self.bar.length() > Some(1) {
            self.appear.call_once(|| {
                if let Ok(style) = ProgressStyle::with_template("{bar:30} {pos}/{len} files") {
                    self.bar.set_style(style);
                }
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
        self.bar.inc(1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
