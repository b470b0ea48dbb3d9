//! `ptxkit rewrite`

use anyhow::Result;
use ptxkit::refactor::{self, Pattern};

use crate::input::Input;
use crate::{Status, refactoring};

#[derive(clap::Args)]
#[command(after_help = super::find::PATTERNS)]
pub(crate) struct Args {
    /// The instructions to replace, such as 'ld.global.f32 ?d, ?a;'
    pattern: String,
    /// What takes their place, such as 'ld.global.nc.f32 ?d, ?a;': any number of instructions
    replacement: String,
    /// A file, or `-` for standard input
    file: Input,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let pattern = Pattern::new(&args.pattern)?;
    args.output.run(&args.file, |parse| refactor::rewrite(parse, &pattern, &args.replacement))
}
