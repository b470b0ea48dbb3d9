//! Finds PTX in C++, Python, Rust and LLVM IR, and checks and rewrites it there.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.
//!
//! A lexer in `hosts` gives each statement's template, as `Mapped` text, and its operands. `expand`
//! makes a PTX fragment of that, on which the ordinary parser, checker and refactorings run. Their
//! findings and edits go back through the map. The PTX lexer never sees a placeholder.

mod blocks;
mod check;
mod expand;
mod file;
mod hosts;
mod lints;
mod mapped;
mod operands;
mod placeholders;
mod quoting;
mod recognise;
mod rewrite;
mod statement;
mod suppression;

pub use crate::file::HostFile;
pub use crate::hosts::Host;
pub use crate::operands::Operand;
pub use crate::statement::{Expansion, Obstacle, Statement};
