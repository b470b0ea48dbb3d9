//! From nodes to the symbols that they name, and back.

use ptxkit::ast::AstNode;
use ptxkit::names::Symbol;
use ptxkit::syntax::SyntaxKind::{NAME, NAME_REF};
use pyo3::prelude::*;

use super::Node;
use crate::records::Object;

impl Node {
    /// The symbol that `name`, a node of the same tree, declares or uses.
    pub(super) fn symbol(&self, py: Python<'_>, name: Option<impl AstNode>) -> Option<Symbol<'_>> {
        let offset = name?.syntax().text_range().start();
        self.document.names(py).symbol_at(offset)
    }

    pub(super) fn declaration_of<'py>(
        &self,
        py: Python<'py>,
        symbol: Symbol<'_>,
    ) -> PyResult<Object<'py>> {
        let name = self.document.parse.syntax().covering_element(symbol.declaration().name);
        let declaration = name.ancestors().find(|it| !matches!(it.kind(), NAME | NAME_REF));
        self.relative(py, &declaration.expect("a name is never the root"))
    }

    pub(super) fn references_to<'py>(
        &self,
        py: Python<'py>,
        name: Option<impl AstNode>,
    ) -> PyResult<Vec<Object<'py>>> {
        let references = self.symbol(py, name).into_iter().flat_map(Symbol::references);
        let root = self.document.parse.syntax();
        let uses = references.filter_map(|it| root.covering_element(it.range).ancestors().next());
        uses.map(|node| self.relative(py, &node)).collect()
    }
}
