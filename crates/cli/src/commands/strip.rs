//! `ptxkit strip`

use anyhow::Result;
use ptxkit::refactor::{self, StripOptions};

use crate::input::Input;
use crate::{Status, refactoring};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("what").required(true).multiple(true)))]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    /// Remove the target's `debug` option, `.loc`, `.file`, debug sections, and their labels
    #[arg(long, group = "what")]
    debug: bool,
    /// Remove comments
    #[arg(long, group = "what")]
    comments: bool,
    /// Remove the private functions, variables and registers that nothing reaches
    #[arg(long, group = "what")]
    unused: bool,
    /// Remove the instructions whose results nobody uses, and unreachable blocks
    #[arg(long, group = "what")]
    dead_code: bool,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let mut options = StripOptions::default();
    (options.debug, options.comments, options.unused) = (args.debug, args.comments, args.unused);
    options.dead_code = args.dead_code;
    args.output.run(&args.file, |parse| refactor::strip(parse, &options))
}
