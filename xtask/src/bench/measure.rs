//! Runs a process and measures it, and finds or builds the programs to run.

use std::env;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::project_root;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Measurement {
    pub(crate) seconds: f64,
    pub(crate) peak_bytes: u64,
    /// `None` if a signal ended the process.
    pub(crate) exit_code: Option<i32>,
}

/// Measures a whole process, whose output is thrown away. Also returns its standard error.
pub(crate) fn process(command: &mut Command) -> Result<(Measurement, String)> {
    let start = Instant::now();
    let spawned = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {command:?}"))?;
    let mut messages = Vec::new();
    child.stderr.take().context("the pipe is missing")?.read_to_end(&mut messages)?;
    let usage = child.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    let (peak_bytes, exit_code) = (usage.rusage.maxrss, usage.status.code());
    Ok((Measurement { seconds, peak_bytes, exit_code }, String::from_utf8_lossy(&messages).into()))
}

/// Builds the program and the probes with the release profile, and returns their folder.
pub(crate) fn build_release() -> Result<PathBuf> {
    let target = project_root().join("target");
    let mut cargo = cargo(&["build", "--release", "--package", "ptxkit-cli", "--package", "probe"]);
    ensure!(cargo.arg("--target-dir").arg(&target).status()?.success(), "the build failed");
    Ok(target.join("release"))
}

/// Looks in `PTX_SYNTAX`, and otherwise builds the peer under `target/`, which takes minutes.
pub(crate) fn peer() -> Result<PathBuf> {
    if let Some(program) = env::var_os("PTX_SYNTAX") {
        return Ok(program.into());
    }
    let root = project_root().join("target/peer");
    let program = executable(&root.join("bin"), "ptx-syntax");
    if !program.is_file() {
        let mut cargo = cargo(&["install", "ptx-syntax", "--version", "0.5.0", "--root"]);
        ensure!(cargo.arg(root).status()?.success(), "cannot install ptx-syntax");
    }
    Ok(program)
}

pub(crate) fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args).current_dir(project_root());
    command
}
