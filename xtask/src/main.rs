//! Development tasks, run as `cargo xtask TASK`.

#[cfg(feature = "product")]
mod bench;
mod codegen;
#[cfg(feature = "product")]
mod corpus;
mod exceptions;
mod isa;
#[cfg(feature = "product")]
mod mutate;
mod oracle;
#[cfg(feature = "product")]
mod statements;
mod steps;
#[cfg(feature = "product")]
mod stress;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Regenerate the code that comes from `spec/`.
    Codegen {
        /// Write nothing, and fail if a generated file is stale.
        #[arg(long)]
        check: bool,
    },
    /// Hold every file of a corpus against its verdict.
    #[cfg(feature = "product")]
    Corpus(corpus::Options),
    /// Delete fences, waits and definitions from sound kernels, and count what the lints notice.
    #[cfg(feature = "product")]
    Mutate(mutate::Options),
    /// Time ptxkit beside `ptx-syntax` and ptxas.
    #[cfg(feature = "product")]
    Bench(bench::Options),
    /// Run the release program on inputs that are huge, awkward or hostile.
    #[cfg(feature = "product")]
    Stress(stress::Options),
    #[cfg(feature = "product")]
    #[command(hide = true)]
    Launch { program: std::ffi::OsString, args: Vec<std::ffi::OsString> },
    /// Hold the spec and the product against ptxas.
    Oracle(oracle::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Codegen { check } => codegen::run(check),
        #[cfg(feature = "product")]
        Task::Corpus(options) => corpus::run(options),
        #[cfg(feature = "product")]
        Task::Mutate(options) => mutate::run(options),
        #[cfg(feature = "product")]
        Task::Bench(options) => bench::run(options),
        #[cfg(feature = "product")]
        Task::Stress(options) => stress::run(options),
        #[cfg(feature = "product")]
        Task::Launch { program, args } => bench::measure::launch(&program, &args),
        Task::Oracle(options) => oracle::run(options),
    }
}

fn project_root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_owned()
}
