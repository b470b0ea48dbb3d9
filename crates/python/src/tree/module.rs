//! `ptxkit.parse`, and the root of the tree that it returns.

use ptxkit::ast;
use ptxkit::isa::Target;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::{Node, list};
use crate::document::Ptx;
use crate::records::{self, Object};
use crate::text::Form;

/// Parses a file, or a fragment such as inline assembly, from a `str` or `bytes`.
///
/// Syntax errors raise nothing: the tree holds every byte all the same, and `errors` lists them.
/// Raises `DecodeError` for a binary, such as a cubin.
#[pyfunction]
pub(crate) fn parse(py: Python<'_>, ptx: Ptx) -> PyResult<Object<'_>> {
    Node::new(&ptx.document, ptx.document.parse.view().syntax()).into_object(py)
}

/// A parsed text, from `ptxkit.parse`. `str(module)` and `bytes(module)` give the text back.
#[pyclass(module = "ptxkit", frozen, generic, extends = Node)]
pub(crate) struct Module;

impl Module {
    fn target_words(slf: &Bound<'_, Self>) -> impl Iterator<Item = String> {
        let directives =
            Module::ast(slf).modules().take(1).flat_map(|first| first.target_directives());
        directives.flat_map(|target| target.words()).map(|word| word.text().to_owned())
    }
}

#[pymethods]
impl Module {
    /// The `str` or `bytes` that was parsed.
    #[getter]
    fn source<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let document = &slf.as_super().get().document;
        document.form.object(slf.py(), document.parse.text())
    }

    /// Its syntax errors. `ptxkit.check` finds all the others.
    #[getter]
    fn errors<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let document = &slf.as_super().get().document;
        records::diagnostics(slf.py(), document, document.parse.errors())
    }

    /// Its `.version`, such as "8.7".
    #[getter]
    fn version(slf: &Bound<'_, Self>) -> Option<String> {
        Some(Module::ast(slf).modules().next()?.version_directive()?.number()?.text().to_owned())
    }

    /// The architecture in its `.target`, such as "sm_90a".
    #[getter]
    fn target(slf: &Bound<'_, Self>) -> Option<String> {
        Module::target_words(slf).filter(|word| Target::parse(word).is_some()).last()
    }

    /// The other words of its `.target`, such as "debug".
    #[getter]
    fn target_options(slf: &Bound<'_, Self>) -> Vec<String> {
        Module::target_words(slf).filter(|word| Target::parse(word).is_none()).collect()
    }

    /// Its `.address_size`.
    #[getter]
    fn address_size(slf: &Bound<'_, Self>) -> Option<u64> {
        Module::ast(slf).modules().next()?.address_size_directive()?.bits()?.as_u64()
    }

    /// Its `.entry` functions that have a body.
    #[getter]
    fn kernels<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let kernels = Module::ast(slf).functions().filter(ast::Function::is_kernel);
        list(slf.as_super(), kernels.filter(|kernel| kernel.body().is_some()))
    }

    /// All its functions: kernels, device functions and prototypes.
    #[getter]
    fn functions<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        list(slf.as_super(), Module::ast(slf).functions())
    }

    /// The variables that are declared outside any function.
    #[getter]
    fn variables<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let declarations = Module::ast(slf).modules().flat_map(|module| module.variables());
        list(slf.as_super(), declarations.flat_map(|declaration| declaration.declarators()))
    }

    /// The kernel or function with this name: its definition, or else its prototype.
    ///
    /// The name may be demangled, with as much as tells it from the others: "ns::scale<float>" or
    /// "scale". Raises `KeyError` if none fits, or several.
    fn function<'py>(slf: &Bound<'py, Self>, name: &str) -> PyResult<Object<'py>> {
        let (py, document) = (slf.py(), &slf.as_super().get().document);
        let demangled = || match ptxkit_refactor::find_function(document.names(py), name) {
            Ok(found) => Ok(found[0].declaration().statement),
            Err(why) if why.reason == ptxkit::Refusal::AMBIGUOUS_NAME => Err(why.to_string()),
            Err(_) => Err(name.to_owned()),
        };
        let range =
            document.function(py, name).map_or_else(demangled, Ok).map_err(PyKeyError::new_err)?;
        Node::around::<ast::Function>(py, document, range)
    }

    fn __bytes__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let source = Module::source(slf)?;
        match slf.as_super().get().document.form {
            Form::Bytes(_) => Ok(source),
            _ => source.call_method1("encode", ("utf-8", "surrogateescape")),
        }
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Object<'py>, (Object<'py>,))> {
        Ok((slf.py().import("ptxkit")?.getattr("parse")?, (Module::source(slf)?,)))
    }

    fn __repr__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
        let errors = slf.as_super().get().document.parse.errors().len();
        let fields =
            (Module::version(slf), Module::target(slf), Module::kernels(slf)?.len(), errors);
        let pattern =
            PyString::new(slf.py(), "<Module version={!r} target={!r} kernels={} errors={}>");
        Ok(pattern.call_method1("format", fields)?.cast_into()?)
    }
}
