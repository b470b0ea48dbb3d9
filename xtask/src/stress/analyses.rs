//! The analyses on one huge function: ten times the size may take twelve times as long, and all
//! must fit in a gibibyte.

use std::process::Command;

use anyhow::{Result, ensure};

use super::Stress;
use super::growth::MAX_GROWTH;
use super::inputs::Shape;
use crate::bench::measure;

const MAX_BYTES: u64 = 1 << 30;

const SHAPES: &[Shape] = &[
    ("instructions in a chain", 1_000_000, |count| {
        kernel(count, &[|at| format!("add.s32 r{}, r{at}, 1;\n", at + 1)])
    }),
    ("blocks in diamonds", 100_000, |count| {
        kernel(
            count / 2,
            &[|at| format!("@p bra L{at}; add.s32 r0, r0, 1; L{at}: setp.lt.s32 p, r0, 9;\n")],
        )
    }),
    ("blocks in loops, one after another", 100_000, |count| {
        kernel(
            count,
            &[|at| format!("L{at}: add.s32 r0, r0, 1; setp.lt.s32 p, r0, 9; @p bra L{at};\n")],
        )
    }),
    ("blocks in loops, one inside another", 100_000, |count| {
        let headers: String =
            (0..count / 2).map(|at| format!("L{at}: add.s32 r0, r0, r{at};\n")).collect();
        let latches: String = (0..count / 2).rev().map(|at| format!("@p bra L{at};\n")).collect();
        function(count, &(headers + &latches))
    }),
    ("blocks with random branches", 100_000, |count| {
        let mut rng = fastrand::Rng::with_seed(1);
        let block = |at| {
            format!(
                "L{at}: add.s32 r{}, r{}, 1; @p bra L{};\n",
                rng.u8(..32),
                rng.u8(..32),
                rng.usize(..count)
            )
        };
        function(count, &(0..count).map(block).collect::<String>())
    }),
    ("registers live across as many blocks", 100_000, |count| {
        kernel(
            count,
            &[
                |at| format!("mov.u32 r{}, {at}; @p bra L{at}; L{at}:\n", at + 1),
                |at| format!("st.u32 [0], r{};\n", at + 1),
            ],
        )
    }),
];

fn kernel(count: usize, parts: &[fn(usize) -> String]) -> String {
    function(count, &parts.iter().flat_map(|part| (0..count).map(part)).collect::<String>())
}

fn function(registers: usize, body: &str) -> String {
    let start = format!(
        ".reg .pred p; .reg .b32 r<{}>; mov.u32 r0, %tid.x; setp.eq.u32 p, r0, 0;",
        registers + 1
    );
    format!(".version 8.0\n.target sm_80\n.entry k() {{\n{start}\n{body}}}\n")
}

pub(super) fn run(stress: &Stress) -> Result<()> {
    let (probe, mut misses) =
        (measure::executable(&measure::build_release()?, "probe-mimalloc"), 0);
    for (name, count, text) in SHAPES {
        println!("{count} {name}");
        let files = [
            stress.write("small.ptx", &text(count / 10))?,
            stress.write("large.ptx", &text(*count))?,
        ];
        for work in ["flow", "all-analyses"] {
            let mut best = [(f64::INFINITY, 0); 2];
            for index in [0, 0, 1].repeat(stress.rounds) {
                let mut command = Command::new("timeout");
                command.arg("60").arg(&probe).arg(work).arg(&files[index]);
                let (measured, _) = measure::process(&command)?;
                ensure!(measured.exit_code == Some(0), "`{work}` failed or took over a minute");
                best[index] = (best[index].0.min(measured.cpu_seconds), measured.peak_bytes);
            }
            let [(small, _), (large, peak)] = best;
            let is_met = large / small <= MAX_GROWTH && peak <= MAX_BYTES;
            let verdict = if is_met { "" } else { "   MISSED" };
            println!(
                "  {work:12} {:7.0} ms {:6} MB   time x{:.1}{verdict}",
                large * 1e3,
                peak / 1_000_000,
                large / small
            );
            misses += usize::from(!is_met);
        }
    }
    ensure!(misses == 0, "{misses} targets are missed");
    Ok(())
}
