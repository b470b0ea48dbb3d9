//! `ptxkit.inline_statements`: the PTX in the strings of other languages.

use std::sync::Arc;

use ptxkit::inline::{self, Host, HostFile};
use ptxkit::isa::Access;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::document::{Document, Ptx};
use crate::records::{self, Object};
use crate::text::Form;
use crate::tree::Node;

pub(crate) fn read_host(name: &str) -> PyResult<Host> {
    match name {
        "cpp" => Ok(Host::Cpp),
        "python" => Ok(Host::Python),
        "rust" => Ok(Host::Rust),
        "llvm" => Ok(Host::Llvm),
        _ => Err(PyValueError::new_err(format!(
            "host: expected \"cpp\", \"python\", \"rust\" or \"llvm\", not {name:?}"
        ))),
    }
}

/// Returns the statements of inline PTX in a C++, Python, Rust or LLVM source, in order.
///
/// `host` is "cpp", "python", "rust" or "llvm". `check`, `lint` and `rewrite` take it too.
#[pyfunction]
pub(crate) fn inline_statements<'py>(
    py: Python<'py>,
    source: Ptx,
    host: &str,
) -> PyResult<Vec<Object<'py>>> {
    let (source, host) = (source.document, read_host(host)?);
    let file = Arc::new(py.detach(|| HostFile::new(source.parse.text(), host)));
    let record = |(statement, found): (usize, &inline::Statement)| {
        let expansions = found.expansions().iter().enumerate().map(|(index, expansion)| {
            // Its text is part of the source's, so it may have the same stand-ins.
            let form = if source.form == Form::StrWithSurrogates { source.form } else { Form::Str };
            let own = Document::of_parse(expansion.parse().clone(), form);
            Expansion { source: source.clone(), file: file.clone(), statement, index, own }
        });
        let (span, cause) =
            (records::span(py, &source, found.range())?, found.obstacle().map(|it| it.cause));
        records::new(py, "InlineStatement", (span, expansions.collect::<Vec<_>>(), cause))
    };
    file.statements().iter().enumerate().map(record).collect()
}

/// The PTX of an inline statement, with a name such as `%0` in the place of each operand.
#[pyclass(module = "ptxkit", frozen)]
pub(crate) struct Expansion {
    source: Arc<Document>,
    file: Arc<HostFile>,
    statement: usize,
    index: usize,
    own: Arc<Document>,
}

impl Expansion {
    fn get(&self) -> &inline::Expansion {
        &self.file.statements()[self.statement].expansions()[self.index]
    }
}

#[pymethods]
impl Expansion {
    /// Its tree. The places there are in its own text; `span_of` gives those in the source.
    #[getter]
    fn tree<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Node::new(&self.own, self.own.parse.view().syntax()).into_object(py)
    }

    /// By their numbers, up to the first that a macro gives.
    #[getter]
    fn operands<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let record = |operand: &inline::Operand| {
            let access = match operand.access() {
                Access::Read => "read",
                Access::Write => "write",
                Access::ReadWrite => "read-write",
            };
            let (ty, constraint) = (
                operand.ty(None).map(|ty| ty.as_str()),
                records::span(py, &self.source, operand.range())?,
            );
            records::new(py, "InlineOperand", (operand.name(), access, ty, constraint))
        };
        self.get().operands().iter().map(record).collect()
    }

    /// The oldest version that allows it on some target.
    #[getter]
    fn least_version(&self) -> Option<String> {
        self.get().requirements().least_version().map(|version| version.to_string())
    }

    /// The targets that allow it, oldest first.
    #[getter]
    fn targets(&self) -> Vec<String> {
        self.get().requirements().targets().map(|target| target.to_string()).collect()
    }

    /// Where a node of its tree is in the source, through escapes and joined literals.
    fn span_of<'py>(&self, py: Python<'py>, node: &Node) -> PyResult<Object<'py>> {
        if !Arc::ptr_eq(&node.document, &self.own) {
            return Err(PyValueError::new_err("the node is not from this expansion's tree"));
        }
        records::span(py, &self.source, self.get().host_range(node.range))
    }
}
