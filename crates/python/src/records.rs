//! Makes the plain records and the exceptions, whose classes are written in Python.

use std::ffi::CString;
use std::ops::Range;

use ptxkit::{DecodeError, Diagnostic, LineCol, Refusal, SourceLine, TextEdit, TextRange};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use serde::Serialize;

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

/// `data` as dictionaries, lists and scalars, just as its JSON has it.
pub(crate) fn plain<'py>(py: Python<'py>, data: &impl Serialize) -> PyResult<Object<'py>> {
    let json = serde_json::to_string(data).expect("all keys are strings");
    py.import("json")?.call_method1("loads", (json,))
}

/// An instance of `ptxkit.<name>`, which has the fields of `data`.
pub(crate) fn like<'py>(
    py: Python<'py>,
    name: &str,
    data: &impl Serialize,
) -> PyResult<Object<'py>> {
    class(py, name)?.call((), Some(plain(py, data)?.cast()?))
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
        why.places.iter().map(|at| place(py, inputs[at.input], at.range, &at.message, at.input));
    let places: PyResult<_> = places.collect();
    places.map_or_else(|error| error, |places| refusal(py, why.reason, &why.message, places))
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
    let Range { start, end } = document.span(range);
    let LineCol { line, column } = document.parse.line_col(range.start());
    new(py, "Place", (message, line, column, start, end, input))
}

pub(crate) fn span<'py>(
    py: Python<'py>,
    document: &Document,
    range: TextRange,
) -> PyResult<Object<'py>> {
    let Range { start, end } = document.span(range);
    let LineCol { line, column } = document.parse.line_col(range.start());
    new(py, "Span", (document.str(py, range)?, line, column, start, end))
}

pub(crate) fn edit<'py>(
    py: Python<'py>,
    document: &Document,
    edit: &TextEdit,
) -> PyResult<Object<'py>> {
    let Range { start, end } = document.span(edit.range);
    new(py, "TextEdit", (start, end, document.form.object(py, &edit.text)?))
}

pub(crate) fn diagnostics<'py>(
    py: Python<'py>,
    document: &Document,
    all: &[Diagnostic],
) -> PyResult<Vec<Object<'py>>> {
    let record = |finding: &Diagnostic| {
        let Diagnostic { severity, code, range, message, related, fix, source, .. } = finding;
        let Range { start, end } = document.span(*range);
        let LineCol { line, column } = document.parse.line_col(range.start());
        let related = related.as_ref().map(|at| place(py, document, at.range, &at.message, 0));
        let (severity, related) = (severity.to_string(), related.transpose()?);
        let mut edits = fix.iter().flat_map(|fix| fix.edits()).map(|one| edit(py, document, one));
        let (first, further) = (edits.next().transpose()?, edits.collect::<PyResult<Vec<_>>>()?);
        let is_safe = fix.as_ref().is_some_and(|fix| fix.is_safe);
        let location = |it: &SourceLine| {
            new(
                py,
                "SourceLocation",
                (document.form.str(py, &it.path)?, it.line, it.column, py.None()),
            )
        };
        let source = source.as_deref().map(location).transpose()?;
        let fields = (
            severity, code, message, line, column, start, end, related, first, further, is_safe,
            source,
        );
        new(py, "Diagnostic", fields)
    };
    all.iter().map(record).collect()
}
