//! What the names of a PTX module mean, and whether ptxas would accept it.
//!
//! This is an implementation detail of [`ptxkit`](https://docs.rs/ptxkit), which is the crate to
//! depend on.
//!
//! `module` reads the top-level items into a summary, `walk` holds each item alone against that
//! summary, and `conclusion` judges what needs the whole module. `analysis` drives the three.

mod analysis;
mod check;
pub mod codes;
mod conclusion;
mod declared;
mod demangle;
mod findings;
mod green;
mod incremental;
mod module;
mod names;
mod rules;
mod storage;
mod walk;

pub use crate::check::{CheckOptions, check, check_text};
pub use crate::declared::{Declaration, SymbolKind};
pub use crate::demangle::demangle;
pub use crate::incremental::Checker;
pub use crate::names::{Names, Reference, Symbol, SymbolId, Usage};
pub use crate::storage::{ElementType, Storage, StorageSpace};
