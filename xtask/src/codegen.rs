//! Turns `spec/` into the committed files under `generated/` folders.

mod grammar;
mod kinds;
mod nodes;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::project_root;

/// One output of a generator.
pub(crate) struct GeneratedFile {
    /// Relative to the project's root.
    pub(crate) path: &'static str,
    /// Rust, not yet formatted.
    pub(crate) code: String,
}

pub(crate) fn run(check: bool) -> Result<()> {
    let grammar = grammar::load()?;
    let files: Vec<GeneratedFile> = vec![
        GeneratedFile {
            path: "crates/parser/src/generated/kinds.rs",
            code: kinds::generate(&grammar)?,
        },
        GeneratedFile {
            path: "crates/ast/src/generated/nodes.rs",
            code: nodes::generate(&grammar, &nodes::NODES)?,
        },
        GeneratedFile {
            path: "crates/ast/src/generated/views.rs",
            code: nodes::generate(&grammar, &nodes::VIEWS)?,
        },
    ];

    let mut stale = Vec::new();
    for file in files.into_iter().chain(crate::isa::generate::files()?) {
        let path = project_root().join(file.path);
        let code = rustfmt(&format!("{PREAMBLE}{}", file.code))
            .with_context(|| format!("cannot format {}", file.path))?;
        if fs::read_to_string(&path).is_ok_and(|old| old.replace("\r\n", "\n") == code) {
            continue;
        }
        stale.push(file.path);
        if !check {
            fs::create_dir_all(path.parent().context("a generated file needs a folder")?)?;
            fs::write(&path, code).with_context(|| format!("cannot write {}", file.path))?;
            eprintln!("wrote {}", file.path);
        }
    }
    ensure!(!check || stale.is_empty(), "stale, run `cargo xtask codegen`: {}", stale.join(", "));
    Ok(())
}

const PREAMBLE: &str = "// Generated from `spec/` by `cargo xtask codegen`. Do not edit.\n\n";

fn rustfmt(code: &str) -> Result<String> {
    let mut child = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(project_root())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run rustfmt")?;
    // rustfmt reads all of its input before it writes, so this cannot deadlock.
    child.stdin.take().context("rustfmt has no input")?.write_all(code.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt failed");
    Ok(String::from_utf8(output.stdout)?.replace("\r\n", "\n"))
}

#[test]
fn generated_files_are_fresh() {
    run(true).unwrap();
}
