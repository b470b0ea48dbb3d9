//! Control flow and data flow. Each object holds the analysed function and a number.

mod blocks;
mod registers;

use std::collections::HashMap;
use std::sync::Arc;

use ptxkit::flow::{self, Across, Base, Definition, Dependence, Uniformity};
use ptxkit::names::Names;
use ptxkit::{TextRange, ast, view};
use ptxkit_inspect::Medium;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub(crate) use self::blocks::{Block, Loop};
use self::registers::Point;
pub(crate) use self::registers::Register;
use crate::document::Document;
use crate::notebook;
use crate::records::{self, Object};
use crate::tree::{Instruction, Node, Operand};

/// The control flow and data flow of one function. Each analysis runs on first use.
#[pyclass(module = "ptxkit", frozen)]
#[derive(Clone)]
pub(crate) struct Flow {
    document: Arc<Document>,
    flow: Arc<flow::Flow>,
}

impl Flow {
    /// That of the function round `node`.
    pub(crate) fn around(py: Python<'_>, node: &Node) -> Option<Flow> {
        let flow = node.document.flow_at(py, node.range.start())?;
        Some(Flow { document: node.document.clone(), flow })
    }

    /// Reads an instruction in the flow of its function. One outside any is a function by itself.
    pub(crate) fn with_instruction<T>(
        py: Python<'_>,
        node: &Node,
        read: impl FnOnce(&Flow, flow::Instruction<'_>) -> PyResult<T>,
    ) -> PyResult<T> {
        if let Some(own) = Flow::around(py, node)
            && let Some(instruction) = own.flow.instruction_at(node.range.start())
        {
            return read(&own, instruction);
        }
        // Its registers are undeclared here, so none may have this name.
        const NAME: &str = "__ptxkit_fragment";
        let text = &node.document.parse.text()[node.range];
        let alone = ptxkit::parse(&format!(".func {NAME} {{ {text} }}"));
        let flow = Names::new(&alone).top_level(NAME).map(|function| function.flow());
        let own = flow.map(|flow| Flow { document: node.document.clone(), flow: Arc::new(flow) });
        let found = own.as_ref().and_then(|own| Some((own, own.flow.instruction(0)?)));
        let (own, instruction) =
            found.ok_or_else(|| PyValueError::new_err("the instruction is broken"))?;
        read(own, instruction)
    }

    fn find(&self, node: &Node) -> PyResult<flow::Instruction<'_>> {
        let found = self.flow.instruction_at(node.range.start());
        found.filter(|_| Arc::ptr_eq(&self.document, &node.document)).ok_or_else(|| {
            let line = node.document.parse.line_col(node.range.start()).line;
            PyValueError::new_err(format!("line {line} is not in the function of this flow"))
        })
    }

    fn own(&self, instruction: &Bound<'_, Instruction>) -> PyResult<flow::Instruction<'_>> {
        self.find(instruction.as_super().get())
    }

    fn operand(
        &self,
        operand: &Bound<'_, Operand>,
    ) -> PyResult<(flow::Instruction<'_>, view::Expr<'_>)> {
        let node = operand.as_super().get();
        let instruction = self.find(node)?;
        let found = expression(instruction, node.range);
        Ok((
            instruction,
            found.ok_or_else(|| PyValueError::new_err("expected an operand of an instruction"))?,
        ))
    }

    fn nodes<'py, 'f>(
        &self,
        py: Python<'py>,
        instructions: impl IntoIterator<Item = flow::Instruction<'f>>,
    ) -> PyResult<Vec<Object<'py>>> {
        instructions.into_iter().map(|it| self.node(py, it.view().syntax())).collect()
    }

    fn node<'py>(&self, py: Python<'py>, node: view::Node<'_>) -> PyResult<Object<'py>> {
        Node::new(&self.document, node).into_object(py)
    }

    fn declaration<'py>(
        &self,
        py: Python<'py>,
        id: ptxkit::names::SymbolId,
    ) -> PyResult<Object<'py>> {
        Node::declaration_of(py, &self.document, self.document.names(py).symbol(id))
    }

    fn value_record<'py>(&self, py: Python<'py>, value: flow::Value) -> PyResult<Object<'py>> {
        let (base, at) = match value.base() {
            Some(Base::Address(id)) => (Some(id), None),
            Some(Base::Parameter(id, at)) => (Some(id), Some(at)),
            _ => (None, None),
        };
        let base = base.map(|id| self.declaration(py, id)).transpose()?;
        let space = value.space().map(|space| space.as_str());
        let fields = (
            value.constant(),
            base,
            at,
            value.offset(),
            space,
            value.is_generic(),
            value.alignment(),
        );
        records::new(py, "Value", fields)
    }
}

fn expression(instruction: flow::Instruction<'_>, range: TextRange) -> Option<view::Expr<'_>> {
    instruction.view().descendants::<view::Expr>().find(|part| part.range() == range)
}

fn across(name: &str) -> PyResult<Across> {
    match name {
        "warp" => Ok(Across::Warp),
        "block" => Ok(Across::Block),
        _ => Err(PyValueError::new_err(format!(
            "across: expected \"warp\" or \"block\", not {name:?}"
        ))),
    }
}

fn uniformity_name(uniformity: Uniformity) -> &'static str {
    match uniformity {
        Uniformity::Same => "same",
        Uniformity::Differs => "differs",
        Uniformity::Unknown => "unknown",
    }
}

fn dependence(follows_control: bool) -> Dependence {
    if follows_control { Dependence::DataAndControl } else { Dependence::Data }
}

#[pymethods]
impl Flow {
    /// A notebook that cannot draw Mermaid shows the listing.
    #[pyo3(signature = (include=None, exclude=None))]
    #[expect(unused_variables, reason = "IPython filters the result itself")]
    fn _repr_mimebundle_(
        &self,
        py: Python<'_>,
        include: Option<Object<'_>>,
        exclude: Option<Object<'_>>,
    ) -> Option<HashMap<&'static str, String>> {
        let offset = self.flow.instruction(0)?.range().start();
        Some(HashMap::from([
            ("text/vnd.mermaid", notebook::mermaid(py, &self.document, offset)?),
            ("text/plain", notebook::listing(py, &self.document, offset, Medium::Plain)?),
        ]))
    }

    /// Its basic blocks, in the order of the text. The first is the entry.
    #[getter]
    fn blocks(&self) -> Vec<Block> {
        self.block_list(self.flow.blocks())
    }

    /// Its loops, each before those inside it.
    #[getter]
    fn loops(&self) -> Vec<Loop> {
        self.flow.loops().map(|each| Loop::new(self, each)).collect()
    }

    /// The carry flag, and then all registers that the function touches.
    #[getter]
    fn registers(&self) -> Vec<Register> {
        self.flow.registers().map(|register| Register::new(self, register)).collect()
    }

    /// The block that `instruction` is in.
    fn block_of(&self, instruction: &Bound<'_, Instruction>) -> PyResult<Block> {
        Ok(Block::new(self, self.own(instruction)?.block()))
    }

    /// The registers that `instruction` or a later one may read before they are overwritten.
    fn live_before<'py>(&self, instruction: &Bound<'py, Instruction>) -> PyResult<Object<'py>> {
        self.live_set(instruction.py(), Point::Before(self.own(instruction)?.index()))
    }

    /// The registers that a later instruction may read before they are overwritten.
    fn live_after<'py>(&self, instruction: &Bound<'py, Instruction>) -> PyResult<Object<'py>> {
        self.live_set(instruction.py(), Point::After(self.own(instruction)?.index()))
    }

    /// The 32-bit words that are live before or after `instruction`, whichever are more.
    fn pressure(&self, instruction: &Bound<'_, Instruction>) -> PyResult<u32> {
        Ok(self.own(instruction)?.pressure())
    }

    /// The instructions whose writes to `register` may reach `instruction`. A `None` comes first if
    /// it may still hold what it did when the function began.
    fn definitions<'py>(
        &self,
        instruction: &Bound<'py, Instruction>,
        register: &Register,
    ) -> PyResult<Vec<Option<Object<'py>>>> {
        let node = |definition| match definition {
            Definition::Entry => Ok(None),
            Definition::Instruction(it) => {
                self.node(instruction.py(), it.view().syntax()).map(Some)
            }
        };
        self.own(instruction)?.definitions(register.within(self)?).into_iter().map(node).collect()
    }

    /// The instructions that may read what `instruction` writes to `register`, or to any.
    #[pyo3(signature = (instruction, register=None))]
    fn users<'py>(
        &self,
        instruction: &Bound<'py, Instruction>,
        register: Option<&Register>,
    ) -> PyResult<Vec<Object<'py>>> {
        let (own, register) =
            (self.own(instruction)?, register.map(|it| it.within(self)).transpose()?);
        let defined = own.defines().filter(|&it| register.is_none_or(|wanted| it == wanted));
        let users: std::collections::BTreeSet<_> = defined.flat_map(|it| own.users(it)).collect();
        self.nodes(instruction.py(), users)
    }

    /// `instruction` and all that it depends on; with `control`, through branches too.
    #[pyo3(signature = (instruction, *, control=false))]
    fn backward_slice<'py>(
        &self,
        instruction: &Bound<'py, Instruction>,
        control: bool,
    ) -> PyResult<Vec<Object<'py>>> {
        self.nodes(instruction.py(), self.own(instruction)?.backward_slice(dependence(control)))
    }

    /// `instruction` and all that depends on it; with `control`, through branches too.
    #[pyo3(signature = (instruction, *, control=false))]
    fn forward_slice<'py>(
        &self,
        instruction: &Bound<'py, Instruction>,
        control: bool,
    ) -> PyResult<Vec<Object<'py>>> {
        self.nodes(instruction.py(), self.own(instruction)?.forward_slice(dependence(control)))
    }

    /// What `operand` gives its instruction, or gets from it. Of `[a+4]`, that is the address.
    fn value_of<'py>(&self, operand: &Bound<'py, Operand>) -> PyResult<Object<'py>> {
        let (instruction, expression) = self.operand(operand)?;
        self.value_record(operand.py(), instruction.value_of(expression))
    }

    /// What `register` holds just before `instruction`.
    fn value_before<'py>(
        &self,
        instruction: &Bound<'py, Instruction>,
        register: &Register,
    ) -> PyResult<Object<'py>> {
        self.value_record(
            instruction.py(),
            self.own(instruction)?.value_before(register.within(self)?),
        )
    }

    /// What `register` holds just after `instruction`.
    fn value_after<'py>(
        &self,
        instruction: &Bound<'py, Instruction>,
        register: &Register,
    ) -> PyResult<Object<'py>> {
        self.value_record(
            instruction.py(),
            self.own(instruction)?.value_after(register.within(self)?),
        )
    }

    /// Whether the threads agree on `operand`: "same", "differs" or "unknown".
    #[pyo3(signature = (operand, across="warp"))]
    fn uniformity_of(&self, operand: &Bound<'_, Operand>, across: &str) -> PyResult<&'static str> {
        let (instruction, expression) = self.operand(operand)?;
        Ok(uniformity_name(instruction.uniformity_of(expression, self::across(across)?)))
    }

    /// Likewise for `register`, as `instruction` writes it, or else as it reads it.
    #[pyo3(signature = (instruction, register, across="warp"))]
    fn uniformity(
        &self,
        instruction: &Bound<'_, Instruction>,
        register: &Register,
        across: &str,
    ) -> PyResult<&'static str> {
        Ok(uniformity_name(
            self.own(instruction)?.uniformity(register.within(self)?, self::across(across)?),
        ))
    }

    /// Likewise for the way that the threads go at a branch, or at any guard.
    #[pyo3(signature = (instruction, across="warp"))]
    fn branch_uniformity(
        &self,
        instruction: &Bound<'_, Instruction>,
        across: &str,
    ) -> PyResult<&'static str> {
        Ok(uniformity_name(self.own(instruction)?.branch_uniformity(self::across(across)?)))
    }

    /// The callee, arguments and results of a `call`; `None` for any other instruction.
    fn call<'py>(&self, instruction: &Bound<'py, Instruction>) -> PyResult<Option<Object<'py>>> {
        let (py, Some(call)) = (instruction.py(), self.own(instruction)?.call()) else {
            return Ok(None);
        };
        let record = |it: flow::Passed<'_>| {
            records::new(
                py,
                "Passed",
                (self.node(py, it.operand.syntax())?, self.nodes(py, it.instructions)?),
            )
        };
        let list = |all: Vec<_>| all.into_iter().map(record).collect::<PyResult<Vec<_>>>();
        let callee = call.callee.map(|id| self.declaration(py, id)).transpose()?;
        records::new(py, "Call", (callee, list(call.arguments)?, list(call.results)?)).map(Some)
    }
}

/// The register that `name` stands for in its instruction.
pub(crate) fn register_named(
    py: Python<'_>,
    document: &Arc<Document>,
    name: &ast::NameRef,
) -> PyResult<Option<Register>> {
    let Some(instruction) = name.ancestor::<ast::Instruction>() else { return Ok(None) };
    let place = instruction.descendants::<ast::NameRef>().position(|other| other == *name);
    Flow::with_instruction(py, &Node::new(document, instruction.view().syntax()), |flow, own| {
        let register = place.and_then(|place| own.register(own.view().descendants().nth(place)?));
        Ok(register.map(|register| Register::new(flow, register)))
    })
}
