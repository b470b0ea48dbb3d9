//! Runs the named checks of a task, all of them even when one fails.

use std::time::Instant;

use anyhow::{Result, bail, ensure};

/// A named check. It prints its figures, and fails when one is missed.
pub(crate) type Step<Context> = (&'static str, fn(&Context) -> Result<()>);

/// Runs the `chosen` steps, or all if none is.
pub(crate) fn run<C>(steps: &[Step<C>], chosen: &[String], context: &C) -> Result<()> {
    let names: Vec<_> = steps.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = chosen.iter().find(|step| !names.contains(&step.as_str())) {
        bail!("no step is called `{unknown}`; there are {}", names.join(", "));
    }
    let mut failed = Vec::new();
    for &(name, step) in steps {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            println!("== {name}");
            let start = Instant::now();
            if let Err(error) = step(context) {
                println!("FAILED: {error:#}");
                failed.push(name);
            }
            println!("   ({:.1} s)", start.elapsed().as_secs_f64());
        }
    }
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}
