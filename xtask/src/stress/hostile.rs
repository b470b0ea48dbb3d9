//! Under a cap of 1 GiB and 10 seconds, every input gets an answer or one clear refusal.

use std::fs::File;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{Stress, inputs, label};

pub(super) fn run(stress: &Stress) -> Result<()> {
    let mut misses = 0;
    for (name, text) in inputs::HOSTILE {
        misses += try_all(stress, name, &stress.write("hostile.ptx", &text())?)?;
    }
    let huge = stress.write("huge.ptx", ".version 9.0\n")?;
    File::options().write(true).open(&huge)?.set_len(5 << 30)?;
    misses += try_all(stress, "a file over 4 GiB", &huge)?;
    ensure!(misses == 0, "{misses} runs end badly");
    Ok(())
}

fn try_all(stress: &Stress, name: &str, file: &Path) -> Result<usize> {
    const MAX_MESSAGE_LEN: usize = 4096;
    let (mut misses, mut slowest, mut largest) = (0, 0.0_f64, 0);
    for args in &stress.commands {
        let (run, messages) = stress.measure(args, (file, "k"), "ulimit -v 1048576 &&", 10)?;
        (slowest, largest) = (slowest.max(run.seconds), largest.max(run.peak_bytes));
        let is_refusal = run.exit_code == Some(2) && !messages.is_empty();
        if !(matches!(run.exit_code, Some(0 | 1)) || is_refusal) || messages.len() > MAX_MESSAGE_LEN
        {
            let start: String = messages.chars().take(200).collect();
            println!("  MISSED by {}: exit {:?}, {start:?}", label(args), run.exit_code);
            misses += 1;
        }
    }
    println!("{name}: at most {slowest:.2} s and {} MB", largest / 1_000_000);
    Ok(misses)
}
