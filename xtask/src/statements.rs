//! Single statements with ptxas's verdicts, and how often the checker agrees with them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ptxkit_spec::{Platform, Target, Version};
use rayon::prelude::*;

use crate::oracle::batch::module_start;
use crate::oracle::real_architecture::without_real_architecture;
use crate::oracle::report::Report;

/// The least share of refused statements that must get an error.
const CAUGHT: f64 = 0.97;
/// The largest share of accepted edits that may get one: ptxas lets some nonsense through.
const FLAGGED: f64 = 0.03;

pub(crate) struct Row {
    pub(crate) platform: Platform,
    pub(crate) text: String,
    /// Why ptxas refuses it.
    pub(crate) refusal: Option<String>,
}

/// Reads a table with the columns verdict, version, target, origin, statement and message.
pub(crate) fn read(path: &Path) -> Result<Vec<Row>> {
    let table =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let row = |line: &str| {
        let &[verdict, version, target, _, text, message] =
            &line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let platform = Platform::new(Version::parse(version)?, Target::parse(target)?);
        let refusal = (verdict != "ok").then(|| message.to_owned());
        Some(Row { platform, text: text.to_owned(), refusal })
    };
    let lines = table.lines().zip(1..).skip(1);
    lines
        .map(|(line, number)| {
            row(line).with_context(|| format!("{}:{number}: a bad row", path.display()))
        })
        .collect()
}

/// The checker's first error in the module that holds the row.
fn first_error(row: &Row) -> Option<String> {
    let module = format!("{}{}\n}}\n", module_start(row.platform, &row.text), row.text);
    let findings = ptxkit::check_text(&module, &without_real_architecture());
    findings.into_iter().find(|finding| finding.is_error()).map(|error| error.message)
}

/// The rows on which the checker and ptxas differ.
struct Differences {
    missed: Report,
    flagged: Report,
}

fn compare(rows: &[Row]) -> Differences {
    let errors: Vec<_> = rows.par_iter().map(first_error).collect();
    let (mut missed, mut flagged) = (Report::default(), Report::default());
    for (row, error) in rows.iter().zip(errors) {
        let Platform { version, target } = row.platform;
        let text = format!("{}  // {version} {target}", row.text);
        match (&row.refusal, error) {
            (Some(refusal), None) => missed.add(format!("missed: {refusal}"), &text),
            (None, Some(error)) => flagged.add(format!("flagged: {error}"), &text),
            _ => {}
        }
    }
    Differences { missed, flagged }
}

/// Real instructions must get no error.
pub(crate) fn hold_valid(rows: &[Row]) -> Result<()> {
    let Differences { flagged, .. } = compare(rows);
    flagged.print(false);
    println!("{} of {} valid statements get no error", rows.len() - flagged.count(), rows.len());
    ensure!(flagged.count() == 0 && !rows.is_empty(), "valid statements get errors");
    Ok(())
}

/// Edited instructions must get an error nearly always when, and rarely unless, ptxas refuses them.
pub(crate) fn hold_edited(what: &str, rows: &[Row], verbose: bool) -> Result<()> {
    let Differences { missed, flagged } = compare(rows);
    let refused = rows.iter().filter(|row| row.refusal.is_some()).count();
    let accepted = rows.len() - refused;
    let caught = (refused - missed.count()) as f64 / refused as f64;
    let wrongly = flagged.count() as f64 / accepted as f64;
    let holds = caught >= CAUGHT && wrongly <= FLAGGED;
    if verbose || !holds {
        missed.print(false);
        flagged.print(false);
    }
    println!(
        "{what}: an error on {:.2}% of {refused} that ptxas refuses, and on {:.2}% of {accepted} that it accepts",
        caught * 100.0,
        wrongly * 100.0
    );
    ensure!(holds, "{what}: the figures must be at least {CAUGHT} and at most {FLAGGED}");
    Ok(())
}
