//! Runs the commands of the README and the manual in a copy of `samples/`, and follows their links.
//!
//! Each line of an `sh` block must exit with 0 or 1. In a `console` block, each `$` line must also print
//! what follows it, where `...` stands for any lines.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::sandbox::Sandbox;

/// The commands that build or install. The scripts in `.ci/` run them.
const BUILDERS: [&str; 4] = ["cargo ", "pip ", "npm ", "pre-commit "];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files_in("docs").chain([root().join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// The commands of each block, with what they must print.
fn blocks() -> Vec<Vec<(String, Option<String>)>> {
    let mut all = Vec::new();
    for block in pages().flat_map(|(_, text)| Vec::from_iter(text.split("```").map(str::to_owned)))
    {
        if let Some(script) = block.strip_prefix("sh\n") {
            let script = script.replace("\\\n", "");
            all.push(
                script
                    .lines()
                    .filter(|line| !line.starts_with('#'))
                    .map(|line| (line.to_owned(), None))
                    .collect(),
            );
        } else if let Some(session) = block.strip_prefix("console") {
            let runs =
                session.split("\n$ ").skip(1).map(|run| run.split_once('\n').unwrap_or((run, "")));
            all.push(
                runs.map(|(command, output)| (command.to_owned(), Some(output.to_owned())))
                    .collect(),
            );
        }
    }
    all
}

fn is_shown_by(output: &str, expected: &str) -> bool {
    let (output, expected) =
        (output.trim_end().to_owned() + "\n", expected.trim_end().to_owned() + "\n");
    let mut parts = expected.split("...\n");
    let rest = output.strip_prefix(parts.next().unwrap());
    let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
    rest.is_some_and(|rest| rest.is_empty() || expected.ends_with("...\n"))
}

fn run_blocks(with_graphviz: bool) {
    let programs = Path::new(env!("CARGO_BIN_EXE_ptxkit")).parent().unwrap().display();
    let mut count = 0;
    for block in blocks() {
        if block.iter().any(|(command, _)| command.contains("| dot ")) != with_graphviz {
            continue;
        }
        let mut sandbox = Sandbox::new();
        for path in files_in("samples") {
            let (name, bytes) =
                (path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
            sandbox = sandbox.file(name, &bytes).file(&format!(".triton/cache/A1/{name}"), &bytes);
        }
        for (command, expected) in
            block.iter().filter(|(own, _)| !BUILDERS.iter().any(|start| own.starts_with(start)))
        {
            let script = format!(
                "exec 2>&1; set -o pipefail; PATH='{programs}':$PATH; git init -q\n{command}"
            );
            let mut shell = Command::new("bash");
            shell.args(["-c", &script]).current_dir(sandbox.path("")).env("HOME", sandbox.path(""));
            let run = shell.env_remove("CLICOLOR_FORCE").env_remove("GIT_DIR").output().unwrap();
            let output = String::from_utf8(run.stdout).unwrap();
            assert!(matches!(run.status.code(), Some(0 | 1)), "{command}\n{output}");
            assert!(
                expected.as_ref().is_none_or(|own| is_shown_by(&output, own)),
                "{command}\n{output}"
            );
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn commands_do_what_the_manual_shows() {
    run_blocks(false);
}

#[test]
#[ignore = "needs Graphviz"]
fn commands_with_graphviz_do_too() {
    run_blocks(true);
}

#[test]
fn a_script_runs_each_command_that_builds_or_installs() {
    let scripts: String = files_in(".ci").map(|path| fs::read_to_string(path).unwrap()).collect();
    for (command, _) in blocks()
        .concat()
        .iter()
        .filter(|(own, _)| BUILDERS.iter().any(|start| own.starts_with(start)))
    {
        let command = command.split(" # ").next().unwrap().trim_end();
        assert!(scripts.contains(command), "no script has `{command}`");
    }
}

#[test]
fn links_lead_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_'), "")
    };
    let others = ["CONTRIBUTING.md", "spec/README.md"].map(|name| root().join(name));
    let others = others.map(|path| (path.clone(), fs::read_to_string(path).unwrap()));
    for (page, text) in pages().chain(others) {
        let prose: String = text.split("```").step_by(2).collect();
        for link in prose
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|own| !own.contains("://"))
        {
            let (path, part) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let has_heading =
                |own: String| own.lines().any(|line| line.starts_with('#') && anchor(line) == part);
            let is_there = target.exists()
                && (part.is_empty() || fs::read_to_string(&target).is_ok_and(has_heading));
            assert!(is_there, "{}: {link}", page.display());
        }
    }
}
