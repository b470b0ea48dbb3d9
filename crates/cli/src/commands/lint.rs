//! `ptxkit lint`

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use ptxkit::codes;

use crate::Status;
use crate::findings::{self, Subject};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run just these lints, in place of the default ones or those of ptxkit.toml; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = PossibleValuesParser::new(codes::selectors()))]
    select: Vec<String>,
    /// Make every warning an error
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    findings: findings::Flags,
}

pub(super) fn run(args: Args) -> Result<Status> {
    args.findings.run(true, |subject, config, check| {
        let mut options = config.lint_options();
        options.check = check;
        // To ask for a lint by name outweighs the settings.
        options
            .check
            .ignore
            .extend(config.lint.ignore.iter().filter(|it| !args.select.contains(it)).cloned());
        options.deny_warnings |= args.deny_warnings;
        if !args.select.is_empty() {
            options.select.clone_from(&args.select);
        }
        match subject {
            Subject::Ptx(text) => ptxkit_lint::lint_text(text, &options),
            Subject::Host(file) => file.lint(&options),
        }
    })
}
