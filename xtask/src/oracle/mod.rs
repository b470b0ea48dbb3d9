//! `cargo xtask oracle`: holds ptxkit against NVIDIA's assembler.

#[cfg(feature = "product")]
mod analyses;
pub(crate) mod batch;
#[cfg(feature = "product")]
mod building;
#[cfg(feature = "product")]
mod cubin;
#[cfg(feature = "product")]
mod diff;
#[cfg(feature = "product")]
mod edits;
#[cfg(feature = "product")]
mod inline;
#[cfg(feature = "product")]
mod jobs;
#[cfg(feature = "product")]
mod layouts;
#[cfg(feature = "product")]
mod linking;
#[cfg(feature = "product")]
mod modules;
pub(crate) mod ptxas;
#[cfg(feature = "product")]
pub(crate) mod real_architecture;
#[cfg(feature = "product")]
mod refactorings;
pub(crate) mod report;
#[cfg(feature = "product")]
mod retarget;
#[cfg(feature = "product")]
mod rewriting;
#[cfg(feature = "product")]
mod shapes;
#[cfg(feature = "product")]
mod shared_memory;
#[cfg(feature = "product")]
mod silence;
mod spec;
#[cfg(feature = "product")]
mod trials;

use anyhow::Result;

use self::ptxas::Ptxas;
use crate::steps::{self, Step};

const SPEC_STEPS: &[Step<Oracle>] = &[
    ("forms", spec::forms),
    ("limits", spec::limits),
    ("near-misses", spec::near_misses),
    ("registers", spec::registers),
];

#[cfg(not(feature = "product"))]
const PRODUCT_STEPS: &[Step<Oracle>] = &[];
#[cfg(feature = "product")]
const PRODUCT_STEPS: &[Step<Oracle>] = &[
    ("fresh-edits", edits::fresh_edits),
    ("operand-shapes", shapes::operand_shapes),
    ("module-edits", modules::module_edits),
    ("real-architecture", real_architecture::generated),
    ("real-architecture-corpus", real_architecture::corpus),
    ("layouts", layouts::parameters),
    ("fmt", cubin::formatting),
    ("editor", rewriting::editor),
    ("rewrite", rewriting::rewrite),
    ("examples", rewriting::examples),
    ("diff", diff::diff),
    ("diff-spellings", diff::spellings),
    ("retarget", retarget::retarget),
    ("strip", refactorings::strip),
    ("rename", refactorings::rename),
    ("renumber", refactorings::renumber),
    ("extract", refactorings::extract),
    ("merge", refactorings::merge),
    ("split", refactorings::split),
    ("diff-cubins", silence::diff),
    ("merge-nvlink", linking::merge),
    ("shared-memory", shared_memory::layout),
    ("dead-registers", analyses::dead_registers),
    ("constants", analyses::constants),
    ("inline", inline::headers),
    ("builders", building::builders),
    ("moves", building::moves),
    ("peepholes", building::peepholes),
    ("dead-code", building::dead_code),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The steps to run. Without any, all run.
    steps: Vec<String>,
    /// The seed of every random choice.
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
    /// Use all inputs instead of a sample.
    #[arg(long)]
    pub(crate) all: bool,
    /// Test only these instructions (`ld`, `tcgen05.*`) or spec files (`matrix.isa`).
    #[arg(long, value_delimiter = ',')]
    pub(crate) only: Vec<String>,
    /// Print every disagreement, and not only the first few of a kind.
    #[arg(long)]
    pub(crate) verbose: bool,
    /// The folder that holds the corpus's `manifest.tsv`.
    #[arg(long, default_value = "../shared/corpus", value_name = "DIR")]
    corpus: std::path::PathBuf,
    /// A folder of further sources for the step `inline`; may be repeated.
    #[arg(long, value_name = "DIR")]
    #[cfg(feature = "product")]
    sources: Vec<std::path::PathBuf>,
    /// Leave out the steps that need a corpus.
    #[arg(long, conflicts_with = "corpus")]
    no_corpus: bool,
}

/// What every step gets.
pub(crate) struct Oracle {
    pub(crate) options: Options,
    pub(crate) ptxas: Ptxas,
}

impl Oracle {
    /// The list of exceptions for a step that draws statements. Only seed 1 has lists.
    fn exceptions(&self, step: &str) -> Option<String> {
        let Options { seed, all, only, .. } = &self.options;
        (*seed == 1 && only.is_empty()).then(|| format!("{step}{}", if *all { "-all" } else { "" }))
    }

    /// Under `--no-corpus` its error makes the step count as left out, so ask before any other work.
    #[cfg(feature = "product")]
    pub(crate) fn corpus(&self) -> Result<crate::corpus::Corpus> {
        anyhow::ensure!(!self.options.no_corpus, steps::LeftOut("it needs a corpus"));
        crate::corpus::Corpus::load(&self.options.corpus)
    }
}

pub(crate) fn run(options: Options) -> Result<()> {
    let oracle = Oracle { options, ptxas: Ptxas::find()? };
    steps::run(&[SPEC_STEPS, PRODUCT_STEPS].concat(), &oracle.options.steps, &oracle)
}
