//! What the names of a PTX module mean, and whether ptxas would accept it.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.
//!
//! `resolve` binds names to declarations and judges nothing. `check` has a file for each topic that
//! ptxas judges. `driver` runs the checks over a file, a fragment or an edit.

mod check;
pub mod codes;
mod demangle;
mod driver;
pub mod flow;
mod info;
mod resolve;
mod source_map;
mod storage;

pub use crate::demangle::{demangle, spellings, without_static_prefix};
pub use crate::driver::{
    CheckOptions, Checker, Fragment, check, check_edited, check_text, find_with_shortcuts,
    fragment_requirements,
};
pub use crate::flow::{BasicBlock, runs_on};
pub use crate::info::{AccessCount, FunctionInfo, LoopInfo, Memory, Mix, ModuleInfo, ParamInfo};
pub use crate::info::{function_memory, mix_and_loops, modules, requirements};
pub use crate::resolve::{
    Declaration, Names, Reference, Symbol, SymbolId, SymbolKind, TopLevel, Usage,
};
pub use crate::source_map::{SourceFrame, SourceMap};
pub use crate::storage::{ElementType, Storage, StorageSpace};
