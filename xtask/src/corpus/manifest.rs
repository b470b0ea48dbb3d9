//! Reads a corpus's `manifest.tsv`: which files there are, and what ptxas says of each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub(crate) struct Corpus {
    pub(crate) dir: PathBuf,
    pub(crate) files: Vec<File>,
}

pub(crate) struct File {
    /// As the manifest has it, such as `dialect/lex-crlf.ptx`.
    pub(crate) name: String,
    pub(crate) verdict: Verdict,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Ok,
    /// Sound PTX inside something that ptxas refuses, such as a BOM.
    Wrapped,
    Semantic,
    Syntax,
}

impl Verdict {
    pub(crate) fn is_sound(self) -> bool {
        matches!(self, Verdict::Ok | Verdict::Wrapped)
    }
}

impl Corpus {
    pub(crate) fn load(dir: &Path) -> Result<Corpus> {
        let path = dir.join("manifest.tsv");
        let manifest =
            fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut files = Vec::new();
        for (index, row) in String::from_utf8_lossy(&manifest).lines().enumerate().skip(1) {
            let mut columns = row.split('\t');
            let name = columns.next().unwrap_or_default().to_owned();
            let verdict = match columns.next() {
                Some("ok") => Verdict::Ok,
                Some("wrapped") => Verdict::Wrapped,
                Some("semantic") => Verdict::Semantic,
                Some("syntax") => Verdict::Syntax,
                other => bail!("{}:{}: unknown verdict {other:?}", path.display(), index + 1),
            };
            let bytes = fs::read(dir.join(&name)).with_context(|| format!("cannot read {name}"))?;
            files.push(File { name, verdict, bytes });
        }
        ensure!(!files.is_empty(), "{} lists no file", path.display());
        Ok(Corpus { dir: dir.to_owned(), files })
    }

    /// Runs `check` on the files that `filter` takes, in parallel, and fails if it fails on any.
    pub(crate) fn hold(
        &self,
        claim: &str,
        filter: impl Fn(&File) -> bool,
        check: impl Fn(&File) -> Result<()> + Sync,
    ) -> Result<()> {
        use rayon::prelude::*;
        let files: Vec<&File> = self.files.iter().filter(|file| filter(file)).collect();
        let failures: Vec<String> = files
            .par_iter()
            .filter_map(|file| check(file).err().map(|error| format!("{}: {error:#}", file.name)))
            .collect();
        println!("{} of {} files: {claim}", files.len() - failures.len(), files.len());
        for failure in &failures {
            println!("  {failure}");
        }
        ensure!(failures.is_empty(), "{} files fail: {claim}", failures.len());
        Ok(())
    }
}
