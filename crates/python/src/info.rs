//! `ptxkit.info` and `ptxkit.demangle`.

use ptxkit::info::{FunctionInfo, Memory, ModuleInfo, ParamInfo, modules};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::document::Ptx;
use crate::records::{self, Object};

/// Returns the figures of `ptxkit info` for each module; only a cuobjdump listing has several.
///
/// What has errors is left out of the figures.
#[pyfunction]
pub(crate) fn info(py: Python<'_>, ptx: Ptx) -> PyResult<Vec<Object<'_>>> {
    py.detach(|| modules(&ptx.0.parse)).into_iter().map(|it| module(py, it)).collect()
}

/// Returns the C++ or Rust name that `name` stands for, or `name` itself if it is not mangled.
#[pyfunction]
pub(crate) fn demangle(name: String) -> String {
    ptxkit::demangle(&name).unwrap_or(name)
}

fn module(py: Python<'_>, it: ModuleInfo) -> PyResult<Object<'_>> {
    let least = it.least_platform();
    let functions = it.functions.into_iter().map(|it| function(py, it));
    let fields = (
        it.version.map(|it| it.to_string()),
        it.target.map(|it| it.to_string()),
        it.address_size,
        least.map(|it| it.version.to_string()),
        least.map(|it| it.target.to_string()),
        memory(py, it.memory)?,
        functions.collect::<PyResult<Vec<_>>>()?,
    );
    records::new(py, "ModuleInfo", fields)
}

fn function(py: Python<'_>, it: FunctionInfo) -> PyResult<Object<'_>> {
    let fields = (
        it.name,
        it.is_kernel,
        it.is_defined,
        it.linkage.map(|it| it.to_string()),
        it.alias_of,
        parameters(py, it.params)?,
        parameters(py, it.results)?,
        it.directives.into_py_dict(py)?,
        it.registers.into_py_dict(py)?,
        memory(py, it.memory)?,
        it.callees,
        it.instructions.into_iter().map(|(kind, count)| (kind.name(), count)).into_py_dict(py)?,
    );
    records::new(py, "FunctionInfo", fields)
}

fn parameters(py: Python<'_>, all: Vec<ParamInfo>) -> PyResult<Vec<Object<'_>>> {
    let record = |ParamInfo { name, storage, offset, .. }| {
        let fields = (name, storage.type_text(), storage.size(), storage.alignment(), offset);
        records::new(py, "ParameterInfo", fields)
    };
    all.into_iter().map(record).collect()
}

fn memory(py: Python<'_>, it: Memory) -> PyResult<Object<'_>> {
    records::new(py, "Memory", (it.global, it.constant, it.shared, it.local, it.has_dynamic_shared))
}
