//! `check` agrees with ptxas on every file, whichever way it is run.

use anyhow::{Result, bail, ensure};
use ptxkit::names::Names;
use ptxkit::{CheckOptions, Checker, Diagnostic, codes};
use rayon::prelude::*;

use super::{Corpus, File, Verdict};
use crate::exceptions;

fn findings(file: &File) -> Result<(ptxkit::Parse, Vec<Diagnostic>)> {
    let parse = ptxkit::parse_bytes(&file.bytes[..])?;
    let findings = ptxkit::check(&parse, &CheckOptions::default());
    Ok((parse, findings))
}

pub(super) fn verdicts(corpus: &Corpus) -> Result<()> {
    let sound = corpus.hold(
        "sound PTX has no error, a wrapping its warning, and compiler output no other",
        |file| file.verdict.is_sound(),
        |file| {
            let (parse, findings) = findings(file)?;
            let is_compiled = file.name.starts_with("compiled/") || file.name.starts_with("bench/");
            let is_false = |it: &&Diagnostic| {
                !needs_real_architecture(it)
                    && (it.is_error() || is_compiled && it.code != codes::WRAPPING)
            };
            if let Some(finding) = findings.iter().find(is_false) {
                bail!("{}: {finding}", parse.line_col(finding.range.start()));
            }
            let warns = findings.iter().any(|it| it.code == codes::WRAPPING);
            ensure!(
                warns == (file.verdict == Verdict::Wrapped),
                "the warning about a wrapping is wrong"
            );
            Ok(())
        },
    );
    [sound, real_architecture(corpus), rejected(corpus)].into_iter().collect()
}

fn needs_real_architecture(finding: &Diagnostic) -> bool {
    crate::oracle::real_architecture::needs_real_architecture(finding.code)
}

/// The manifest's verdicts are those of a virtual architecture, which lets these through.
fn real_architecture(corpus: &Corpus) -> Result<()> {
    let lines = |file: &File| {
        let found = findings(file)?.1.into_iter().filter(needs_real_architecture);
        let line = |it: Diagnostic| {
            let severity = if it.is_error() { "error" } else { "warning" };
            format!("{severity} {}: {}", it.code, file.name)
        };
        Ok(found.map(line).collect())
    };
    let sound = corpus.files.par_iter().filter(|file| file.verdict.is_sound());
    let mut files: Vec<Vec<String>> = sound.map(lines).collect::<Result<_>>()?;
    files.retain(|lines| !lines.is_empty());
    println!("  {} of them get a finding that needs a real architecture", files.len());
    exceptions::hold("corpus-real-architecture", files.concat())
}

fn rejected(corpus: &Corpus) -> Result<()> {
    let is_found = |it: &Diagnostic| it.is_error() && !needs_real_architecture(it);
    let files: Vec<_> = corpus.files.iter().filter(|file| !file.verdict.is_sound()).collect();
    let is_missed = |file: &&&File| !findings(file).is_ok_and(|it| it.1.iter().any(is_found));
    let missed: Vec<_> = files.par_iter().filter(is_missed).map(|file| file.name.clone()).collect();
    let found = files.len() - missed.len();
    println!("{found} of {} files: what ptxas rejects has an error", files.len());
    exceptions::hold("corpus-missed", missed)
}

pub(super) fn paths_agree(corpus: &Corpus) -> Result<()> {
    corpus.hold(
        "threads, streaming, rechecking and the least header all agree with a plain check",
        |_| true,
        |file| {
            let (parse, expected) = findings(file)?;
            let mut options = CheckOptions::default();
            ensure!(ptxkit::check_text(parse.text(), &options) == expected, "streaming differs");
            recheck(&parse, &expected)?;
            options.parallel = true;
            ensure!(ptxkit::check_text(parse.text(), &options) == expected, "threads differ");
            if file.verdict != Verdict::Ok {
                return Ok(());
            }
            let least = ptxkit::info::modules(&parse)[0].least_platform();
            ensure!(least.is_some(), "no header allows the module");
            (options.version, options.target) = least.map(|it| (it.version, it.target)).unzip();
            let is_new = |it: &Diagnostic| {
                it.is_error() && !expected.iter().any(|old| old.is_error() && old.range == it.range)
            };
            match ptxkit::check(&parse, &options).into_iter().find(is_new) {
                Some(error) => bail!("under {least:?}: {error}"),
                None => Ok(()),
            }
        },
    )
}

/// Misspells a name in the middle of the file, and undoes that.
fn recheck(parse: &ptxkit::Parse, expected: &[Diagnostic]) -> Result<()> {
    let (names, options) = (Names::new(parse), CheckOptions::default());
    let Some(middle) = names.references().get(names.references().len() / 2) else { return Ok(()) };
    let mut text = parse.text().to_owned();
    text.insert_str(middle.range.end().into(), "_x");
    let (edited, mut checker) = (ptxkit::parse(&text), Checker::default());
    checker.check(parse, &options);
    ensure!(
        checker.check(&edited, &options) == ptxkit::check(&edited, &options),
        "rechecking differs"
    );
    ensure!(checker.check(parse, &options) == expected, "rechecking differs after an undo");
    Ok(())
}
