//! Which function calls which.

use ptxkit::names::{Names, Symbol, SymbolKind, Usage};
use ptxkit_syntax::count;
use rustc_hash::FxHashMap;

use super::{Edge, Graph, Look, Node, Stroke};
use crate::Inspector;

/// Whether it calls through a register.
pub fn has_indirect_calls(names: &Names, function: Symbol<'_>) -> bool {
    let references = names.references_in(function.declaration().statement).iter();
    references
        .filter(|own| own.usage == Usage::Callee)
        .any(|own| !names.symbol(own.symbol).is_top_level())
}

impl Inspector<'_> {
    /// A node for each of `functions`, and the calls among them.
    pub fn call_graph(&self, functions: &[Symbol<'_>]) -> Graph {
        const WIDTH: usize = 60;
        let mut graph = Graph { is_wide: true, ..Graph::default() };
        let nodes: FxHashMap<_, _> = functions.iter().map(|own| own.id()).zip(0..).collect();
        let edge =
            |from, to, label: &str, stroke| Edge { from, to, label: label.to_owned(), stroke };
        for (from, &function) in functions.iter().enumerate() {
            let is_defined = function.declaration().is_definition;
            let size = is_defined
                .then(|| count(function.flow().instructions().len(), "instruction").to_string());
            let look = match function.kind() {
                _ if !is_defined => Look::Absent,
                SymbolKind::Kernel => Look::Entry,
                _ => Look::Plain,
            };
            let title = self.demangled.title(function.name(), WIDTH);
            graph.nodes.push(Node { title, lines: Vec::from_iter(size), look, group: None });
            let callees = function.callees().into_iter().filter_map(|own| nodes.get(&own.id()));
            graph.edges.extend(callees.map(|&to| edge(from, to, "", Stroke::Plain)));
            let aliasee = function.aliasee().and_then(|(own, _)| nodes.get(&own.id()));
            graph.edges.extend(aliasee.map(|&to| edge(from, to, "alias", Stroke::Indirect)));
            if has_indirect_calls(self.names, function) {
                graph.edges.push(edge(from, functions.len(), "", Stroke::Indirect));
            }
        }
        if graph.edges.iter().any(|own| own.to == functions.len()) {
            let title = "through a pointer".to_owned();
            graph.nodes.push(Node { title, lines: Vec::new(), look: Look::Absent, group: None });
        }
        graph
    }
}
