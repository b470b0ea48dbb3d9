//! `ptxkit rename`

use anyhow::Result;
use ptxkit::refactor::{self, RenameOptions};

use crate::input::Input;
use crate::{Status, refactoring};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    /// A symbol, a range of registers such as `%r`, or one member such as `%r3`
    old: String,
    /// Its new name
    new: String,
    /// Rename only what this function declares. Its name may be demangled
    #[arg(long = "in", value_name = "FUNCTION")]
    function: Option<String>,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let mut options = RenameOptions::default();
    options.function = args.function;
    args.output.run(&args.file, |parse| refactor::rename(parse, &args.old, &args.new, &options))
}
