//! `ptxkit check`

use anyhow::Result;
use ptxkit::{CheckOptions, Diagnostic, codes};
use ptxkit_syntax::{Batches, Threads};

use crate::findings::{self, Subject};
use crate::{Status, discover};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Report only syntax errors
    #[arg(long)]
    syntax_only: bool,
    #[command(flatten)]
    findings: findings::Flags,
    #[command(flatten)]
    hosts: discover::Inline,
}

pub(super) fn run(args: Args) -> Result<Status> {
    args.findings.run(args.hosts.inline, |subject, _, options| match subject {
        Subject::Ptx(text) if args.syntax_only => syntax_errors(text, &options),
        Subject::Ptx(text) => {
            // Huge pages pay for a whole tree. Here they add half to the memory, and save a tenth.
            #[cfg(target_os = "linux")]
            let _ = rustix::thread::disable_transparent_huge_pages(true);
            ptxkit::check_text(text, &options)
        }
        Subject::Host(file) => {
            let of_parser = [codes::SYNTAX, codes::UNKNOWN_DIRECTIVE, codes::LIMIT];
            let mut findings = file.check(&options);
            findings.retain(|finding| !args.syntax_only || of_parser.contains(&finding.code));
            findings
        }
    })
}

fn syntax_errors(text: &str, options: &CheckOptions) -> Vec<Diagnostic> {
    let errors = Batches::new(text, Threads::Pool).syntax_errors().into_iter();
    errors.filter(|error| !options.ignore.iter().any(|code| code == error.code)).collect()
}
