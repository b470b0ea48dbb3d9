//! What `check` says of code generation is what ptxas does with a real `-arch`.
//!
//! An error must be refused by every run, with and without `-c`; a warning by some; and a module
//! without a finding by none.

mod generate;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use ptxkit::isa::Target;
use ptxkit::{CheckOptions, Diagnostic, codes};
use rayon::prelude::*;

use super::Oracle;
use super::ptxas::real_arch;
use crate::corpus::{File, Verdict};
use crate::project_root;

const MODULES: usize = 180;
const MODULES_WITH_ALL: usize = 1800;
/// With `--all`, files up to this length are compiled though they have no finding.
const LONGEST_FILE: usize = 20_000;
const TABLE: &str = "test_data/check/real_architecture.txt";
const TABLE_HEADER: &str = ".version 9.0\n.target sm_90\n.address_size 64\n";

/// The author has chosen for or against `-c`, so a run in the other mode says nothing.
const ONLY_WITH_C: [&str; 2] = ["fatal   : Unresolved extern", "requires command line option"];
const ONLY_WITHOUT_C: [&str; 2] = ["'Compile only(-c)' requires", "per-function compilation"];
/// What CUDA 12 still compiles.
const DROPPED: &str = "32-Bit compilation is no longer supported";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Refused {
    Never,
    Sometimes,
    Always,
}

pub(crate) fn needs_real_architecture(code: &str) -> bool {
    codes::lookup(code).is_some_and(|code| code.topic == codes::Topic::CodeGeneration)
}

/// Leaves out the findings that ptxas does not make with a virtual architecture.
pub(crate) fn without_real_architecture() -> CheckOptions {
    let mut options = CheckOptions::default();
    options.ignore = codes::ALL
        .iter()
        .filter(|code| needs_real_architecture(code))
        .map(|&code| code.to_owned())
        .collect();
    options
}

/// The rows of the checker's own table, and random modules round each limit.
pub(super) fn generated(oracle: &Oracle) -> Result<()> {
    let table = fs::read_to_string(project_root().join(TABLE))?;
    let rows = table.lines().filter(|row| !row.starts_with('#'));
    let written = rows.filter_map(|row| row.split('\t').nth(1)).map(|text| {
        let header = if text.contains(".version") { "" } else { TABLE_HEADER };
        format!("{header}{}\n", text.replace("\\n", "\n"))
    });
    let mut random = fastrand::Rng::with_seed(oracle.options.seed);
    let count = if oracle.options.all { MODULES_WITH_ALL } else { MODULES };
    let made = (0..count).map(|index| generate::module(index, &mut random));
    let modules: Vec<_> = written.chain(made).map(|text| (text.clone(), text.into())).collect();
    hold(oracle, "modules", &modules)
}

/// The corpus's `ok` files that get such a finding, and with `--all` the small ones that get none.
pub(super) fn corpus(oracle: &Oracle) -> Result<()> {
    let mut files = oracle.corpus()?.files;
    files.retain(|file| file.verdict == Verdict::Ok);
    let is_wanted = |file: &File| {
        oracle.options.all && file.bytes.len() <= LONGEST_FILE
            || findings(&file.bytes).is_ok_and(|findings| !findings.is_empty())
    };
    let wanted = files.into_par_iter().filter(is_wanted);
    hold(oracle, "files", &wanted.map(|file| (file.name, file.bytes)).collect::<Vec<_>>())
}

fn hold(oracle: &Oracle, noun: &str, named_modules: &[(String, Vec<u8>)]) -> Result<()> {
    let results: Vec<_> = named_modules.par_iter().map(|it| compare(oracle, &it.1)).collect();
    let (mut tally, mut wrong) = (BTreeMap::<Refused, usize>::new(), 0);
    for ((name, _), result) in named_modules.iter().zip(results) {
        match result {
            Ok(refused) => *tally.entry(refused).or_default() += 1,
            Err(error) => {
                wrong += 1;
                println!("  {error:#}\n{name}");
            }
        }
    }
    let all = named_modules.len();
    println!(
        "{} of {all} {noun} get the finding that ptxas calls for; refused: {tally:?}",
        all - wrong
    );
    ensure!(wrong == 0, "{wrong} {noun} do not");
    ensure!(tally.contains_key(&Refused::Always), "ptxas refused nothing");
    Ok(())
}

fn findings(module: &[u8]) -> Result<Vec<Diagnostic>> {
    let mut findings = ptxkit::check(&ptxkit::parse_bytes(module)?, &CheckOptions::default());
    findings.retain(|it| it.is_error() || needs_real_architecture(it.code));
    Ok(findings)
}

fn compare(oracle: &Oracle, module: &[u8]) -> Result<Refused> {
    let (findings, (refused, cause)) = (findings(module)?, compile(oracle, module)?);
    // This warning leaves it open whether the code is dead.
    let is_open = |finding: &Diagnostic| finding.message.ends_with("unless it can never run");
    let agrees = match &findings[..] {
        [] => refused == Refused::Never,
        _ if findings.iter().any(Diagnostic::is_error) => refused == Refused::Always,
        _ => refused == Refused::Sometimes || findings.iter().any(is_open),
    };
    let found: Vec<_> = findings.iter().map(Diagnostic::to_string).collect();
    ensure!(agrees, "`check` gives {found:?}, but ptxas refuses it {refused:?}: {cause}");
    Ok(refused)
}

/// How often ptxas refuses `module` with a real architecture, and its last reason.
pub(super) fn compile(oracle: &Oracle, module: &[u8]) -> Result<(Refused, String)> {
    let (mut is_accepted, mut cause) = (false, None);
    for arch in architectures(module)? {
        for (mode, excuses) in [(&[][..], ONLY_WITH_C), (&["-c"], ONLY_WITHOUT_C)] {
            let outcome = oracle.ptxas.run(module, &[&[&arch[..]], mode].concat())?;
            if outcome.accepted.context("ptxas crashes")? || outcome.messages.contains(DROPPED) {
                is_accepted = true;
            } else if !excuses.iter().any(|excuse| outcome.messages.contains(excuse)) {
                cause = Some(format!("{arch} {mode:?}: {}", outcome.messages.trim()));
            }
        }
    }
    Ok(match cause {
        None => (Refused::Never, String::new()),
        Some(cause) => (if is_accepted { Refused::Sometimes } else { Refused::Always }, cause),
    })
}

/// The oldest that the header allows, and one that has the limits of an `a`.
fn architectures(module: &[u8]) -> Result<Vec<String>> {
    let modules = ptxkit::info::modules(&ptxkit::parse_bytes(module)?);
    let target = modules[0].target.context("there is no `.target`")?;
    let mut targets = vec![target, Target::architecture(target.number().max(90))];
    targets.dedup();
    Ok(targets.into_iter().map(real_arch).collect())
}
