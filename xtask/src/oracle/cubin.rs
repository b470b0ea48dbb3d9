//! Shows that an edit of the PTX leaves the machine code as it was.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, bail, ensure};
use object::LittleEndian;
use object::elf::{FileHeader64, SHT_STRTAB, SHT_SYMTAB, STT_OBJECT};
use object::read::elf::{FileHeader, SectionHeader, Sym};
use ptxkit_spec::Target;

use super::Oracle;
use super::ptxas::{Ptxas, real_arch};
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

pub(super) struct Cubin {
    /// All but the string and symbol tables, which hold names and line numbers.
    sections: Vec<Section>,
    symbols: Vec<Symbol>,
}

struct Section {
    name: String,
    /// Shared memory has a size and no bytes.
    size: u64,
    alignment: u64,
    bytes: Vec<u8>,
}

impl Section {
    fn ensure_same(&self, other: &Section) -> Result<()> {
        let is_laid_out_alike = (self.size, self.alignment) == (other.size, other.alignment);
        ensure!(is_laid_out_alike && self.bytes == other.bytes, "section {} differs", self.name);
        Ok(())
    }
}

struct Symbol {
    name: String,
    /// Its type and its linkage.
    info: u8,
    /// Empty if it is not defined.
    section: String,
    offset: u64,
    size: u64,
}

/// A variable of a linked cubin.
pub(super) struct Variable<'c> {
    /// Empty if it has no initialiser.
    pub(super) bytes: &'c [u8],
    /// In its section.
    pub(super) offset: u64,
    /// What its place guarantees, which may be more than it asked for.
    pub(super) alignment: u64,
}

impl Cubin {
    /// The inner error is what ptxas said.
    pub(super) fn compile(ptxas: &Ptxas, module: &[u8]) -> Result<Result<Cubin, String>> {
        Cubin::compile_with(ptxas, module, &[])
    }

    pub(super) fn compile_with(
        ptxas: &Ptxas,
        module: &[u8],
        options: &[&str],
    ) -> Result<Result<Cubin, String>> {
        let arch = real_arch(target(module)?);
        // Together these keep the PTX text, which any `.loc` would embed, out of the cubin.
        let options = [&[&arch, "-lineinfo", "-suppress-debug-info"], options].concat();
        let outcome = ptxas.run(module, &options)?;
        match outcome.accepted {
            Some(true) => Cubin::read(&outcome.cubin).map(Ok),
            _ => Ok(Err(outcome.messages)),
        }
    }

    pub(super) fn read(cubin: &[u8]) -> Result<Cubin> {
        let table = FileHeader64::<LittleEndian>::parse(cubin)?.sections(LittleEndian, cubin)?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (mut sections, mut names) = (Vec::new(), Vec::new());
        for section in table.iter() {
            let name = text(table.section_name(LittleEndian, section)?);
            names.push(name.clone());
            if section.sh_type(LittleEndian) != SHT_STRTAB && !name.ends_with(".symtab") {
                sections.push(Section {
                    name,
                    size: section.sh_size(LittleEndian),
                    alignment: section.sh_addralign(LittleEndian),
                    // Some of NVIDIA's own kinds of section have no bytes in the file.
                    bytes: section.data(LittleEndian, cubin).unwrap_or_default().to_vec(),
                });
            }
        }
        let table = table.symbols(LittleEndian, cubin, SHT_SYMTAB)?;
        let symbols = table.iter().map(|symbol| Symbol {
            name: text(table.symbol_name(LittleEndian, symbol).unwrap_or_default()),
            info: symbol.st_info(),
            section: names
                .get(usize::from(symbol.st_shndx(LittleEndian)))
                .cloned()
                .unwrap_or_default(),
            offset: symbol.st_value(LittleEndian),
            size: symbol.st_size(LittleEndian),
        });
        Ok(Cubin { sections, symbols: symbols.collect() })
    }

    /// The `.text.*` sections, by name.
    pub(super) fn into_code(self) -> Vec<(String, Vec<u8>)> {
        let code = self.sections.into_iter().filter(|section| section.name.starts_with(".text."));
        code.map(|section| (section.name, section.bytes)).collect()
    }

    fn find(&self, name: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.name == name)
    }

    pub(super) fn section(&self, name: &str) -> Option<&[u8]> {
        self.find(name).map(|section| &section.bytes[..])
    }

    pub(super) fn variable(&self, name: &str) -> Option<Variable<'_>> {
        let symbol = self.symbols.iter().find(|symbol| symbol.name == name)?;
        let section = self.find(&symbol.section)?;
        let range = symbol.offset as usize..(symbol.offset + symbol.size) as usize;
        let alignment = 1 << (section.alignment | symbol.offset).trailing_zeros();
        Some(Variable {
            bytes: section.bytes.get(range).unwrap_or_default(),
            offset: symbol.offset,
            alignment,
        })
    }

    /// The section and the size of each variable, sorted.
    pub(super) fn variable_sizes(&self) -> Vec<(&str, u64)> {
        let variables = self.symbols.iter().filter(|symbol| symbol.info & 0xF == STT_OBJECT);
        let mut sizes: Vec<_> = variables.map(|it| (&it.section[..], it.size)).collect();
        sizes.sort_unstable();
        sizes
    }

    pub(super) fn ensure_same(&self, other: &Cubin) -> Result<()> {
        ensure!(self.sections.len() == other.sections.len(), "the number of sections differs");
        self.sections.iter().zip(&other.sections).try_for_each(|(a, b)| a.ensure_same(b))
    }

    pub(super) fn ensure_same_sections(&self, other: &Cubin, names: &[&str]) -> Result<()> {
        names.iter().try_for_each(|name| {
            let pair = self.find(name).zip(other.find(name));
            let (a, b) = pair.with_context(|| format!("there is no section {name}"))?;
            a.ensure_same(b)
        })
    }

    /// Their names do not count.
    pub(super) fn ensure_same_symbols(&self, other: &Cubin) -> Result<()> {
        let facts = |symbol: &Symbol| (symbol.info, symbol.offset, symbol.size);
        let is_same = self.symbols.iter().map(facts).eq(other.symbols.iter().map(facts));
        ensure!(is_same, "the symbols differ");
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
