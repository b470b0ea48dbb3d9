//! `ptxkit completions`

use anyhow::Result;
use clap::CommandFactory;

use crate::{Cli, Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

pub(super) fn run(args: Args) -> Result<Status> {
    // clap_complete panics when it cannot write, so it gets a buffer and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "ptxkit", &mut script);
    terminal::print(script)?;
    Ok(Status::Fine)
}
