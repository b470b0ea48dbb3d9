//! Checks the inline PTX of real headers, and asks ptxas about every error.
//!
//! As a control, a sample of the statements without an error must assemble in the same harness.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use ignore::WalkBuilder;
use ptxkit::inline::{Expansion, Host, HostFile};
use ptxkit::isa::{self, Target, Version};
use ptxkit::names::Names;
use ptxkit::view::NameRef;
use ptxkit::{Diagnostic, Source, TextEdit, TextEdits, codes};
use rayon::prelude::*;

use super::Oracle;
use super::ptxas::{install, virtual_arch};
use crate::project_root;

/// Each with the fewest true errors that it has.
const PACKAGES: [(&str, usize); 2] =
    [("nvidia-cuda-cccl==13.3.5.0.6", 0), ("nvidia-cutlass==4.2.0.0", 2)];
const LEAST_JUDGED: f64 = 0.95;
const CONTROLS: usize = 150;
/// What the unknown constants of a faulty statement are tried as.
const VALUES: [i64; 4] = [0, 1, 16, 32];
/// The lines of a module before the statement.
const HEADER_LINES: u32 = 1;

pub(super) fn headers(oracle: &Oracle) -> Result<()> {
    let mut folders = Vec::new();
    for (package, least) in PACKAGES {
        let folder = project_root().join("target/headers").join(package);
        if !folder.is_dir() {
            install(package, &folder)?;
        }
        folders.push((folder, least));
    }
    folders.extend(oracle.options.sources.iter().map(|folder| (folder.clone(), 0)));
    let (mut all, mut all_judged, mut failures) = (0, 0, 0);
    for (folder, least) in folders {
        let files = read(&folder)?;
        let statements = files.iter().flat_map(|file| file.inline.statements());
        let (count, judged) =
            (statements.clone().count(), statements.filter(|it| it.obstacle().is_none()).count());
        let (errors, confirmed) = confirm(oracle, &files)?;
        let (controls, accepted) = control(oracle, &files)?;
        println!(
            "{}: {judged} of {count} statements judged; ptxas confirms {confirmed} of {errors} errors, and accepts {accepted} of {controls} controls",
            folder.file_name().unwrap_or_default().display(),
        );
        failures += errors - confirmed + controls - accepted + least.saturating_sub(confirmed);
        (all, all_judged) = (all + count, all_judged + judged);
    }
    ensure!(failures == 0, "ptxas disagrees, or a known error is missed, {failures} times");
    ensure!(
        all_judged as f64 >= all as f64 * LEAST_JUDGED,
        "only {all_judged} of {all} are judged"
    );
    Ok(())
}

struct File {
    name: String,
    inline: HostFile,
    errors: Vec<Diagnostic>,
}

fn read(folder: &Path) -> Result<Vec<File>> {
    let walk = WalkBuilder::new(folder).standard_filters(false).sort_by_file_name(Ord::cmp).build();
    let entries = walk.collect::<Result<Vec<_>, _>>()?;
    let hosts = entries
        .par_iter()
        .filter(|it| it.path().is_file())
        .filter_map(|it| Some((it.path(), Host::of_path(it.path())?)));
    hosts
        .map(|(path, host)| {
            let inline = HostFile::new(Source::decode(fs::read(path)?)?.text(), host);
            let errors = inline
                .check(&Default::default())
                .into_iter()
                .filter(Diagnostic::is_error)
                .collect();
            Ok(File { name: path.display().to_string(), inline, errors })
        })
        .collect()
}

/// A kernel with `copies` of the statement, and `value` for each constant that is not known.
fn module(expansion: &Expansion, target: Target, value: i64, copies: usize) -> Result<String> {
    let (fragment, parse) = (expansion.fragment(Some(target)), expansion.parse());
    let constants = parse.view().descendants::<NameRef>().filter_map(|name| {
        let (_, known) = fragment.constants.iter().find(|(own, _)| own == name.text())?;
        Some(TextEdit::replace(name.range(), known.unwrap_or(value).to_string()))
    });
    let body = (TextEdits::new(constants.collect())?.apply(parse.text()) + "\n").repeat(copies);
    let registers: String =
        fragment.registers.iter().map(|(name, ty)| format!(".reg {ty} {name}; ")).collect();
    let version = Version::LATEST;
    Ok(format!(
        ".version {version} .target {target} .address_size 64 .entry k() {{ {registers}\n{body}}}"
    ))
}

/// Those that this ptxas builds for.
fn targets() -> impl Iterator<Item = Target> {
    isa::targets().iter().map(|it| it.target()).filter(|it| it.number() >= 75 && !it.is_renamed())
}

/// How many errors there are, and how many ptxas confirms.
fn confirm(oracle: &Oracle, files: &[File]) -> Result<(usize, usize)> {
    let errors: Vec<_> =
        files.iter().flat_map(|file| file.errors.iter().map(move |it| (file, it))).collect();
    let verdicts = errors.par_iter().map(|&(file, error)| {
        let is_confirmed = is_confirmed(oracle, file, error)?;
        if !is_confirmed {
            println!("not confirmed: {} at {:?}: {error}", file.name, error.range);
        }
        Ok(usize::from(is_confirmed))
    });
    Ok((errors.len(), verdicts.sum::<Result<_>>()?))
}

/// Whether ptxas refuses it for every target and value, and blames its instruction at least once.
fn is_confirmed(oracle: &Oracle, file: &File, error: &Diagnostic) -> Result<bool> {
    let Some((expansion, offset)) = file.inline.expansion_at(error.range.start()) else {
        return Ok(false);
    };
    let parse = expansion.parse();
    let place = parse.node_at::<ptxkit::ast::Instruction>(offset).map(|it| it.range());
    let [first, last] = [place.map(|it| it.start()), place.map(|it| it.end())]
        .map(|it| parse.line_col(it.unwrap_or(offset)).line + HEADER_LINES);
    let has_constants = expansion.fragment(None).constants.iter().any(|(_, known)| known.is_none());
    let (copies, mut is_blamed) = (if error.code == codes::ASM_SCOPE { 2 } else { 1 }, false);
    for target in targets() {
        for &value in &VALUES[..if has_constants { VALUES.len() } else { 1 }] {
            let text = module(expansion, target, value, copies)?;
            let outcome = oracle.ptxas.run(text.as_bytes(), &[&format!("-arch={target}")])?;
            if outcome.accepted != Some(false) {
                return Ok(false);
            }
            let blames = |line| {
                [format!("line {line};"), format!("line '{line}'")]
                    .iter()
                    .any(|it| outcome.messages.contains(it))
            };
            // ptxas finds a missing `;` on the next line, and a duplicate in the second copy.
            is_blamed |=
                copies > 1 || (first..=last + u32::from(error.code == codes::SYNTAX)).any(blames);
        }
    }
    Ok(is_blamed)
}

/// How many sound statements were tried, and how many ptxas accepts on the newest target for them.
/// Only those are drawn that have all their names and values.
fn control(oracle: &Oracle, files: &[File]) -> Result<(usize, usize)> {
    let is_whole = |expansion: &&Expansion| {
        let (fragment, text) = (expansion.fragment(None), expansion.parse().text());
        let function = ptxkit::parse(format!(".func f() {{ {text}\n}}").as_str());
        let is_bound = |name: &str| {
            fragment.registers.iter().any(|it| it.0 == name)
                || fragment.constants.iter().any(|it| it.0 == name)
        };
        fragment.constants.iter().all(|(_, known)| known.is_some())
            && function.errors().is_empty()
            && Names::new(&function)
                .unresolved()
                .iter()
                .all(|&range| is_bound(&function.text()[range]))
    };
    let mut sound = Vec::new();
    for file in files {
        let statements = file.inline.statements().iter();
        let clean = statements
            .filter(|it| file.errors.iter().all(|error| !it.range().contains_range(error.range)));
        sound.extend(
            clean.flat_map(|it| it.expansions()).filter(is_whole).map(|it| (&file.name, it)),
        );
    }
    fastrand::Rng::with_seed(oracle.options.seed).shuffle(&mut sound);
    sound.truncate(if oracle.options.all { usize::MAX } else { CONTROLS });
    let verdicts = sound.par_iter().filter_map(|&(name, expansion)| {
        let needs = expansion.requirements();
        let target = targets()
            .filter(|&target| needs.allows(isa::Platform::new(Version::LATEST, target)))
            .last()?;
        let outcome = module(expansion, target, 0, 1)
            .and_then(|text| oracle.ptxas.run(text.as_bytes(), &[&virtual_arch(target)]));
        Some(outcome.map(|outcome| {
            if outcome.accepted != Some(true) {
                println!("refused: {name}: {}\n{}", expansion.parse().text(), outcome.messages);
            }
            outcome.accepted == Some(true)
        }))
    });
    let verdicts: Vec<bool> = verdicts.collect::<Result<_>>()?;
    Ok((verdicts.len(), verdicts.iter().filter(|&&it| it).count()))
}
