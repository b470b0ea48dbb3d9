//! `ptxkit renumber`

use anyhow::Result;

use crate::input::Input;
use crate::{Status, refactoring};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    args.output.run(&args.file, ptxkit::refactor::renumber)
}
