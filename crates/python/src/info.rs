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
    py.detach(|| modules(&ptx.document.parse)).into_iter().map(|info| module(py, info)).collect()
}

/// Returns the C++ or Rust name that `name` stands for, or `name` itself if it is not mangled.
#[pyfunction]
pub(crate) fn demangle(name: String) -> String {
    ptxkit::demangle(&name).unwrap_or(name)
}

fn module(py: Python<'_>, info: ModuleInfo) -> PyResult<Object<'_>> {
    let least = info.least_platform();
    let functions = info.functions.into_iter().map(|info| function(py, info));
    let fields = (
        info.version.map(|version| version.to_string()),
        info.target.map(|target| target.to_string()),
        info.address_size,
        least.map(|least| least.version.to_string()),
        least.map(|least| least.target.to_string()),
        memory(py, info.memory)?,
        functions.collect::<PyResult<Vec<_>>>()?,
    );
    records::new(py, "ModuleInfo", fields)
}

fn function(py: Python<'_>, info: FunctionInfo) -> PyResult<Object<'_>> {
    let fields = (
        info.name,
        info.is_kernel,
        info.is_defined,
        info.linkage.map(|linkage| linkage.to_string()),
        info.alias_of,
        parameters(py, info.params)?,
        parameters(py, info.results)?,
        info.directives.into_py_dict(py)?,
        info.registers.into_py_dict(py)?,
        memory(py, info.memory)?,
        info.callees,
        info.instructions.into_iter().map(|(kind, count)| (kind.name(), count)).into_py_dict(py)?,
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

fn memory(py: Python<'_>, info: Memory) -> PyResult<Object<'_>> {
    records::new(
        py,
        "Memory",
        (info.global, info.constant, info.shared, info.local, info.has_dynamic_shared),
    )
}
