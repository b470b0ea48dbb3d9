//! `check` agrees with ptxas on every file, whichever way it is run.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use ptxkit::names::Names;
use ptxkit::{CheckOptions, Checker, Diagnostic, codes};
use rayon::prelude::*;

use super::{Corpus, File, Verdict};

const LEAST_FOUND_PERCENT: usize = 97;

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
            let is_false =
                |it: &&Diagnostic| it.is_error() || is_compiled && it.code != codes::WRAPPING;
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
    rejected(corpus).and(sound)
}

fn rejected(corpus: &Corpus) -> Result<()> {
    let is_found = |it: &Diagnostic| it.is_error() || it.code == codes::NEWER_THAN_SPEC;
    let files = corpus.files.par_iter().filter(|file| !file.verdict.is_sound());
    let results: Vec<_> = files
        .map(|file| (file, findings(file).is_ok_and(|it| it.1.iter().any(is_found))))
        .collect();
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for (file, is_found) in results {
        folders
            .entry(file.name.split('/').next().unwrap_or_default())
            .or_default()
            .push((file, is_found));
    }
    let mut is_enough = true;
    for (folder, files) in folders {
        let found = files.iter().filter(|it| it.1).count();
        println!("{found} of {} files in {folder}/: what ptxas rejects has an error", files.len());
        files.iter().filter(|it| !it.1).for_each(|(file, _)| println!("  missed {}", file.name));
        is_enough &= found * 100 >= files.len() * LEAST_FOUND_PERCENT;
    }
    ensure!(
        is_enough,
        "fewer than {LEAST_FOUND_PERCENT}% of a folder's rejected files have an error"
    );
    Ok(())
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
            match ptxkit::check(&parse, &options).into_iter().find(Diagnostic::is_error) {
                Some(error) => bail!("under {least:?}: {error}"),
                None => Ok(()),
            }
        },
    )
}

/// Misspells a name in the middle of the file, and mends it again.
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
