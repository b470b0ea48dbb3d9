//! Shows that a job either gives what ptxas accepts, or refuses for a reason that is foreseen.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::{Result, bail, ensure};
use ptxkit::{Parse, Refusal, TextEdits};

use super::ptxas::{Outcome, virtual_arch};
use super::{Oracle, cubin};
use crate::corpus::{Corpus, File};

/// Runs `job` on the corpus's `ok` files, and gives ptxas each text that it returns.
///
/// A refusal is counted if its reason is among `foreseen`, and is a failure otherwise.
pub(super) fn hold(
    oracle: &Oracle,
    claim: &str,
    foreseen: &[&str],
    job: impl Fn(&Parse) -> Result<Vec<String>, Refusal> + Sync,
) -> Result<()> {
    hold_confirmed(
        oracle,
        &cubin::sample(oracle)?,
        claim,
        |_, refusal| Ok(foreseen.contains(&refusal.reason)),
        job,
    )
}

/// As [`hold`] on these files, where `is_right` judges each refusal, given its input.
pub(super) fn hold_confirmed(
    oracle: &Oracle,
    files: &Corpus,
    claim: &str,
    is_right: impl Fn(&Parse, &Refusal) -> Result<bool> + Sync,
    job: impl Fn(&Parse) -> Result<Vec<String>, Refusal> + Sync,
) -> Result<()> {
    const ACCEPTED: &str = "accepted";
    let tally = Mutex::new(BTreeMap::<String, usize>::new());
    let count = |outcome: &str| {
        *tally.lock().expect("counting cannot panic").entry(outcome.to_owned()).or_default() += 1;
    };
    let check = |file: &File| {
        let parse = ptxkit::parse_bytes(&file.bytes[..])?;
        let results = match job(&parse) {
            Ok(results) => results,
            Err(refusal) if is_right(&parse, &refusal)? => {
                count(&format!("refused ({})", refusal.reason));
                return Ok(());
            }
            Err(refusal) => {
                let place = refusal.places.first().map_or("", |place| &place.message);
                bail!("refused ({}): {refusal}: {place}", refusal.reason);
            }
        };
        for result in results {
            if result == parse.text() {
                count("unchanged");
                continue;
            }
            assemble(oracle, &parse.source().with_text(result).to_bytes()?)?;
            count(ACCEPTED);
        }
        Ok(())
    };
    let result = files.hold(claim, |_| true, check);
    let tally = tally.into_inner().expect("counting cannot panic");
    let counts: Vec<String> = tally.iter().map(|(outcome, n)| format!("{n} {outcome}")).collect();
    println!("  {}", counts.join(", "));
    result?;
    ensure!(tally.contains_key(ACCEPTED), "ptxas was given nothing");
    Ok(())
}

/// The text after `edits`, verified as the commands do, in the form that [`hold`] takes.
pub(super) fn verified(parse: &Parse, edits: &TextEdits) -> Result<Vec<String>, Refusal> {
    Ok(vec![ptxkit::refactor::verify(parse, edits)?])
}

pub(super) fn assemble(oracle: &Oracle, module: &[u8]) -> Result<()> {
    let outcome = verdict(oracle, module)?;
    let cause = outcome.messages.lines().find(|line| !line.contains("warning"));
    let cause = cause.unwrap_or("it crashed");
    ensure!(outcome.accepted == Some(true), "ptxas rejects the result: {cause}");
    Ok(())
}

/// Some modules are sound only as relocatable code, and others only as a whole program.
pub(super) fn verdict(oracle: &Oracle, module: &[u8]) -> Result<Outcome> {
    let arch = virtual_arch(cubin::target(module)?);
    let whole = oracle.ptxas.run(module, &[&arch])?;
    if whole.accepted == Some(true) {
        return Ok(whole);
    }
    let relocatable = oracle.ptxas.run(module, &[&arch, "-c"])?;
    Ok(if relocatable.accepted == Some(true) { relocatable } else { whole })
}
