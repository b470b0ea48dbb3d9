//! `cargo xtask corpus`: holds every file of a manifest against its verdict. It needs no ptxas.

mod check;
mod fmt;
mod instructions;
mod manifest;
mod parse;
mod reading;

use std::path::PathBuf;

use anyhow::Result;

pub(crate) use self::manifest::{Corpus, File, Verdict};
use crate::steps::{self, Step};

const STEPS: &[Step<Corpus>] = &[
    ("round-trip", parse::round_trip),
    ("parse", parse::no_syntax_errors),
    ("forms", instructions::all_have_a_form),
    ("valid-statements", instructions::valid_statements),
    ("builders", instructions::rebuilt_statements),
    ("edited-statements", instructions::edited_statements),
    ("check", check::verdicts),
    ("check-paths", check::paths_agree),
    ("fmt", fmt::promises),
    ("reading", reading::every_function),
    ("graphviz", reading::graphviz),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder that holds `manifest.tsv`.
    dir: PathBuf,
    /// The steps to run. Without any, all run.
    steps: Vec<String>,
}

pub(crate) fn run(options: Options) -> Result<()> {
    steps::run(STEPS, &options.steps, &Corpus::load(&options.dir)?)
}
