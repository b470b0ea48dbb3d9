//! Runs seeded trials on inputs that they generate.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use super::Oracle;

/// Runs `trial` on `count` seeds, or ten times as many under `--all`, and counts the outcomes that
/// it names. It fails if a trial does, or if one of `expected` never came up.
pub(super) fn hold(
    oracle: &Oracle,
    count: usize,
    expected: &[&str],
    trial: impl Fn(&mut Rng) -> Result<Vec<&'static str>> + Sync,
) -> Result<()> {
    let mut seeds = Rng::with_seed(oracle.options.seed);
    let count = if oracle.options.all { 10 * count } else { count };
    let generators: Vec<Rng> = (0..count).map(|_| seeds.fork()).collect();
    let results: Vec<_> = generators.into_par_iter().map(|mut rng| trial(&mut rng)).collect();
    let (mut tally, mut failures) = (BTreeMap::<&str, usize>::new(), Vec::new());
    for result in results {
        match result {
            Ok(outcomes) => outcomes.into_iter().for_each(|it| *tally.entry(it).or_default() += 1),
            Err(failure) => failures.push(failure),
        }
    }
    tally.iter().for_each(|(outcome, times)| println!("  {times} {outcome}"));
    for failure in failures.iter().take(if oracle.options.verbose { usize::MAX } else { 2 }) {
        println!("{failure:#}\n");
    }
    ensure!(failures.is_empty(), "{} of {count} trials failed", failures.len());
    for outcome in expected {
        ensure!(tally.contains_key(outcome), "no trial ended as `{outcome}`");
    }
    Ok(())
}

pub(super) fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.usize(..all.len())]
}
