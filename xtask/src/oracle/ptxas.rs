//! Finds or installs ptxas, and runs it.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ptxkit_spec::Target;

use crate::project_root;

/// The release whose verdicts the spec follows.
const PACKAGE: &str = "nvidia-cuda-nvcc==13.5.37";

pub(crate) struct Ptxas {
    program: PathBuf,
}

/// How one run of ptxas ended.
pub(crate) struct Outcome {
    /// `None` if ptxas crashed, which is no verdict.
    pub(crate) accepted: Option<bool>,
    pub(crate) messages: String,
    /// Empty for a virtual architecture, or after an error.
    #[cfg_attr(not(feature = "product"), allow(dead_code))]
    pub(crate) cubin: Vec<u8>,
}

impl Ptxas {
    /// Looks in `PTXAS`, then on the PATH, and otherwise installs it with pip under `target/`.
    pub(crate) fn find() -> Result<Ptxas> {
        let name = format!("ptxas{}", env::consts::EXE_SUFFIX);
        let on_path = || {
            let folders = env::var_os("PATH")?;
            env::split_paths(&folders).map(|folder| folder.join(&name)).find(|it| it.is_file())
        };
        if let Some(program) = env::var_os("PTXAS").map(PathBuf::from).or_else(on_path) {
            return Ok(Ptxas { program });
        }
        let folder = project_root().join("target/ptxas");
        let program = folder.join("nvidia/cu13/bin").join(name);
        if !program.is_file() {
            install(PACKAGE, &folder).context("set PTXAS instead")?;
        }
        Ok(Ptxas { program })
    }

    #[cfg(feature = "product")]
    pub(crate) fn program(&self) -> &std::path::Path {
        &self.program
    }

    /// Assembles `module` with these options, such as `-arch=sm_90`.
    pub(crate) fn run(&self, module: &[u8], options: &[&str]) -> Result<Outcome> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("in.ptx"), module)?;
        produce_cubin(&self.program, folder.path(), &[options, &["in.ptx"]].concat())
    }

    /// nvlink, which comes with ptxas.
    #[cfg(feature = "product")]
    pub(crate) fn linker(&self) -> Result<PathBuf> {
        let program = self.program.with_file_name(format!("nvlink{}", env::consts::EXE_SUFFIX));
        ensure!(program.is_file(), "there is no {}", program.display());
        Ok(program)
    }

    /// Links what `-c` has made.
    #[cfg(feature = "product")]
    pub(crate) fn link(&self, objects: &[Vec<u8>], arch: &str) -> Result<Outcome> {
        let folder = tempfile::tempdir()?;
        let names: Vec<String> = (0..objects.len()).map(|at| format!("{at}.cubin")).collect();
        for (name, object) in names.iter().zip(objects) {
            fs::write(folder.path().join(name), object)?;
        }
        let arguments: Vec<&str> = names.iter().map(String::as_str).chain([arch]).collect();
        produce_cubin(&self.linker()?, folder.path(), &arguments)
    }
}

fn produce_cubin(program: &Path, folder: &Path, arguments: &[&str]) -> Result<Outcome> {
    let output = Command::new(std::path::absolute(program)?)
        .args(arguments)
        .args(["-o", "out.cubin"])
        .current_dir(folder)
        .output()
        .with_context(|| format!("cannot run {}", program.display()))?;
    Ok(Outcome {
        accepted: output.status.code().map(|code| code == 0),
        messages: String::from_utf8_lossy(&output.stderr).into_owned(),
        cubin: fs::read(folder.join("out.cubin")).unwrap_or_default(),
    })
}

/// The option that makes ptxas check a module for `target` without generating code.
pub(crate) fn virtual_arch(target: Target) -> String {
    // ptxas reads modules for older targets, and for the renamed sm_101, but cannot build for them.
    let name = if target.number() < 75 { Target::sm(75) } else { target }.to_string();
    name.replace("sm_101", "sm_110").replace("sm_", "-arch=compute_")
}

/// The option that makes it generate code.
#[cfg(feature = "product")]
pub(super) fn real_arch(target: Target) -> String {
    virtual_arch(target).replace("compute_", "sm_")
}

pub(super) fn install(package: &str, folder: &Path) -> Result<()> {
    eprintln!("installing {package} in {}", folder.display());
    let status = Command::new("python3")
        .args(["-m", "pip", "install", "--quiet", "--no-deps", "--upgrade", package, "--target"])
        .arg(folder)
        .status()
        .with_context(|| format!("cannot run python3 to install {package}"))?;
    ensure!(status.success(), "pip could not install {package}");
    Ok(())
}
