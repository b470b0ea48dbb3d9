//! Runs the real program on files in a scratch folder.

mod check;
mod check_syntax;
mod explain;
#[cfg(unix)]
mod failures;
mod fmt;
mod fragments;
mod inline;
mod jobs;
mod lint;
mod lsp;
#[cfg(unix)]
mod manual;
mod patches;
mod reading;
#[cfg(unix)]
mod reduce;
mod regressions;
mod rewriting;
mod sandbox;
mod tree;
mod walking;
