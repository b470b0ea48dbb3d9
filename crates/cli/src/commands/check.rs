//! `ptxkit check`

use anyhow::Result;
use ptxkit::{CheckOptions, Diagnostic};
use ptxkit_syntax::{Batches, Threads};

use crate::{Status, findings};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Report only syntax errors
    #[arg(long)]
    syntax_only: bool,
    #[command(flatten)]
    findings: findings::Flags,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let find = if args.syntax_only { syntax_errors } else { ptxkit::check_text };
    args.findings.run(|text, _, options| find(text, &options))
}

fn syntax_errors(text: &str, options: &CheckOptions) -> Vec<Diagnostic> {
    let errors = Batches::new(text, Threads::Pool).syntax_errors().into_iter();
    errors.filter(|error| !options.ignore.iter().any(|code| code == error.code)).collect()
}
