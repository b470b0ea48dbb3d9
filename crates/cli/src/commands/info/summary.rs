//! What `ptxkit info --summary` prints: a row for each kernel.

use ptxkit::effects::MemorySpace;
use ptxkit::info::{FunctionInfo, ModuleInfo};
use ptxkit::isa::{ScalarType, StateSpace};

use crate::input::Input;
use crate::terminal;

const HEADINGS: [&str; 14] = [
    "kernel", "target", "instr", "loops", "live", "global", "shared", "local", "generic", "f64",
    "mma", "barriers", "memory", "file",
];

pub(super) type Row = [String; HEADINGS.len()];

/// With `takes_all`, device functions get a row too.
pub(super) fn rows(input: &Input, modules: &[ModuleInfo], takes_all: bool) -> Vec<Row> {
    let each =
        modules.iter().flat_map(|module| module.functions.iter().map(move |own| (module, own)));
    let kernels = each.filter(|(_, own)| own.is_defined && (own.is_kernel || takes_all));
    kernels.map(|(module, kernel)| row(input, module, kernel)).collect()
}

fn row(input: &Input, module: &ModuleInfo, kernel: &FunctionInfo) -> Row {
    const TITLE_WIDTH: usize = 40;
    let mix = &kernel.mix;
    let accesses = |spaces: &[MemorySpace]| {
        let own = mix.accesses.iter().filter(|own| spaces.contains(&own.space));
        own.map(|own| own.count).sum::<usize>().to_string()
    };
    let of = |space| accesses(&[MemorySpace::State(space)]);
    let doubles = mix.arithmetic.iter().find(|(ty, _)| *ty == ScalarType::F64);
    let mut memory = kernel.memory;
    (memory.global, memory.constant) = (0, 0);
    [
        terminal::printable(&ptxkit_inspect::title(&kernel.name, TITLE_WIDTH)).into_owned(),
        module.target.map(|target| target.to_string()).unwrap_or_default(),
        mix.instructions.to_string(),
        kernel.loops.len().to_string(),
        mix.pressure.to_string(),
        of(StateSpace::Global),
        accesses(&[StateSpace::Shared, StateSpace::SharedCluster].map(MemorySpace::State)),
        of(StateSpace::Local),
        accesses(&[MemorySpace::Generic]),
        doubles.map_or(0, |(_, count)| *count).to_string(),
        mix.matrix_multiplies.to_string(),
        mix.barriers.to_string(),
        Some(super::text::memory_text(memory))
            .filter(|own| !own.is_empty())
            .unwrap_or("-".to_owned()),
        input.name(),
    ]
}

pub(super) fn table(rows: &[Row], names_files: bool) -> String {
    let headings = HEADINGS.map(str::to_owned);
    let all = || std::iter::once(&headings).chain(rows);
    let width = |column: usize| all().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..HEADINGS.len() - usize::from(!names_files)).map(width).collect();
    let line = |row: &Row| {
        let cells =
            row.iter().zip(&widths).zip(HEADINGS).map(|((cell, &width), heading)| match heading {
                "kernel" | "target" | "memory" | "file" => format!("{cell:width$}  "),
                _ => format!("{cell:>width$}  "),
            });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    all().map(line).collect()
}
