//! The row of the Python package.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::measure::executable;
use crate::project_root;

/// As the Rust probe does, it prints the seconds of the call alone, and keeps the tree until then.
pub(super) const PARSE: &str = "
import pathlib, sys, time, ptxkit
text = pathlib.Path(sys.argv[1]).read_bytes().decode()
start = time.perf_counter()
module = ptxkit.parse(text)
print(time.perf_counter() - start, file=sys.stderr)
assert not module.errors
";

/// Installs a release build in a virtual environment under `target/`, and returns its interpreter.
pub(super) fn install() -> Result<PathBuf> {
    let folder = project_root().join("target/bench-python");
    let system = env::var_os("PYTHON").unwrap_or("python3".into());
    let made = Command::new(system).args(["-m", "venv"]).arg(&folder).status();
    let made = made.context("cannot run python3; name another interpreter in `PYTHON`")?;
    ensure!(made.success(), "cannot make a virtual environment");
    let python = executable(&folder.join(if cfg!(windows) { "Scripts" } else { "bin" }), "python");
    let mut pip = Command::new(&python);
    pip.args(["-m", "pip", "install", "--quiet", "--force-reinstall"]).arg(project_root());
    ensure!(pip.status()?.success(), "cannot install the Python package");
    Ok(python)
}
