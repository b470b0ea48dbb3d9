//! The subcommands, one a file. A doc comment on a command or a flag is its help text.

mod check;
mod completions;
mod diff;
mod explain;
mod extract;
mod find;
mod fmt;
mod graph;
mod info;
mod lint;
mod lsp;
mod merge;
mod reduce;
mod rename;
mod renumber;
mod retarget;
mod rewrite;
mod split;
mod strip;
mod tree;
mod view;

use anyhow::Result;

use crate::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Lay out PTX in one style, changing only whitespace
    Fmt(fmt::Args),
    /// Report what ptxas would reject, and how to fix it
    Check(check::Args),
    /// Check, and also report bugs that ptxas assembles without a word
    Lint(lint::Args),
    /// Search for instructions by their structure
    Find(find::Args),
    /// Replace the instructions that match a pattern
    Rewrite(rewrite::Args),
    /// Change a module's PTX version or target
    Retarget(retarget::Args),
    /// Remove debug data, comments, dead code or what nothing uses
    Strip(strip::Args),
    /// Rename a symbol, a range of registers or one register
    Rename(rename::Args),
    /// Number registers and compiler labels densely, in order of first use
    Renumber(renumber::Args),
    /// Keep only some kernels and all that they reach
    Extract(extract::Args),
    /// Shrink a module for a bug report, as long as a command still shows the problem
    Reduce(reduce::Args),
    /// Join modules into one
    Merge(merge::Args),
    /// Write each module of a cuobjdump listing to a file of its own
    Split(split::Args),
    /// List functions with their source lines, loops and live registers
    View(view::Args),
    /// Draw the control flow or the calls, for Graphviz or Mermaid
    Graph(graph::Args),
    /// Show what changed between two compilations, apart from layout and renaming
    Diff(diff::Args),
    /// Show what a file needs and holds: kernels, parameter layouts, memory and instructions
    Info(info::Args),
    /// Describe an instruction, a special register or the code of a finding
    Explain(explain::Args),
    /// Print a file's syntax tree
    Tree(tree::Args),
    /// Serve an editor over standard input and output
    Lsp(lsp::Args),
    /// Print a script that completes ptxkit's commands in a shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Command::Fmt(args) => fmt::run(args),
            Command::Check(args) => check::run(args),
            Command::Lint(args) => lint::run(args),
            Command::Find(args) => find::run(args),
            Command::Rewrite(args) => rewrite::run(args),
            Command::Retarget(args) => retarget::run(args),
            Command::Strip(args) => strip::run(args),
            Command::Rename(args) => rename::run(args),
            Command::Renumber(args) => renumber::run(args),
            Command::Extract(args) => extract::run(args),
            Command::Reduce(args) => reduce::run(args),
            Command::Merge(args) => merge::run(args),
            Command::Split(args) => split::run(args),
            Command::View(args) => view::run(args),
            Command::Graph(args) => graph::run(args),
            Command::Diff(args) => diff::run(args),
            Command::Info(args) => info::run(args),
            Command::Explain(args) => explain::run(args),
            Command::Tree(args) => tree::run(args),
            Command::Lsp(args) => lsp::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}

/// The `--format` of a command that prints data.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum DataFormat {
    /// For people
    #[default]
    Text,
    /// For programs
    Json,
}
