//! `ptxkit extract`

use anyhow::Result;

use crate::input::Input;
use crate::{Status, refactoring};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    /// The kernels to keep, mangled or demangled: `_Z5scalePf`, `scale(float*)` or `scale`
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    args.output.run(&args.file, |parse| ptxkit::refactor::extract(parse, &args.names))
}
