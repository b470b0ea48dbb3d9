//! How a function and its flow show themselves in a notebook.

use ptxkit::TextSize;
use ptxkit_inspect::{Inspector, Medium};
use pyo3::prelude::*;

use crate::document::Document;

/// The listing of `ptxkit view`, for the function round `offset`.
pub(crate) fn listing(
    py: Python<'_>,
    document: &Document,
    offset: TextSize,
    medium: Medium,
) -> Option<String> {
    let names = document.names(py);
    let function = names.function_at(offset).filter(|own| own.declaration().is_definition)?;
    Some(py.detach(|| Inspector::new(names, Vec::new()).listing(function, medium)))
}

/// The graph of `ptxkit graph`, likewise.
pub(crate) fn mermaid(py: Python<'_>, document: &Document, offset: TextSize) -> Option<String> {
    let names = document.names(py);
    let function = names.function_at(offset)?;
    Some(py.detach(|| Inspector::new(names, Vec::new()).control_graph(&[function]).to_mermaid()))
}
