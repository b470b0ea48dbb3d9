//! What the names of a PTX module mean, and whether ptxas would accept it.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.
//!
//! `module` reads the top-level items into a summary, `walk` holds each item alone against that
//! summary, and `conclusion` judges what needs the whole module, with `backend` for what ptxas
//! refuses only when it generates code. `analysis` drives the three, and `pipeline` does so on
//! all cores.

mod analysis;
mod backend;
mod check;
pub mod codes;
mod conclusion;
mod declared;
mod demangle;
mod findings;
mod flow;
mod green;
mod incremental;
mod info;
mod module;
mod names;
mod pasted;
mod pipeline;
mod rules;
mod source_map;
mod storage;
mod walk;

pub use crate::check::{CheckOptions, check, check_text};
pub use crate::declared::{Declaration, SymbolKind};
pub use crate::demangle::demangle;
#[doc(hidden)]
pub use crate::findings::closest;
pub use crate::flow::BasicBlock;
pub use crate::incremental::Checker;
pub use crate::info::{FunctionInfo, Memory, ModuleInfo, ParamInfo, modules, requirements};
pub use crate::names::{Names, Reference, Symbol, SymbolId, Usage};
pub use crate::source_map::{SourceFrame, SourceMap};
pub use crate::storage::{ElementType, Storage, StorageSpace};
