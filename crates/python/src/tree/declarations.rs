//! The nodes that declare a name: functions, variables and labels.

use ptxkit::ast::{self, AstNode};
use ptxkit::names::{BasicBlock, Storage, Symbol};
use ptxkit::syntax::SyntaxToken;
use ptxkit_inspect::Medium;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::symbols::references;
use super::{Node, list, optional};
use crate::flow::Flow;
use crate::notebook;
use crate::records::{self, Object};

/// A kernel, a device function, or a prototype of either.
#[pyclass(module = "ptxkit", frozen, extends = Node)]
pub(crate) struct Function;

/// One declared name: a variable, a parameter, a register or a range such as `%r<8>`.
///
/// Its text runs from the name to the end of the initialiser; its `parent` is the declaration.
#[pyclass(module = "ptxkit", frozen, extends = Node)]
pub(crate) struct Variable;

/// A label with its colon.
#[pyclass(module = "ptxkit", frozen, extends = Node)]
pub(crate) struct Label;

fn text_of(name: Option<ast::Name>) -> String {
    name.map_or_else(String::new, |name| name.text().to_owned())
}

fn word(token: Option<SyntaxToken>) -> Option<String> {
    Some(token?.text().to_owned())
}

#[pymethods]
impl Function {
    /// Its name as it is written.
    #[getter]
    fn name(slf: &Bound<'_, Self>) -> String {
        text_of(Function::ast(slf).name())
    }

    /// Whether it is an `.entry`.
    #[getter]
    fn is_kernel(slf: &Bound<'_, Self>) -> bool {
        Function::ast(slf).is_kernel()
    }

    /// ".visible", ".extern" or ".weak"; `None` if it is private.
    #[getter]
    fn linkage(slf: &Bound<'_, Self>) -> Option<String> {
        word(Function::ast(slf).linkage_token())
    }

    /// Its parameters.
    #[getter]
    fn parameters<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        list(slf.as_super(), Function::ast(slf).params().filter_map(|param| param.declarator()))
    }

    /// The parameters that hold its results.
    #[getter]
    fn results<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        list(slf.as_super(), Function::ast(slf).results().filter_map(|param| param.declarator()))
    }

    /// Its block, whose `children` are its statements; `None` for a prototype.
    #[getter]
    fn body<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        optional(slf.as_super(), Function::ast(slf).body())
    }

    /// The registers and variables that its body declares, in nested blocks too.
    #[getter]
    fn variables<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let declarations = Function::ast(slf).descendants::<ast::VariableDecl>();
        list(slf.as_super(), declarations.flat_map(|declaration| declaration.declarators()))
    }

    /// The labels in its body.
    #[getter]
    fn labels<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        list(slf.as_super(), Function::ast(slf).descendants::<ast::Label>())
    }

    /// Every use of its name, in order.
    #[getter]
    fn references<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        references(slf.as_super(), Function::ast(slf).name())
    }

    /// The functions that it calls by name or lists in a `.calltargets`, each once.
    #[getter]
    fn callees<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let node = slf.as_super().get();
        let symbol = node.symbol(slf.py(), Function::ast(slf).name());
        let callees = symbol.into_iter().flat_map(Symbol::callees);
        callees.map(|callee| Node::declaration_of(slf.py(), &node.document, callee)).collect()
    }

    /// Its control flow and data flow.
    fn flow(slf: &Bound<'_, Self>) -> PyResult<Flow> {
        let flow = Flow::around(slf.py(), slf.as_super().get());
        flow.ok_or_else(|| PyValueError::new_err("the function has no name, or shares it"))
    }

    fn _repr_html_(slf: &Bound<'_, Self>) -> Option<String> {
        let node = slf.as_super().get();
        let listing =
            notebook::listing(slf.py(), &node.document, node.range.start(), Medium::Html)?;
        Some(format!(
            "<pre style=\"line-height:1.2;white-space:pre;overflow-x:auto\">{listing}</pre>"
        ))
    }

    /// Returns the basic blocks of its body. The first is the entry.
    fn basic_blocks<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let (py, node) = (slf.py(), slf.as_super().get());
        let symbol = node.symbol(py, Function::ast(slf).name());
        let blocks = py.detach(|| symbol.map(Symbol::basic_blocks)).unwrap_or_default();
        let instruction = |range| Node::around::<ast::Instruction>(py, &node.document, range);
        let record = |block: BasicBlock| {
            let all = block.instructions.into_iter().map(instruction).collect::<PyResult<Vec<_>>>();
            records::new(py, "BasicBlock", (all?, block.successors, block.can_exit))
        };
        blocks.into_iter().map(record).collect()
    }
}

impl Variable {
    fn storage(slf: &Bound<'_, Self>) -> Option<Storage> {
        slf.as_super().get().symbol(slf.py(), Variable::ast(slf).name())?.storage()
    }

    /// A part of the declaration that all its names share.
    fn shared<N: AstNode>(slf: &Bound<'_, Self>) -> Option<N> {
        Variable::ast(slf).syntax().parent()?.children().find_map(N::from_syntax)
    }
}

#[pymethods]
impl Variable {
    /// Its name; of `%r<8>`, the "%r".
    #[getter]
    fn name(slf: &Bound<'_, Self>) -> String {
        text_of(Variable::ast(slf).name())
    }

    /// The 8 of `%r<8>`; `None` for a single name.
    #[getter]
    fn count(slf: &Bound<'_, Self>) -> Option<u64> {
        Variable::ast(slf).name_range()?.count()?.as_u64()
    }

    /// Its state space, such as ".global", ".param" or ".reg".
    #[getter]
    fn space(slf: &Bound<'_, Self>) -> Option<String> {
        word(Variable::shared::<ast::Space>(slf)?.keyword())
    }

    /// Its type or that of its elements, such as ".f32".
    #[getter]
    fn r#type(slf: &Bound<'_, Self>) -> Option<String> {
        word(Variable::shared::<ast::Type>(slf)?.name_token())
    }

    /// ".visible", ".extern", ".weak" or ".common"; `None` if it is private.
    #[getter]
    fn linkage(slf: &Bound<'_, Self>) -> Option<String> {
        word(Variable::ast(slf).ancestor::<ast::VariableDecl>()?.linkage_token())
    }

    /// What follows its `=`.
    #[getter]
    fn initializer<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        optional(slf.as_super(), Variable::ast(slf).initializer())
    }

    /// Its size in bytes, or that of one member of a range; 0 for an array of open size.
    #[getter]
    fn size(slf: &Bound<'_, Self>) -> Option<u64> {
        Some(Variable::storage(slf)?.size())
    }

    /// Its alignment in bytes.
    #[getter]
    fn alignment(slf: &Bound<'_, Self>) -> Option<u32> {
        Some(Variable::storage(slf)?.alignment())
    }

    /// Every use of its name, in order.
    #[getter]
    fn references<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        references(slf.as_super(), Variable::ast(slf).name())
    }
}

#[pymethods]
impl Label {
    /// Its name, without the colon.
    #[getter]
    fn name(slf: &Bound<'_, Self>) -> String {
        text_of(Label::ast(slf).name())
    }

    /// Every use of its name, in order.
    #[getter]
    fn references<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        references(slf.as_super(), Label::ast(slf).name())
    }
}
