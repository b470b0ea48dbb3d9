//! `cargo xtask oracle`: holds ptxkit against NVIDIA's assembler.

mod batch;
pub(crate) mod ptxas;
mod spec;

use std::time::Instant;

use anyhow::{Result, bail, ensure};

use self::ptxas::Ptxas;

/// A named check. It prints its figures, and fails when one is missed.
type Step = (&'static str, fn(&Oracle) -> Result<()>);

const STEPS: &[Step] =
    &[("forms", spec::forms), ("limits", spec::limits), ("near-misses", spec::near_misses)];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The steps to run. Without any, all run.
    steps: Vec<String>,
    /// The seed of every random choice.
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
    /// Use all inputs instead of a sample.
    #[arg(long)]
    pub(crate) all: bool,
    /// Test only these instructions (`ld`, `tcgen05.*`) or spec files (`matrix.isa`).
    #[arg(long, value_delimiter = ',')]
    pub(crate) only: Vec<String>,
    /// Print every disagreement, and not only the first few of a kind.
    #[arg(long)]
    pub(crate) verbose: bool,
}

/// What every step gets.
pub(crate) struct Oracle {
    pub(crate) options: Options,
    pub(crate) ptxas: Ptxas,
}

pub(crate) fn run(options: Options) -> Result<()> {
    let names: Vec<_> = STEPS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = options.steps.iter().find(|step| !names.contains(&step.as_str())) {
        bail!("no step is called `{unknown}`; there are {}", names.join(", "));
    }
    let oracle = Oracle { options, ptxas: Ptxas::find()? };
    let mut failed = Vec::new();
    for &(name, step) in STEPS {
        let chosen = &oracle.options.steps;
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            println!("== {name}");
            let start = Instant::now();
            if let Err(error) = step(&oracle) {
                println!("FAILED: {error:#}");
                failed.push(name);
            }
            println!("   ({:.1} s)", start.elapsed().as_secs_f64());
        }
    }
    ensure!(failed.is_empty(), "the oracle failed in: {}", failed.join(", "));
    Ok(())
}
