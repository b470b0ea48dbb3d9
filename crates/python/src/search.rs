//! `ptxkit.find` and `ptxkit.diff`, which change nothing.

use ptxkit::ast::Instruction;
use ptxkit::refactor::{self, DiffLine, Difference, Hunk, Match};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::document::{Document, Ptx};
use crate::jobs::read_pattern;
use crate::pool::{in_own_pool, until_interrupted};
use crate::records::{self, Object};
use crate::tree::Node;

/// Returns the instructions that match a pattern such as "ld.global.* ?d, [?base+?_];".
///
/// `?name` stands for an operand, `.?name` for one modifier, `.*` for any other modifiers and `...`
/// for any other operands; `.shared::*` takes any qualifier or none. Spacing does not matter, nor
/// does the order of modifiers unless it matters to ptxas. To edit what is found, pass the `Module`
/// that the `Editor` has. Several instructions match within a block, joined by their wildcards.
#[pyfunction]
pub(crate) fn find<'py>(py: Python<'py>, ptx: Ptx, pattern: &str) -> PyResult<Vec<Object<'py>>> {
    let (document, pattern) = (&ptx.document, read_pattern(py, pattern)?);
    let record = |found: Match| {
        let bindings = PyDict::new(py);
        for (name, range) in found.bindings {
            bindings.set_item(name, document.str(py, range)?)?;
        }
        let instruction = Node::around::<Instruction>(py, document, found.range)?;
        let earlier =
            found.earlier.iter().map(|&range| Node::around::<Instruction>(py, document, range));
        records::new(py, "Match", (instruction, bindings, earlier.collect::<PyResult<Vec<_>>>()?))
    };
    let search = || refactor::find(&document.parse, &pattern);
    until_interrupted(py, pattern.stop_flag(), search)?.into_iter().map(record).collect()
}

/// Returns what differs between two texts, function by function; nothing if they mean the same.
///
/// Layout, comments, debug data and a consistent renaming of registers and labels do not count.
/// With `ignore_move_types`, nor does ".f32" against ".b32" on registers, moves, loads and stores.
#[pyfunction]
#[pyo3(signature = (before, after, *, ignore_move_types=false))]
pub(crate) fn diff(
    py: Python<'_>,
    before: Ptx,
    after: Ptx,
    ignore_move_types: bool,
) -> PyResult<Vec<Object<'_>>> {
    let mut options = refactor::DiffOptions::default();
    options.ignore_move_types = ignore_move_types;
    let (before, after) = (&*before.document, &*after.document);
    let differences =
        in_own_pool(py, || refactor::diff_with(&before.parse, &after.parse, &options))?;
    let differences = differences.map_err(|why| records::refused(py, &why, &[before, after]))?;
    let lines = |document: &Document, lines: &[DiffLine]| {
        let spans = lines.iter().map(|line| records::span(py, document, line.range));
        spans.collect::<PyResult<Vec<_>>>()
    };
    let hunk = |hunk: &Hunk| {
        records::new(py, "Hunk", (lines(before, &hunk.removed)?, lines(after, &hunk.added)?))
    };
    let record = |found: Difference| {
        let old = found.before.map(|range| records::span(py, before, range)).transpose()?;
        let new = found.after.map(|range| records::span(py, after, range)).transpose()?;
        let hunks = found.hunks.iter().map(hunk).collect::<PyResult<Vec<_>>>()?;
        records::new(py, "Difference", (found.kind.to_string(), found.name, old, new, hunks))
    };
    differences.into_iter().map(record).collect()
}
