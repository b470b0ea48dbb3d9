//! Shows PTX to people: a listing with its source lines, graphs, and figures in words.
//!
//! This is an implementation detail of the `ptxkit` program and the Python package.

mod canvas;
pub mod figures;
mod graph;
mod listing;
mod sources;
mod titles;

use std::path::PathBuf;

use ptxkit::names::{Names, Symbol, SymbolKind};

pub use crate::canvas::{Canvas, Medium, Role};
pub use crate::graph::{Graph, has_indirect_calls};
use crate::sources::Sources;
pub use crate::sources::{Location, SourceText, find_source};
use crate::titles::Demangled;
pub use crate::titles::title;

/// What the listings and graphs of one file share. Threads may use it at once.
pub struct Inspector<'n> {
    names: &'n Names,
    sources: Sources<'n>,
    demangled: Demangled<'n>,
}

impl<'n> Inspector<'n> {
    /// A source file that is not where `.file` says is looked for in `folders`.
    pub fn new(names: &'n Names, folders: Vec<PathBuf>) -> Self {
        let (sources, demangled) = (Sources::new(names.parse(), folders), Demangled::new(names));
        Inspector { names, sources, demangled }
    }

    fn line_of(&self, offset: ptxkit::TextSize) -> u32 {
        self.names.parse().line_col(offset).line
    }
}

/// The kernels and functions, with or without a body, in the order of their definitions.
pub fn functions(names: &Names) -> Vec<Symbol<'_>> {
    let is_function =
        |symbol: &Symbol<'_>| matches!(symbol.kind(), SymbolKind::Kernel | SymbolKind::Function);
    let mut all: Vec<_> = names.top_level_symbols().filter(is_function).collect();
    all.sort_by_key(|function| function.declaration().statement.start());
    all
}
