//! Ten times the input may take twelve times the time and the memory, and no more.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use ptxkit::syntax::{Item, NodeOrToken};

use super::{Stress, inputs, label};
use crate::bench::first_kernel;

const MAX_GROWTH: f64 = 12.0;

pub(super) fn scale(stress: &Stress) -> Result<()> {
    let mut misses = 0;
    for file in &stress.large_files {
        let large = inputs::multiplied(&ptxkit::parse_bytes(fs::read(file)?)?, 10)?;
        println!("ten times {}", file.file_name().unwrap_or_default().display());
        misses += compare(stress, file, &large, &first_kernel(file)?)?;
    }
    ensure!(misses == 0, "{misses} targets are missed");
    Ok(())
}

pub(super) fn shapes(stress: &Stress) -> Result<()> {
    let mut misses = 0;
    for (name, count, text) in inputs::SHAPES {
        println!("{count} {name}");
        misses +=
            compare(stress, &stress.write("small.ptx", &text(count / 10))?, &text(*count), "k")?;
    }
    ensure!(misses == 0, "{misses} targets are missed");
    Ok(())
}

/// Prints a line for each command, and returns how many miss a target.
fn compare(stress: &Stress, small: &Path, large_text: &str, kernel: &str) -> Result<usize> {
    let large = stress.write("large.ptx", large_text)?;
    // Longer names and numbers make the large input a little more than ten times the small one.
    let size_ratio = large_text.len() as f64 / fs::metadata(small)?.len() as f64;
    let largest_item = ptxkit::syntax::items(large_text).max_by_key(|item| item.range().len());
    let memory_bound = 4 * large_text.len() + largest_item.map_or(0, |item| tree_bytes(&item));
    let mut misses = 0;
    for args in &stress.commands {
        let run = |file: &Path| anyhow::Ok(stress.measure(args, (file, kernel), "", 120)?.0);
        // The short run is the noisy one. Processor time is steadier than the clock on a busy machine.
        let mut runs = [run(small)?, run(small)?, run(small)?];
        runs.sort_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds));
        let (before, after) = (runs[1], run(&large)?);
        let time = after.cpu_seconds / before.cpu_seconds * 10.0 / size_ratio;
        let memory = after.peak_bytes as f64 / before.peak_bytes as f64 * 10.0 / size_ratio;
        let mut line = format!(
            "  {:12} exit {:?} {:7.0} ms {:6.0} MB   time x{time:<4.1} memory x{memory:<4.1}",
            label(args),
            after.exit_code.unwrap_or(-1),
            after.cpu_seconds * 1e3,
            after.peak_bytes as f64 / 1e6,
        );
        let mut is_met = matches!(after.exit_code, Some(0..=2)) && time.max(memory) <= MAX_GROWTH;
        // On a small input the program's own few megabytes outweigh the rest.
        if matches!(label(args).as_str(), "check" | "fmt --check") && large_text.len() > 20 << 20 {
            line += &format!(" of {:.0} MB allowed", memory_bound as f64 / 1e6);
            is_met &= after.peak_bytes <= memory_bound as u64;
        }
        println!("{line}{}", if is_met { "" } else { "   MISSED" });
        misses += usize::from(!is_met);
    }
    Ok(misses)
}

/// What rowan allocates for the distinct nodes of an item: a header, and two words a child.
fn tree_bytes(item: &Item) -> usize {
    let mut pending: Vec<_> = item.green().into_node().into_iter().collect();
    let (mut seen, mut bytes) = (HashSet::new(), 0);
    while let Some(node) = pending.pop() {
        if seen.insert(std::ptr::from_ref(node.data())) {
            bytes += 24 + 16 * node.children().len();
            pending.extend(node.children().filter_map(NodeOrToken::into_node));
        }
    }
    bytes
}
