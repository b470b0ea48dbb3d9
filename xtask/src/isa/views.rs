//! Writes the input of the golden test of the wrappers: for each instruction its accessors, and
//! short statements that between them give each accessor something to return.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Write;

use anyhow::Result;

use super::generate::{Accessor, accessors, camel_case, fill};
use super::sample::{Sample, cover, rng_for};
use super::{Entry, Spec};

/// How many more statements of each form to choose from, for the sake of optional operands.
const EXTRA: usize = 24;

pub(super) fn generate(spec: &Spec) -> Result<String> {
    let mut code = "views! {\n".to_owned();
    for entry in &spec.instructions {
        let [slots, flags, operands] = accessors(entry)?;
        let methods = |list: &[Accessor]| {
            format!("[{}]", list.iter().map(|it| &*it.method).collect::<Vec<_>>().join(" "))
        };
        let head =
            [camel_case(entry.table.name), methods(&slots), methods(&flags), methods(&operands)];
        code += &fill("    ", "        ", head.join(" ").split(' '));
        let sources = [slots, flags, operands].into_iter().flatten().map(|it| it.source);
        for statement in statements(spec, entry, sources.collect()) {
            writeln!(code, "        {statement:?}")?;
        }
    }
    Ok(code + "}\n")
}

/// Few statements in which each of the slots and operands that are `wanted` is filled once.
fn statements(spec: &Spec, entry: &Entry, mut wanted: Vec<&str>) -> Vec<String> {
    let name = entry.table.name;
    let mut rng = rng_for(0, name);
    let samples = entry.table.forms.iter().flat_map(|form| cover(spec, form, EXTRA, &mut rng));
    let samples: Vec<_> = samples.map(|sample| (sample.text(name), sample)).collect();
    let mut chosen = Vec::new();
    while let Some((text, sample)) = samples.iter().min_by_key(|(text, sample)| {
        // Equal operands would hide that two accessors are swapped.
        let repeats = sample.operands.len() - sample.operands.iter().collect::<HashSet<_>>().len();
        (Reverse(wanted.iter().filter(|it| fills(sample, it)).count()), repeats, text.len())
    }) {
        let before = wanted.len();
        wanted.retain(|it| !fills(sample, it));
        if wanted.len() == before && !chosen.is_empty() {
            break;
        }
        chosen.push(text.replace(" ;", ";"));
    }
    chosen
}

fn fills(sample: &Sample, name: &str) -> bool {
    sample.fit.value(name).is_some() || sample.seen.iter().any(|it| it.0 == name)
}
