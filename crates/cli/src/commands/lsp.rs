//! `ptxkit lsp`

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use ptxkit_lsp::Exit;

use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Changes nothing; some editors always pass it
    #[arg(long)]
    stdio: bool,
    /// Changes nothing either: the server ends when its input does
    #[arg(long = "clientProcessId", value_name = "PID")]
    client_process_id: Option<u64>,
}

pub(super) fn run(_: Args) -> Result<Status> {
    if io::stdin().is_terminal() {
        terminal::message("this command is for an editor to start; press Ctrl-C to leave");
    }
    let exit = ptxkit_lsp::serve(io::stdin(), io::stdout().lock());
    // The protocol asks for exit code 1 when the editor did not say `shutdown`.
    Ok(match exit.context("cannot talk to the editor")? {
        Exit::Orderly => Status::Fine,
        Exit::Abrupt => Status::Findings,
    })
}
