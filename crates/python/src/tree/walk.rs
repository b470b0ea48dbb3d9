//! The lazy iterator over the nodes under a node.

use std::sync::Arc;

use ptxkit::TextSize;
use ptxkit::ast::{self, AstNode};
use ptxkit::isa::InstructionKind;
use ptxkit::syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{self, GreenNode};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::{Node, instruction};
use crate::document::Document;
use crate::records::Object;

/// An iterator over nodes, in the order of the text.
#[pyclass(module = "ptxkit")]
pub(crate) struct Walk {
    document: Arc<Document>,
    /// The way down: each node, and the index and the offset of its next child.
    pending: Vec<(GreenNode, usize, TextSize)>,
    is_wanted: Box<dyn Fn(green::Node<'_>) -> bool + Send + Sync>,
    is_entered: fn(SyntaxKind) -> bool,
}

pub(super) fn kind_name(kind: SyntaxKind) -> String {
    format!("{kind:?}").to_lowercase()
}

impl Walk {
    pub(super) fn new(
        root: &Node,
        is_wanted: impl Fn(SyntaxKind) -> bool + Send + Sync + 'static,
        is_entered: fn(SyntaxKind) -> bool,
    ) -> Walk {
        let syntax = root.syntax();
        Walk {
            document: root.document.clone(),
            pending: vec![(syntax.green().to_owned(), 0, root.range.start())],
            is_wanted: Box::new(move |node| is_wanted(node.kind())),
            is_entered,
        }
    }

    pub(super) fn into_list(self, py: Python<'_>) -> PyResult<Vec<Object<'_>>> {
        self.map(|node| node.into_object(py)).collect()
    }

    pub(super) fn of_kinds(root: &Node, names: &[String]) -> PyResult<Walk> {
        // The kinds of nodes follow those of tokens, and a number past the last gives `ERROR`.
        let inner = (MODULE as u16 + 1..).map(SyntaxKind::from_raw).take_while(|&it| it != ERROR);
        let all = || inner.clone().chain([ERROR]);
        let named = |name: &String| {
            all().find(|&kind| kind_name(kind) == *name).ok_or_else(|| {
                let known = all().map(kind_name).collect::<Vec<_>>().join(", ");
                PyValueError::new_err(format!("{name:?} is no kind of node; they are {known}"))
            })
        };
        let kinds = match names {
            [] => all().collect(),
            _ => names.iter().map(named).collect::<PyResult<Vec<_>>>()?,
        };
        Ok(Walk::new(root, move |kind| kinds.contains(&kind), |_| true))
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
        let is_named = move |node: green::Node<'_>| {
            let name = || instruction::name(&ast::Instruction::from_syntax(node.to_root())?);
            node.kind() == INSTRUCTION
                && (names.is_empty() || name().is_some_and(|it| names.contains(&it)))
        };
        Ok(Walk { is_wanted: Box::new(is_named), ..Walk::new(root, |_| true, holds_statements) })
    }
}

pub(super) fn holds_statements(kind: SyntaxKind) -> bool {
    matches!(kind, MODULE | FUNCTION | BLOCK)
}

impl Iterator for Walk {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        loop {
            let (parent, index, offset) = self.pending.last_mut()?;
            let Some(child) = parent.children().nth(*index) else {
                self.pending.pop();
                continue;
            };
            let start = *offset;
            *index += 1;
            *offset += child.text_len();
            let Some(data) = child.into_node() else { continue };
            let node = green::Node::new(data, start);
            let found = (self.is_wanted)(node).then(|| Node::new(&self.document, node));
            if (self.is_entered)(node.kind()) {
                let data = data.to_owned();
                self.pending.push((data, 0, start));
            }
            if found.is_some() {
                return found;
            }
        }
    }
}

#[pymethods]
impl Walk {
    fn __iter__(slf: PyRef<'_, Self>) -> PyRef<'_, Self> {
        slf
    }

    fn __next__<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        // The borrow ends first: making an object may run the collector, and so another thread.
        let next = slf.try_borrow_mut()?.next();
        next.map(|node| node.into_object(slf.py())).transpose()
    }
}
