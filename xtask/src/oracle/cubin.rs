//! Shows that an edit of the PTX leaves the machine code as it was.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, bail, ensure};
use object::LittleEndian;
use object::elf::{FileHeader64, SHT_STRTAB};
use object::read::elf::{FileHeader, SectionHeader};
use ptxkit_spec::Target;

use super::Oracle;
use super::ptxas::{Ptxas, virtual_arch};
use crate::corpus::{Corpus, File, Verdict};

const SAMPLE_FILES: usize = 80;
/// ptxas takes many seconds for a larger file.
const SAMPLE_MAX_LEN: usize = 70_000;

/// The corpus's `ok` files: some small ones, unless `--all` is given.
pub(super) fn sample(oracle: &Oracle) -> Result<Corpus> {
    let mut corpus = oracle.corpus()?;
    corpus.files.retain(|file| file.verdict == Verdict::Ok);
    if !oracle.options.all {
        corpus.files.retain(|file| file.bytes.len() <= SAMPLE_MAX_LEN);
        fastrand::Rng::with_seed(oracle.options.seed).shuffle(&mut corpus.files);
        corpus.files.truncate(SAMPLE_FILES);
    }
    Ok(corpus)
}

/// Compiles the corpus's `ok` files before and after `edit`, and fails if any code differs.
///
/// It takes a sample unless `--all` is given. Files that ptxas cannot compile, or that `edit`
/// leaves as they are, prove nothing and are counted apart.
pub(super) fn hold(
    oracle: &Oracle,
    claim: &str,
    edit: impl Fn(&File) -> Result<Vec<u8>> + Sync,
) -> Result<()> {
    let corpus = sample(oracle)?;
    let [compared, unedited, uncompilable] = [const { AtomicUsize::new(0) }; 3];
    let check = |file: &File| {
        let edited = edit(file)?;
        let counter = if edited == file.bytes {
            &unedited
        } else if let Ok(before) = Cubin::compile(&oracle.ptxas, &file.bytes)? {
            match Cubin::compile(&oracle.ptxas, &edited)? {
                Ok(after) => before.ensure_same(&after)?,
                Err(messages) => bail!("ptxas rejects the edited file: {messages}"),
            }
            &compared
        } else {
            &uncompilable
        };
        counter.fetch_add(1, Relaxed);
        Ok(())
    };
    let result = corpus.hold(claim, |_| true, check);
    let [compared, unedited, uncompilable] =
        [compared, unedited, uncompilable].map(AtomicUsize::into_inner);
    println!(
        "  {compared} compared, {unedited} not edited, {uncompilable} that ptxas cannot compile"
    );
    result?;
    ensure!(compared > 0, "no cubin was compared");
    Ok(())
}

/// The sections of a cubin, less the string and symbol tables, which hold names and line numbers.
pub(super) struct Cubin(Vec<Section>);

struct Section {
    name: String,
    /// Shared memory has a size and no bytes.
    size: u64,
    bytes: Vec<u8>,
}

impl Cubin {
    /// The inner error is what ptxas said.
    pub(super) fn compile(ptxas: &Ptxas, module: &[u8]) -> Result<Result<Cubin, String>> {
        let arch = virtual_arch(target(module)?).replace("compute_", "sm_");
        // Together these keep the PTX text, which any `.loc` would embed, out of the cubin.
        let outcome = ptxas.run(module, &[&arch, "-lineinfo", "-suppress-debug-info"])?;
        if outcome.accepted != Some(true) {
            return Ok(Err(outcome.messages));
        }
        let cubin = &outcome.cubin[..];
        let table = FileHeader64::<LittleEndian>::parse(cubin)?.sections(LittleEndian, cubin)?;
        let mut sections = Vec::new();
        for section in table.iter() {
            let name =
                String::from_utf8_lossy(table.section_name(LittleEndian, section)?).into_owned();
            if section.sh_type(LittleEndian) != SHT_STRTAB && !name.ends_with(".symtab") {
                // Some of NVIDIA's own kinds of section have no bytes in the file.
                let bytes = section.data(LittleEndian, cubin).unwrap_or_default().to_vec();
                sections.push(Section { name, size: section.sh_size(LittleEndian), bytes });
            }
        }
        Ok(Ok(Cubin(sections)))
    }

    pub(super) fn section(&self, name: &str) -> Option<&[u8]> {
        self.0.iter().find(|it| it.name == name).map(|it| &it.bytes[..])
    }

    fn ensure_same(&self, other: &Cubin) -> Result<()> {
        ensure!(self.0.len() == other.0.len(), "the number of sections differs");
        for (a, b) in self.0.iter().zip(&other.0) {
            ensure!(a.size == b.size && a.bytes == b.bytes, "section {} differs", a.name);
        }
        Ok(())
    }
}

/// The last architecture that the header names.
pub(super) fn target(module: &[u8]) -> Result<Target> {
    let module = ptxkit::parse_bytes(module)?.tree().modules().next();
    Ok(module.context("there is no module")?.platform().map_or(Target::sm(75), |it| it.target))
}

/// Formatting leaves the code as it was, and the comparison would notice if it did not.
pub(super) fn formatting(oracle: &Oracle) -> Result<()> {
    let compile = |value: u32| {
        let module = format!(
            ".version 8.0 .target sm_80 .address_size 64 .global .u32 g;
             .visible .entry k() {{ st.global.u32 [g], {value}; }}"
        );
        Cubin::compile(&oracle.ptxas, module.as_bytes())?.map_err(anyhow::Error::msg)
    };
    ensure!(compile(1)?.ensure_same(&compile(2)?).is_err(), "a changed constant went unnoticed");
    hold(oracle, "formatting does not change the cubin", |file| {
        let source = ptxkit::Source::decode(&file.bytes[..])?;
        let formatted = ptxkit::fmt::format(source.text(), &Default::default())?;
        Ok(source.encoding().encode(&formatted)?.into_owned())
    })
}
