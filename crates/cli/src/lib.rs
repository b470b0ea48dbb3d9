//! The `ptxkit` program: arguments, files, rendering, and the search of `reduce`.
//!
//! It is a library so that the Python package can ship the same program.

mod commands;
mod discover;
mod excerpt;
mod findings;
mod input;
mod output;
mod parallel;
mod reading;
mod refactoring;
mod register;
mod report;
mod terminal;
mod unified_diff;
mod write;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use clap::Parser;

use crate::commands::Command;
pub use crate::register::read_register;

/// Format, check and rewrite NVIDIA PTX, changing only the bytes that you ask for.
#[derive(Parser)]
#[command(name = "ptxkit", bin_name = "ptxkit", version, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", help_heading = "Global options")]
    threads: Option<NonZeroUsize>,
}

const EXIT_CODES: &str =
    "Exit codes: 0 fine, 1 findings or differences, 2 the command failed. `-` is standard input.";

/// How a run ended. Of several, the greatest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Fine = 0,
    Findings = 1,
    Failed = 2,
}

/// Runs the program with these arguments, the first being its name, and returns its exit code.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => {
            _ = error.print();
            return if error.use_stderr() { Status::Failed } else { Status::Fine } as u8;
        }
    };
    let status = run_command(cli).unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Fine;
        }
        terminal::error(&error);
        Status::Failed
    });
    status as u8
}

fn run_command(cli: Cli) -> Result<Status> {
    // More threads than this only use up memory.
    const MAX_THREADS: usize = 256;
    let threads = cli.threads.map_or(0, |threads| threads.get().min(MAX_THREADS));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.context("cannot start threads")?.install(|| cli.command.run())
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
