//! From nodes to the symbols that they name, and back.

use std::sync::Arc;

use ptxkit::ast::{AstNode, Name, NameRef};
use ptxkit::names::Symbol;
use ptxkit::syntax::SyntaxNode;
use ptxkit::view;
use pyo3::prelude::*;

use super::Node;
use crate::document::Document;
use crate::records::Object;

impl Node {
    /// The symbol that `name`, a node of the same tree, declares or uses.
    pub(super) fn symbol(&self, py: Python<'_>, name: Option<impl AstNode>) -> Option<Symbol<'_>> {
        let offset = name?.syntax().text_range().start();
        self.document.names(py).symbol_at(offset)
    }

    pub(crate) fn declaration_of<'py>(
        py: Python<'py>,
        document: &Arc<Document>,
        symbol: Symbol<'_>,
    ) -> PyResult<Object<'py>> {
        let name = document.parse.syntax().covering_element(symbol.declaration().name);
        let is_name =
            |node: &SyntaxNode| Name::can_cast(node.kind()) || NameRef::can_cast(node.kind());
        let declaration = name.ancestors().find(|node| !is_name(node));
        let declaration = declaration.expect("a name is never the root");
        Node::new(document, view::Node::of(&declaration)).into_object(py)
    }
}

/// Every use of what `name` declares in the tree of `owner`.
pub(super) fn references<'py>(
    owner: &Bound<'py, Node>,
    name: Option<Name>,
) -> PyResult<Vec<Object<'py>>> {
    let (py, owner) = (owner.py(), owner.get());
    let references = owner.symbol(py, name).into_iter().flat_map(Symbol::references);
    let root = owner.document.parse.syntax();
    let uses = references.filter_map(|used| root.covering_element(used.range).ancestors().next());
    uses.map(|node| owner.relative(py, &node)).collect()
}
