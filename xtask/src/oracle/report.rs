//! Prints disagreements with ptxas in a length that a person can read.

use std::collections::BTreeMap;

use ptxkit_spec::Platform;

/// Disagreements, grouped so that one cause is shown once.
#[derive(Default)]
pub(crate) struct Report {
    groups: BTreeMap<String, Vec<String>>,
}

impl Report {
    pub(crate) fn add(&mut self, cause: String, statement: &str) {
        self.groups.entry(cause).or_default().push(shorten(statement));
    }

    pub(crate) fn count(&self) -> usize {
        self.groups.values().map(Vec::len).sum()
    }

    pub(crate) fn print(&self, verbose: bool) {
        for (cause, statements) in &self.groups {
            println!("{cause} ({})", statements.len());
            let mut shortest: Vec<_> = statements.iter().collect();
            shortest.sort_by_key(|statement| statement.len());
            for statement in shortest.iter().take(if verbose { usize::MAX } else { 2 }) {
                println!("      {statement}");
            }
        }
    }
}

/// A statement with its header, on one short line.
pub(crate) fn describe(Platform { version, target }: Platform, statement: &str) -> String {
    format!("{}  // {version} {target}", shorten(statement))
}

/// Replaces long vectors with their first element and their length.
fn shorten(statement: &str) -> String {
    let pieces = statement.split_inclusive('}').map(|piece| match piece.split_once('{') {
        Some((before, vector)) if vector.matches(',').count() > 4 => {
            let first = vector.split(',').next().unwrap_or_default();
            format!("{before}{{{first} x{}}}", vector.split(',').count())
        }
        _ => piece.to_owned(),
    });
    pieces.collect()
}
