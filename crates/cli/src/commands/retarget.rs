//! `ptxkit retarget`

use anyhow::Result;
use ptxkit::isa::{Target, Version};
use ptxkit::refactor::{self, RetargetOptions};

use crate::input::Input;
use crate::{Status, refactoring};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("what").required(true).multiple(true)))]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    /// The new `.version`, such as 8.6
    #[arg(long, value_name = "V", group = "what")]
    ptx_version: Option<Version>,
    /// The new architecture, such as sm_90a
    #[arg(long, value_name = "T", group = "what")]
    target: Option<Target>,
    /// Take the oldest that the code allows, for whichever of the two is not given
    #[arg(long, group = "what")]
    minimum: bool,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let mut options = RetargetOptions::default();
    (options.version, options.target, options.minimum) =
        (args.ptx_version, args.target, args.minimum);
    options.allow_unknown = args.output.force;
    args.output.run(&args.file, |parse| refactor::retarget(parse, &options))
}
