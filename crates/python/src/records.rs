//! Makes the plain records and the exceptions, whose classes are written in Python.

use std::ffi::CString;

use ptxkit::{DecodeError, Diagnostic, LineCol, Refusal, TextEdit, TextRange};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::document::Document;

pub(crate) type Object<'py> = Bound<'py, PyAny>;

fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    static PACKAGE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    PACKAGE.get_or_try_init(py, || py.import("ptxkit").map(Bound::unbind))?.bind(py).getattr(name)
}

/// An instance of `ptxkit.<name>`.
pub(crate) fn new<'py>(
    py: Python<'py>,
    name: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    class(py, name)?.call1(fields)
}

fn raise(exception: PyResult<Object<'_>>) -> PyErr {
    exception.map_or_else(|error| error, PyErr::from_value)
}

pub(crate) fn decode_error(py: Python<'_>, error: DecodeError) -> PyErr {
    raise(new(py, "DecodeError", (error.to_string(),)))
}

pub(crate) fn refusal(
    py: Python<'_>,
    reason: &str,
    message: &str,
    places: Vec<Object<'_>>,
) -> PyErr {
    let name = if reason == Refusal::SYNTAX_ERROR { "ParseError" } else { "Refusal" };
    raise(new(py, name, (message, reason, places)))
}

/// The exception for a job that was given `inputs`.
pub(crate) fn refused(py: Python<'_>, why: &Refusal, inputs: &[&Document]) -> PyErr {
    let places =
        why.places.iter().map(|it| place(py, inputs[it.input], it.range, &it.message, it.input));
    match places.collect() {
        Ok(places) => refusal(py, why.reason, &why.message, places),
        Err(error) => error,
    }
}

pub(crate) fn warn(py: Python<'_>, notes: &[String]) -> PyResult<()> {
    notes.iter().try_for_each(|note| {
        PyErr::warn(py, &class(py, "RefactoringWarning")?, &CString::new(note.as_str())?, 1)
    })
}

pub(crate) fn place<'py>(
    py: Python<'py>,
    document: &Document,
    range: TextRange,
    message: &str,
    input: usize,
) -> PyResult<Object<'py>> {
    let (start, end) = document.span(range);
    let LineCol { line, column } = document.parse.line_col(range.start());
    new(py, "Place", (message, line, column, start, end, input))
}

pub(crate) fn span<'py>(
    py: Python<'py>,
    document: &Document,
    range: TextRange,
) -> PyResult<Object<'py>> {
    let (start, end) = document.span(range);
    let LineCol { line, column } = document.parse.line_col(range.start());
    new(py, "Span", (document.str(py, range)?, line, column, start, end))
}

pub(crate) fn edit<'py>(
    py: Python<'py>,
    document: &Document,
    edit: &TextEdit,
) -> PyResult<Object<'py>> {
    let (start, end) = document.span(edit.range);
    new(py, "TextEdit", (start, end, document.form.object(py, &edit.text)?))
}

pub(crate) fn diagnostics<'py>(
    py: Python<'py>,
    document: &Document,
    all: &[Diagnostic],
) -> PyResult<Vec<Object<'py>>> {
    let record = |it: &Diagnostic| {
        let (start, end) = document.span(it.range);
        let LineCol { line, column } = document.parse.line_col(it.range.start());
        let related = it.related.as_ref().map(|it| place(py, document, it.range, &it.message, 0));
        let fix = it.fix.as_ref().map(|fix| edit(py, document, &fix.edit));
        let (severity, related, fix) =
            (it.severity.to_string(), related.transpose()?, fix.transpose()?);
        new(
            py,
            "Diagnostic",
            (severity, it.code, &it.message, line, column, start, end, related, fix),
        )
    };
    all.iter().map(record).collect()
}
