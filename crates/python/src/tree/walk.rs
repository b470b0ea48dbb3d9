//! The lazy iterator over the nodes under a node.

use std::sync::Arc;

use ptxkit::isa::InstructionKind;
use ptxkit::syntax::SyntaxKind::{self, ERROR, MODULE};
use ptxkit::syntax::SyntaxNode;
use ptxkit::view::{self, Instruction, Statement, View};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::{Node, instruction};
use crate::document::Document;
use crate::records::Object;

/// An iterator over nodes, in the order of the text.
#[pyclass(module = "ptxkit")]
pub(crate) struct Walk(Box<dyn Iterator<Item = Node> + Send + Sync>);

pub(super) fn kind_name(kind: SyntaxKind) -> String {
    format!("{kind:?}").to_lowercase()
}

impl Walk {
    /// Python cannot hold an iterator that borrows the tree, so it searches a child at a time.
    fn new(
        root: &Node,
        search: impl Fn(&Arc<Document>, SyntaxNode) -> Vec<Node> + Send + Sync + 'static,
    ) -> Walk {
        let children = root.child_nodes().into_iter();
        Walk(Box::new(children.flat_map(move |child| search(&child.document, child.syntax()))))
    }

    /// It goes by raw kinds, since the caller names them.
    pub(super) fn of_kinds(root: &Node, names: &[String]) -> PyResult<Walk> {
        // The kinds of nodes follow those of tokens, and a number past the last gives `ERROR`.
        let inner = (MODULE as u16 + 1..).map(SyntaxKind::from_raw);
        let all = || inner.clone().take_while(|&kind| kind != ERROR).chain([ERROR]);
        let named = |name: &String| {
            all().find(|&kind| kind_name(kind) == *name).ok_or_else(|| {
                let known = all().map(kind_name).collect::<Vec<_>>().join(", ");
                PyValueError::new_err(format!("{name:?} is no kind of node; they are {known}"))
            })
        };
        let kinds = names.iter().map(named).collect::<PyResult<Vec<_>>>()?;
        Ok(Walk::new(root, move |document, child| {
            let found =
                child.descendants().filter(|node| kinds.is_empty() || kinds.contains(&node.kind()));
            found.map(|node| Node::new(document, view::Node::of(&node))).collect()
        }))
    }

    pub(super) fn of_instructions(root: &Node, names: Vec<String>) -> PyResult<Walk> {
        // A name with modifiers would match nothing, and hide the mistake.
        for name in &names {
            let kind = InstructionKind::from_mnemonic(name);
            if kind != InstructionKind::Unknown && kind.name() != name {
                return Err(PyValueError::new_err(format!(
                    "{name:?} is {:?} with modifiers; test `modifiers`, or use `ptxkit.find`",
                    kind.name()
                )));
            }
        }
        Ok(Walk::new(root, move |document, child| {
            let is_named = |&found: &Instruction<'_>| {
                names.is_empty() || names.iter().any(|name| instruction::name(found) == Some(name))
            };
            let statement = Statement::from_syntax(view::Node::of(&child)).into_iter();
            let all = statement.flat_map(|top| top.cast().into_iter().chain(top.descendants()));
            all.filter(is_named).map(|found| Node::new(document, found.syntax())).collect()
        }))
    }
}

#[pymethods]
impl Walk {
    fn __iter__(slf: PyRef<'_, Self>) -> PyRef<'_, Self> {
        slf
    }

    fn __next__<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        // The borrow ends first: making an object may run the collector, and so another thread.
        let next = slf.try_borrow_mut()?.0.next();
        next.map(|node| node.into_object(slf.py())).transpose()
    }
}
