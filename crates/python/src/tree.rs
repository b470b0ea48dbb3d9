//! The syntax tree as Python objects.
//!
//! rowan's nodes cannot leave their thread, so an object holds only its document, range and kind,
//! and finds its node again by binary search whenever it needs one. Raw kinds serve only for that,
//! and to choose its class.

mod declarations;
mod instruction;
mod module;
mod symbols;
mod walk;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ptxkit::TextRange;
use ptxkit::ast::{self, AstNode};
use ptxkit::syntax::SyntaxKind::{self, *};
use ptxkit::syntax::SyntaxNode;
use ptxkit::view::{self, View};
use pyo3::prelude::*;
use pyo3::types::PyString;

pub(crate) use self::declarations::{Function, Label, Variable};
pub(crate) use self::instruction::{Guard, Instruction, Operand};
pub(crate) use self::module::{Module, parse};
use self::walk::Walk;
use crate::document::{Document, Ptx};
use crate::records::{self, Object};

/// A part of a parsed text. It never changes, and any thread may use it.
///
/// Two nodes are equal when they are the same part of the same `Module`.
#[pyclass(module = "ptxkit", frozen, subclass, eq, hash)]
pub(crate) struct Node {
    pub(crate) document: Arc<Document>,
    pub(crate) range: TextRange,
    kind: SyntaxKind,
}

impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        Arc::ptr_eq(&self.document, &other.document)
            && (self.range, self.kind) == (other.range, other.kind)
    }
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Arc::as_ptr(&self.document), self.range, self.kind).hash(state);
    }
}

impl Node {
    pub(crate) fn new(document: &Arc<Document>, node: view::Node<'_>) -> Node {
        Node { document: document.clone(), range: node.range(), kind: node.kind() }
    }

    fn syntax(&self) -> SyntaxNode {
        let root = self.document.parse.syntax();
        if self.kind == SOURCE_FILE {
            return root;
        }
        let mut around = root.covering_element(self.range).ancestors();
        around.find(|node| node.kind() == self.kind).expect("a node lies round its own range")
    }

    /// The object of the class that suits the kind.
    pub(crate) fn into_object(self, py: Python<'_>) -> PyResult<Object<'_>> {
        let (kind, base) = (self.kind, PyClassInitializer::from(self));
        Ok(match kind {
            SOURCE_FILE => Bound::new(py, base.add_subclass(Module))?.into_any(),
            FUNCTION => Bound::new(py, base.add_subclass(Function))?.into_any(),
            DECLARATOR => Bound::new(py, base.add_subclass(Variable))?.into_any(),
            LABEL => Bound::new(py, base.add_subclass(Label))?.into_any(),
            INSTRUCTION => Bound::new(py, base.add_subclass(Instruction))?.into_any(),
            GUARD => Bound::new(py, base.add_subclass(Guard))?.into_any(),
            _ if ast::Expr::can_cast(kind) => {
                Bound::new(py, base.add_subclass(Operand))?.into_any()
            }
            _ => Bound::new(py, base)?.into_any(),
        })
    }

    /// The innermost node of type `N` round `range`, which the library says is there.
    pub(crate) fn around<'py, N: AstNode>(
        py: Python<'py>,
        document: &Arc<Document>,
        range: TextRange,
    ) -> PyResult<Object<'py>> {
        let node = document.parse.node_at::<N>(range.start()).expect("the library found it");
        Node::new(document, view::Node::of(node.syntax())).into_object(py)
    }

    /// Python's `Module` is the whole file, so the statements of all its modules are its children.
    fn child_nodes(&self) -> Vec<Node> {
        let (syntax, mut children) = (self.syntax(), Vec::new());
        let new = |node| Node::new(&self.document, node);
        for child in view::Node::of(&syntax).nodes() {
            match view::Module::from_syntax(child) {
                Some(_) => children.extend(child.nodes().map(new)),
                None => children.push(new(child)),
            }
        }
        children
    }

    /// The object for another node of the same tree.
    fn relative<'py>(&self, py: Python<'py>, node: &SyntaxNode) -> PyResult<Object<'py>> {
        Node::new(&self.document, view::Node::of(node)).into_object(py)
    }
}

/// Gives each class `ast`, which is its typed node.
macro_rules! typed_nodes {
    ($($class:ident: $node:ident),*) => {$(
        impl $class {
            fn ast(slf: &Bound<'_, Self>) -> ast::$node {
                let syntax = slf.as_super().get().syntax();
                AstNode::from_syntax(syntax).expect("the class of an object follows from its kind")
            }
        }
    )*};
}

typed_nodes!(Module: SourceFile, Function: Function, Variable: Declarator, Label: Label);
typed_nodes!(Instruction: Instruction, Guard: Guard, Operand: Expr);

/// The object for `node`, which is in the tree of `owner`.
fn optional<'py>(
    owner: &Bound<'py, Node>,
    node: Option<impl AstNode>,
) -> PyResult<Option<Object<'py>>> {
    node.map(|node| owner.get().relative(owner.py(), node.syntax())).transpose()
}

/// The objects for `nodes`, which are in the tree of `owner`.
fn list<'py>(
    owner: &Bound<'py, Node>,
    nodes: impl IntoIterator<Item: AstNode>,
) -> PyResult<Vec<Object<'py>>> {
    nodes.into_iter().map(|node| owner.get().relative(owner.py(), node.syntax())).collect()
}

#[pymethods]
impl Node {
    /// What it is, as `ptxkit tree` calls it but in lower case: "instruction", "address".
    #[getter]
    fn kind(&self) -> String {
        walk::kind_name(self.kind)
    }

    /// Its source text, always a `str`.
    #[getter]
    fn text<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.document.str(py, self.range)
    }

    /// Its first index in the `str` or `bytes` that was parsed.
    #[getter]
    fn start(&self) -> u64 {
        self.document.span(self.range).start
    }

    /// The index after it in the `str` or `bytes` that was parsed.
    #[getter]
    fn end(&self) -> u64 {
        self.document.span(self.range).end
    }

    /// The line that it starts on, from 1.
    #[getter]
    fn line(&self) -> u32 {
        self.document.parse.line_col(self.range.start()).line
    }

    /// The column that it starts at, in characters from 1.
    #[getter]
    fn column(&self) -> u32 {
        self.document.parse.line_col(self.range.start()).column
    }

    /// The node that holds it; `None` for a `Module`.
    #[getter]
    fn parent<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let parent =
            self.syntax().ancestors().skip(1).find(|node| !ast::Module::can_cast(node.kind()));
        parent.map(|parent| self.relative(py, &parent)).transpose()
    }

    /// The nodes directly inside it.
    #[getter]
    fn children<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.child_nodes().into_iter().map(|child| child.into_object(py)).collect()
    }

    /// The function or kernel that it is inside, if any.
    #[getter]
    fn enclosing_function<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let function = self.syntax().ancestors().skip(1).find_map(ast::Function::from_syntax);
        function.map(|function| self.relative(py, function.syntax())).transpose()
    }

    /// Iterates over the nodes inside it at any depth, in order; with `kinds`, only over those.
    #[pyo3(signature = (*kinds))]
    fn walk(&self, kinds: Vec<String>) -> PyResult<Walk> {
        Walk::of_kinds(self, &kinds)
    }

    /// Iterates over the instructions inside it, in order; with `names` such as "ld" or
    /// "cp.async", only over those.
    #[pyo3(signature = (*names))]
    fn instructions(&self, names: Vec<String>) -> PyResult<Walk> {
        Walk::of_instructions(self, names)
    }

    /// Whether the `.version` and `.target` that it is under allow all the instructions in `code`,
    /// whose names need no declarations. Without a header it is false.
    fn allows(&self, py: Python<'_>, code: &str) -> PyResult<bool> {
        let code = PyString::new(py, code).extract::<Ptx>()?.document;
        // Without edits it looks only for syntax errors, and needs no pool.
        if let Err(refusal) = ptxkit::refactor::verify(&code.parse, &Default::default()) {
            return Err(records::refused(py, &refusal, &[&code]));
        }
        let platform = self.document.platform_at(py, self.range.start());
        let allows =
            |instruction: ast::Instruction| Some(instruction.requirements()?.allows(platform?));
        Ok(code.parse.tree().descendants().all(|instruction| allows(instruction) == Some(true)))
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.text(py)
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        const SHOWN: usize = 72;
        let node = slf.get();
        let text = &node.document.parse.text()[node.range];
        let head = &text[..text.floor_char_boundary(4 * SHOWN)];
        let mut shown = head.split_whitespace().collect::<Vec<_>>().join(" ");
        if shown.len() > SHOWN || head.len() < text.len() {
            shown.replace_range(shown.floor_char_boundary(SHOWN).., "...");
        }
        let shown = node.document.form.str(slf.py(), &shown)?.repr()?;
        let class = match slf.is_exact_instance_of::<Node>() {
            true => format!("Node {}", node.kind()),
            false => slf.get_type().name()?.to_string(),
        };
        Ok(format!("<{class} {shown} at {}:{}>", node.line(), node.column()))
    }
}
