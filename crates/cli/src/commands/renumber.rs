//! `ptxkit renumber`

use anyhow::Result;

use crate::input::Input;
use crate::{Status, job};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    #[command(flatten)]
    output: job::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    args.output.run(&args.file, ptxkit::refactor::renumber)
}
