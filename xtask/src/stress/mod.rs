//! `cargo xtask stress`: runs the release program on inputs that are huge, awkward or hostile.
//!
//! It compares times, so it is a benchmark and no part of CI.

mod analyses;
mod growth;
mod hostile;
mod inputs;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::bench::measure::{self, Measurement};
use crate::bench::{arguments, large_files};
use crate::steps::{self, Step};

const STEPS: &[Step<Stress>] = &[
    ("scale", growth::scale),
    ("shapes", growth::shapes),
    ("hostile", hostile::run),
    ("analyses", analyses::run),
];

/// The commands that read PTX, but for `reduce`. `COPY` is a copy of the input that may
/// be written over, and `CHANGED` is the input with every `add.s32` made a `sub.s32`.
const COMMANDS: &[&[&str]] = &[
    &["check", "FILE"],
    &["lint", "FILE"],
    &["fmt", "COPY"],
    &["fmt", "--check", "FILE"],
    &["fmt", "--diff", "FILE"],
    &["tree", "FILE"],
    &["info", "FILE"],
    &["view", "FILE"],
    &["graph", "FILE"],
    &["retarget", "FILE", "--ptx-version", "9.4"],
    &["strip", "FILE", "--debug", "--comments", "--unused"],
    &["rename", "FILE", "KERNEL", "renamed"],
    &["renumber", "FILE"],
    &["extract", "FILE", "KERNEL"],
    &["merge", "FILE", "FILE"],
    &["split", "FILE", "--out-dir", "modules"],
    &["find", "add.s32 ?d, ?a, ?b;", "FILE"],
    &["rewrite", "add.s32 ?d, ?a, ?b;", "add.s32 ?d, ?b, ?a;", "FILE"],
    &["diff", "FILE", "CHANGED"],
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A folder of large PTX files, or a corpus with a `bench` folder.
    dir: PathBuf,
    /// The steps to run. Without any, all run.
    steps: Vec<String>,
    /// Run only these commands.
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// How often to run each command on a large input.
    #[arg(long, default_value_t = 2)]
    rounds: usize,
    /// Put an untimed run before each one on a large input. A virtual machine may hand idle memory
    /// back to its host, and fetching that again is a cost that only the large runs meet.
    #[arg(long)]
    warm_up: bool,
    /// Test this program instead of building one.
    #[arg(long)]
    program: Option<PathBuf>,
}

struct Stress {
    program: PathBuf,
    large_files: Vec<PathBuf>,
    commands: Vec<&'static [&'static str]>,
    rounds: usize,
    warm_up: bool,
    scratch: tempfile::TempDir,
}

pub(crate) fn run(options: Options) -> Result<()> {
    let program = match options.program {
        Some(program) => std::path::absolute(program)?,
        None => measure::executable(&measure::build_release()?, "ptxkit"),
    };
    let is_chosen = |name| options.only.is_empty() || options.only.iter().any(|it| it == name);
    let stress = Stress {
        program,
        large_files: large_files(&std::path::absolute(options.dir)?)?,
        commands: COMMANDS.iter().copied().filter(|args| is_chosen(args[0])).collect(),
        rounds: options.rounds.max(1),
        warm_up: options.warm_up,
        scratch: tempfile::tempdir()?,
    };
    steps::run(STEPS, &options.steps, &stress)
}

impl Stress {
    /// Writes an input, and beside it its `CHANGED`.
    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        fs::write(&path, text)?;
        fs::write(changed(&path), text.replace("add.s32", "sub.s32"))?;
        Ok(path)
    }

    /// Runs a command under the shell's `limits`, and ends it after `seconds`.
    fn measure(
        &self,
        args: &[&str],
        (file, kernel): (&Path, &str),
        limits: &str,
        seconds: u32,
    ) -> Result<(Measurement, String)> {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{limits} exec timeout {seconds} \"$@\""), "sh"]);
        command.arg(&self.program);
        for argument in arguments(args, file, kernel) {
            if argument == "COPY" {
                // The program replaces a file and never writes into one, so a link will do.
                let copy = self.scratch.path().join("COPY");
                _ = fs::remove_file(&copy);
                fs::hard_link(file, copy)?;
            }
            command.arg(if argument == "CHANGED" { changed(file).into() } else { argument });
        }
        measure::process(command.current_dir(self.scratch.path()))
    }
}

fn changed(file: &Path) -> PathBuf {
    file.with_extension("changed")
}

/// `fmt --check` for the arguments `fmt --check FILE`.
fn label(args: &[&str]) -> String {
    if args[1].starts_with("--") { args[..2].join(" ") } else { args[0].to_owned() }
}
