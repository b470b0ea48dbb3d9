//! Runs a process and measures it, and finds or builds the programs to run.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use wait4::Wait4;

use crate::project_root;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Measurement {
    pub(crate) seconds: f64,
    pub(crate) cpu_seconds: f64,
    pub(crate) peak_bytes: u64,
    /// `None` if a signal ended the process.
    pub(crate) exit_code: Option<i32>,
}

/// Measures a whole process, whose output is thrown away. Also returns its standard error.
///
/// A child inherits its parent's peak memory, so a fresh copy of this program starts it.
pub(crate) fn process(command: &Command) -> Result<(Measurement, String)> {
    let mut launcher = Command::new(env::current_exe()?);
    launcher.args(["launch", "--"]).arg(command.get_program()).args(command.get_args());
    let output =
        launcher.current_dir(command.get_current_dir().unwrap_or(Path::new("."))).output()?;
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    let figures = String::from_utf8(output.stdout)?;
    let [seconds, cpu_seconds, peak_bytes, exit_code] = figures.split(' ').collect::<Vec<_>>()[..]
    else {
        bail!("cannot run {command:?}: {messages}")
    };
    let measurement = Measurement {
        seconds: seconds.parse()?,
        cpu_seconds: cpu_seconds.parse()?,
        peak_bytes: peak_bytes.parse()?,
        exit_code: exit_code.trim().parse().ok(),
    };
    Ok((measurement, messages))
}

/// The other half of [`process`]: runs a command and prints its figures.
pub(crate) fn launch(program: &OsStr, args: &[OsString]) -> Result<()> {
    let start = Instant::now();
    let usage = Command::new(program).args(args).stdout(Stdio::null()).spawn()?.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    let cpu_seconds = (usage.rusage.utime + usage.rusage.stime).as_secs_f64();
    let exit_code = usage.status.code().map_or("signal".to_owned(), |code| code.to_string());
    println!("{seconds} {cpu_seconds} {} {exit_code}", usage.rusage.maxrss);
    Ok(())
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
