//! Runs the named checks of a task, all of them even when one fails.

use std::fmt;
use std::time::Instant;

use anyhow::{Result, bail, ensure};

/// A named check. It prints its figures, and fails when one is missed.
pub(crate) type Step<Context> = (&'static str, fn(&Context) -> Result<()>);

/// The error of a step that cannot run here, with the reason. It fails nothing.
#[derive(Debug)]
pub(crate) struct LeftOut(pub(crate) &'static str);

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Runs the `chosen` steps, or all if none is.
pub(crate) fn run<C>(steps: &[Step<C>], chosen: &[String], context: &C) -> Result<()> {
    let names: Vec<_> = steps.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = chosen.iter().find(|step| !names.contains(&step.as_str())) {
        bail!("no step is called `{unknown}`; there are {}", names.join(", "));
    }
    let (mut failed, mut left_out) = (Vec::new(), Vec::new());
    for &(name, step) in steps {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            println!("== {name}");
            let start = Instant::now();
            match step(context) {
                Ok(()) => {}
                Err(reason) if reason.is::<LeftOut>() => {
                    println!("left out: {reason}");
                    left_out.push(name);
                }
                Err(error) => {
                    println!("FAILED: {error:#}");
                    failed.push(name);
                }
            }
            println!("   ({:.1} s)", start.elapsed().as_secs_f64());
        }
    }
    if !left_out.is_empty() {
        println!("left out: {}", left_out.join(", "));
    }
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}
