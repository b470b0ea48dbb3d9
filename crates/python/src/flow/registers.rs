//! Registers, and what backs a `RegisterSet`.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ptxkit::flow;
use ptxkit::names::SymbolId;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyIterator, PyList};

use super::Flow;
use crate::document::Document;
use crate::records::{self, Object};

/// A register, however it is spelt: `%r01` and `%r1` are one, and a name that an inner scope
/// declares again is another. The carry flag is one too, and so is a name that nothing declares.
#[pyclass(module = "ptxkit", frozen, eq, hash)]
pub(crate) struct Register {
    flow: Flow,
    index: usize,
}

impl Register {
    pub(super) fn new(flow: &Flow, register: flow::Register<'_>) -> Register {
        Register { flow: flow.clone(), index: register.index() }
    }

    fn get(&self) -> flow::Register<'_> {
        self.flow.flow.register(self.index).expect("it came from this flow")
    }

    pub(super) fn within(&self, flow: &Flow) -> PyResult<flow::Register<'_>> {
        let message = || format!("`{}` is a register of another function", self.name());
        Arc::ptr_eq(&self.flow.flow, &flow.flow)
            .then(|| self.get())
            .ok_or_else(|| PyValueError::new_err(message()))
    }

    fn identity(&self) -> (*const Document, Result<(SymbolId, Option<u32>), String>) {
        let declared = self.get().symbol().map(|symbol| (symbol, self.get().member()));
        (Arc::as_ptr(&self.flow.document), declared.ok_or_else(|| self.name()))
    }
}

impl PartialEq for Register {
    fn eq(&self, other: &Register) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for Register {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

#[pymethods]
impl Register {
    /// Such as "%r1". That of the carry flag is "CC.CF".
    #[getter]
    fn name(&self) -> String {
        self.get().name()
    }

    /// Its declared type or that of its lanes, such as ".b32".
    #[getter(r#type)]
    fn ty(&self) -> Option<&'static str> {
        self.get().ty().map(|ty| ty.as_str())
    }

    /// Its width, with all lanes. A predicate has 1.
    #[getter]
    fn bits(&self) -> Option<u32> {
        self.get().bits()
    }

    /// The `Variable` that declares it.
    #[getter]
    fn declaration<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.get().symbol().map(|id| self.flow.declaration(py, id)).transpose()
    }

    /// Its number in a declaration such as `%r<10>`.
    #[getter]
    fn member(&self) -> Option<u32> {
        self.get().member()
    }

    /// Whether it is the carry flag.
    #[getter]
    fn is_carry(&self) -> bool {
        self.get().is_carry()
    }

    fn __str__(&self) -> String {
        self.name()
    }

    fn __repr__(&self) -> String {
        format!("<Register {}>", self.name())
    }
}

/// A place in a function, by the index of an instruction or a block.
#[derive(Clone, Copy)]
pub(super) enum Point {
    Before(usize),
    After(usize),
    Start(usize),
    End(usize),
}

/// The registers that are live at a point. It makes objects for them only when it is iterated.
#[pyclass(module = "ptxkit", frozen)]
struct Live {
    flow: Flow,
    point: Point,
}

impl Live {
    fn get(&self) -> flow::RegisterSet<'_> {
        let flow = &self.flow.flow;
        let set = match self.point {
            Point::Before(index) => flow.instruction(index).map(|it| it.live_before()),
            Point::After(index) => flow.instruction(index).map(|it| it.live_after()),
            Point::Start(index) => flow.block(index).map(|it| it.live_in()),
            Point::End(index) => flow.block(index).map(|it| it.live_out()),
        };
        set.expect("it came from this flow")
    }
}

#[pymethods]
impl Live {
    fn __contains__(&self, member: &Object<'_>) -> bool {
        member.cast::<Register>().is_ok_and(|register| self.get().contains(register.get().get()))
    }

    fn __len__(&self) -> usize {
        self.get().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.get().iter().map(|it| Register::new(&self.flow, it)))?.try_iter()
    }
}

impl Flow {
    pub(super) fn live_set<'py>(&self, py: Python<'py>, point: Point) -> PyResult<Object<'py>> {
        records::new(py, "RegisterSet", (Live { flow: self.clone(), point },))
    }

    pub(crate) fn register_set<'py, 'f>(
        &self,
        py: Python<'py>,
        registers: impl Iterator<Item = flow::Register<'f>>,
    ) -> PyResult<Object<'py>> {
        let ordered = registers.map(|it| (Register::new(self, it), py.None())).into_py_dict(py)?;
        records::new(py, "RegisterSet", (ordered,))
    }
}
