//! `ptxkit.info` and `ptxkit.demangle`.

use ptxkit::Parse;
use ptxkit::info::{
    AccessCount, FunctionInfo, LoopInfo, Memory, Mix, ModuleInfo, ParamInfo, modules,
};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::document::Ptx;
use crate::records::{self, Object};

/// Returns the figures of `ptxkit info` for each module; only a cuobjdump listing has several.
///
/// What has errors is left out of the figures.
#[pyfunction]
pub(crate) fn info(py: Python<'_>, ptx: Ptx) -> PyResult<Vec<Object<'_>>> {
    let parse = &ptx.document.parse;
    py.detach(|| modules(parse)).into_iter().map(|info| module(py, info, parse)).collect()
}

/// Returns the C++ or Rust name that `name` stands for, or `name` itself if it is not mangled.
#[pyfunction]
pub(crate) fn demangle(name: String) -> String {
    ptxkit::demangle(&name).unwrap_or(name)
}

fn module<'py>(py: Python<'py>, info: ModuleInfo, parse: &Parse) -> PyResult<Object<'py>> {
    let least = info.least_platform();
    let functions = info.functions.into_iter().map(|info| function(py, info, parse));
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

fn function<'py>(py: Python<'py>, info: FunctionInfo, parse: &Parse) -> PyResult<Object<'py>> {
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
    let describe_loop = |LoopInfo { start, label, depth, mix: own, .. }| {
        records::new(
            py,
            "LoopInfo",
            (label, parse.line_col(start.start()).line, depth, mix(py, own)?),
        )
    };
    let loops = info.loops.into_iter().map(describe_loop).collect::<PyResult<Vec<_>>>()?;
    // Only tuples of up to twelve convert by themselves.
    let (first, rest) = (fields.into_pyobject(py)?, (mix(py, info.mix)?, loops).into_pyobject(py)?);
    records::new(
        py,
        "FunctionInfo",
        PyTuple::new(py, Vec::from_iter(first.iter().chain(rest.iter())))?,
    )
}

fn mix(py: Python<'_>, mix: Mix) -> PyResult<Object<'_>> {
    let accesses =
        mix.accesses.into_iter().map(|AccessCount { kind, space, size, count, .. }| {
            records::new(py, "AccessCount", (kind.name(), space.name(), size, count))
        });
    let fields = (
        mix.instructions,
        accesses.collect::<PyResult<Vec<_>>>()?,
        mix.arithmetic.into_iter().map(|(ty, count)| (ty.as_str(), count)).into_py_dict(py)?,
        mix.conversions,
        mix.matrix_multiplies,
        mix.barriers,
        mix.calls,
        mix.pressure,
    );
    records::new(py, "Mix", fields)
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
