//! Ten times the input may take twelve times the time and the memory, and no more.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ptxkit::syntax::{Item, NodeOrToken};

use super::{Stress, inputs, label};
use crate::bench::first_kernel;
use crate::bench::measure::Measurement;

pub(super) const MAX_GROWTH: f64 = 12.0;

pub(super) fn scale(stress: &Stress) -> Result<()> {
    let mut misses = 0;
    for file in &stress.large_files {
        let small = ptxkit::parse_bytes(fs::read(file)?)?;
        let large = inputs::multiplied(&small, 10)?;
        println!("ten times {}", file.file_name().unwrap_or_default().display());
        let largest_item = ptxkit::syntax::items(&large).max_by_key(|item| item.range().len());
        let memory_bound = 4 * large.len() + largest_item.map_or(0, |item| tree_bytes(&item));
        misses +=
            compare(stress, [small.text(), &large], &first_kernel(file)?, Some(memory_bound))?;
    }
    ensure!(misses == 0, "{misses} targets are missed");
    Ok(())
}

pub(super) fn shapes(stress: &Stress) -> Result<()> {
    let mut misses = 0;
    for (name, count, text) in inputs::SHAPES {
        println!("{count} {name}");
        misses += compare(stress, [&text(count / 10), &text(*count)], "k", None)?;
    }
    ensure!(misses == 0, "{misses} targets are missed");
    Ok(())
}

/// Prints a line for each command, and returns how many miss a target. The `memory_bound` is for
/// `check` and `fmt`.
fn compare(
    stress: &Stress,
    [small, large]: [&str; 2],
    kernel: &str,
    memory_bound: Option<usize>,
) -> Result<usize> {
    let files = [stress.write("small.ptx", small)?, stress.write("large.ptx", large)?];
    // Longer names and numbers make the large input a little more than ten times the small one.
    let to_tenfold = 10.0 * small.len() as f64 / large.len() as f64;
    let mut misses = 0;
    for args in &stress.commands {
        let [before, after] = measure_both(stress, args, &files, kernel)?;
        let time = after.seconds / before.seconds * to_tenfold;
        let cpu = after.cpu_seconds / before.cpu_seconds * to_tenfold;
        let memory = after.peak_bytes as f64 / before.peak_bytes as f64 * to_tenfold;
        let mut line = format!(
            "  {:12} exit {:?} {:7.0} ms {:6.0} MB   time x{time:<4.1} (processor x{cpu:<4.1}) memory x{memory:<4.1}",
            label(args),
            after.exit_code.unwrap_or(-1),
            after.seconds * 1e3,
            after.peak_bytes as f64 / 1e6,
        );
        let mut is_met = matches!(after.exit_code, Some(0..=2)) && time.max(memory) <= MAX_GROWTH;
        if let Some(memory_bound) = memory_bound.filter(|_| matches!(args[0], "check" | "fmt")) {
            line += &format!(" of {:.0} MB allowed", memory_bound as f64 / 1e6);
            is_met &= after.peak_bytes <= memory_bound as u64;
        }
        println!("{line}{}", if is_met { "" } else { "   MISSED" });
        misses += usize::from(!is_met);
    }
    Ok(misses)
}

/// The mean times and the highest peaks on the small and the large file.
///
/// A long run cannot dodge the slow spells of a shared machine as the best of many short ones can.
/// So each long run stands between ten short ones, which meet the same spells.
fn measure_both(
    stress: &Stress,
    args: &[&str],
    files: &[PathBuf; 2],
    kernel: &str,
) -> Result<[Measurement; 2]> {
    const ROUND: [usize; 11] = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0];
    let mut runs = [Vec::new(), Vec::new()];
    for index in ROUND.repeat(stress.rounds) {
        let run = || stress.measure(args, (&files[index], kernel), "", 120);
        if stress.warm_up && index == 1 {
            run()?;
        }
        runs[index].push(run()?.0);
    }
    Ok(runs.map(|runs| Measurement {
        seconds: runs.iter().map(|it| it.seconds).sum::<f64>() / runs.len() as f64,
        cpu_seconds: runs.iter().map(|it| it.cpu_seconds).sum::<f64>() / runs.len() as f64,
        peak_bytes: runs.iter().map(|it| it.peak_bytes).max().unwrap_or(0),
        ..runs[0]
    }))
}

/// What rowan allocates for the distinct nodes and tokens of an item: a header of three words, and
/// then two words a child or the text.
fn tree_bytes(item: &Item) -> usize {
    let mut pending: Vec<_> =
        item.element().into_node().map(|it| NodeOrToken::Node(it.data())).into_iter().collect();
    let (mut seen, mut bytes) = (HashSet::new(), 0);
    while let Some(element) = pending.pop() {
        match element {
            NodeOrToken::Node(node) if seen.insert(std::ptr::from_ref(node).addr()) => {
                bytes += 24 + 16 * node.children().len();
                pending.extend(node.children());
            }
            NodeOrToken::Token(token) if seen.insert(std::ptr::from_ref(token).addr()) => {
                bytes += 24 + token.text().len();
            }
            _ => {}
        }
    }
    bytes
}
