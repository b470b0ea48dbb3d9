//! `ptxkit merge`

use anyhow::Result;

use crate::input::Input;
use crate::{Status, refactoring};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX files, or `-` for standard input. `--in-place` and `--diff` concern the first
    #[arg(required = true, value_name = "FILE")]
    files: Vec<Input>,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    args.output.run_on_several(&args.files, ptxkit::refactor::merge)
}
