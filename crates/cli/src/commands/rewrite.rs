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
    /// A PTX file, a file with inline PTX, or `-` for standard input
    file: Input,
    #[command(flatten)]
    output: refactoring::Output,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let pattern = Pattern::new(&args.pattern)?;
    let Args { replacement, file, output, .. } = &args;
    match file.host() {
        Some(host) => output.run_on_host(file, host, |file| file.rewrite(&pattern, replacement)),
        None => output.run(file, |parse| refactor::rewrite(parse, &pattern, replacement)),
    }
}
