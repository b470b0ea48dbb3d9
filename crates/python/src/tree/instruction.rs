//! Instructions, their guards and their operands.

use ptxkit::ast::{self, Constant};
use ptxkit::isa::InstructionKind;
use ptxkit::view;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::{Node, list, optional};
use crate::flow::{self, Flow, Register};
use crate::records::{self, Object};

/// An instruction, with its guard and its semicolon.
#[pyclass(module = "ptxkit", frozen, extends = Node)]
pub(crate) struct Instruction;

/// The `@%p` or `@!%p` of an instruction.
#[pyclass(module = "ptxkit", frozen, extends = Node)]
pub(crate) struct Guard;

/// An operand, a part of one, or a value in a declaration.
///
/// Its `kind` is "name_ref", "literal", "address", "vector" or another sort of expression.
#[pyclass(module = "ptxkit", frozen, extends = Node)]
pub(crate) struct Operand;

pub(super) fn name(instruction: view::Instruction<'_>) -> Option<&str> {
    Some(match instruction.kind() {
        InstructionKind::Unknown => instruction.mnemonic()?.opcode()?.text(),
        kind => kind.name(),
    })
}

#[pymethods]
impl Instruction {
    /// Its name in the ISA manual, such as "ld" or "cp.async"; of an unknown one, the first word.
    #[getter]
    fn name(slf: &Bound<'_, Self>) -> String {
        name(Instruction::ast(slf).view()).unwrap_or_default().to_owned()
    }

    /// Its name and modifiers together, such as "ld.global.f32".
    #[getter]
    fn mnemonic(slf: &Bound<'_, Self>) -> String {
        Instruction::name(slf) + &Instruction::modifiers(slf).concat()
    }

    /// The words after its name, each with its dot: `[".global", ".f32"]`.
    #[getter]
    fn modifiers(slf: &Bound<'_, Self>) -> Vec<String> {
        Instruction::ast(slf).modifiers().map(|word| word.text().to_owned()).collect()
    }

    /// Its modifiers by their names in the spec: `{"state_space": ".global", "type": ".f32"}`.
    #[getter]
    fn named_modifiers<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let named = Instruction::ast(slf).named_modifiers().into_iter();
        named.map(|(name, word)| (name.trim_start_matches('.'), word)).into_py_dict(slf.py())
    }

    /// Its guard, if it has one.
    #[getter]
    fn guard<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        optional(slf.as_super(), Instruction::ast(slf).guard())
    }

    /// Its operands by position.
    #[getter]
    fn operands<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        list(slf.as_super(), Instruction::ast(slf).operands())
    }

    /// Its operands by their names in the spec, such as "d" and "a". Each half of `d|p` is one.
    #[getter]
    fn named_operands<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let (names, operands): (Vec<_>, Vec<_>) =
            Instruction::ast(slf).named_operands().into_iter().unzip();
        names.into_iter().zip(list(slf.as_super(), operands)?).into_py_dict(slf.py())
    }

    /// The operands that it reads, with addresses and without the guard.
    #[getter]
    fn reads<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        list(slf.as_super(), Instruction::ast(slf).reads())
    }

    /// The operands that it writes. A store writes memory, not its address.
    #[getter]
    fn writes<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        list(slf.as_super(), Instruction::ast(slf).writes())
    }

    /// What its operands have to be, by the names of `named_operands`.
    #[getter]
    fn expected_operands<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let expected = Instruction::ast(slf).expected_operands();
        let each = expected
            .iter()
            .map(|it| Ok((it.name, records::like(slf.py(), "ExpectedOperand", it)?)));
        each.collect::<PyResult<Vec<_>>>()?.into_py_dict(slf.py())
    }

    /// The registers that it may read: the guard, the carry flag, and at a `ret` the results, too.
    #[getter]
    fn uses<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        Flow::with_instruction(slf.py(), slf.as_super().get(), |flow, own| {
            flow.register_set(slf.py(), own.uses())
        })
    }

    /// The registers that it may write.
    #[getter]
    fn defines<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        Flow::with_instruction(slf.py(), slf.as_super().get(), |flow, own| {
            flow.register_set(slf.py(), own.defines())
        })
    }

    /// The registers that it surely writes as a whole. Under a guard, there are none.
    #[getter]
    fn overwrites<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        Flow::with_instruction(slf.py(), slf.as_super().get(), |flow, own| {
            flow.register_set(slf.py(), own.overwrites())
        })
    }

    /// The memory that it touches. A call or an unknown instruction may touch any.
    #[getter]
    fn accesses<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let record = |it: ptxkit::effects::MemoryAccess<ast::Expr>| {
            let (kind, space, address) =
                (it.kind.name(), it.space.name(), optional(slf.as_super(), it.address)?);
            let fields = (
                kind,
                space,
                it.size,
                it.alignment,
                address,
                it.is_partial,
                it.is_mbarrier,
                it.is_async_proxy,
            );
            records::new(slf.py(), "MemoryAccess", fields)
        };
        Instruction::ast(slf).accesses().into_iter().map(record).collect()
    }

    /// What it does besides reading and writing its operands.
    #[getter]
    fn effects<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        records::like(slf.py(), "Effects", Instruction::ast(slf).effects())
    }

    /// Whether it matters even if nothing uses its results. A plain load does not.
    #[getter]
    fn has_side_effects(slf: &Bound<'_, Self>) -> bool {
        Instruction::ast(slf).effects().has_side_effects
    }

    /// The names of the instructions that close, signal or wait for the work that it starts.
    #[getter]
    fn completed_by(slf: &Bound<'_, Self>) -> Vec<&'static str> {
        Instruction::ast(slf)
            .effects()
            .completed_by()
            .into_iter()
            .map(InstructionKind::name)
            .collect()
    }

    /// Its name, guard, modifiers, operands and effects, as data that `json` can write.
    fn to_dict<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        records::plain(slf.py(), &Instruction::ast(slf))
    }

    /// The form in the spec that it matches, in the manual's notation; `None` if it has none.
    #[getter]
    fn form(slf: &Bound<'_, Self>) -> Option<String> {
        Some(Instruction::ast(slf).form().ok()?.to_string())
    }

    /// Where it comes from by the `.loc` before it, then each place that it was inlined at.
    #[getter]
    fn source_locations<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let (py, Node { document, range, .. }) = (slf.py(), slf.as_super().get());
        let frames = document.source_map(py).frames_at(range.start()).map(|frame| {
            let path = frame.path.map(|path| document.form.str(py, path)).transpose()?;
            records::new(py, "SourceLocation", (path, frame.line, frame.column, frame.function))
        });
        frames.collect()
    }

    /// Whether `modifier` can join those that it has, under its `.version` and `.target`.
    /// It may need another beside it, as `.relaxed` needs a scope, or one more operand.
    fn can_add(slf: &Bound<'_, Self>, modifier: &str) -> bool {
        let node = slf.as_super().get();
        let platform = node.document.platform_at(slf.py(), node.range.start());
        Instruction::ast(slf).can_add(modifier, platform)
    }
}

#[pymethods]
impl Guard {
    /// The predicate register.
    #[getter]
    fn predicate<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        optional(slf.as_super(), Guard::ast(slf).predicate())
    }

    /// Whether the instruction runs when the predicate is false.
    #[getter]
    fn is_negated(slf: &Bound<'_, Self>) -> bool {
        Guard::ast(slf).is_negated()
    }
}

#[pymethods]
impl Operand {
    /// The `int` or `float` of a constant such as `0f3F800000` or `1 << 4`; otherwise `None`.
    #[getter]
    fn value<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        match Operand::ast(slf).evaluate().ok() {
            Some(Constant::S64(value)) => value.into_bound_py_any(slf.py()),
            Some(Constant::U64(value)) => value.into_bound_py_any(slf.py()),
            other => other.and_then(Constant::as_f64).into_bound_py_any(slf.py()),
        }
    }

    /// The names in it: itself if it is one, the registers of a vector, the base of an address.
    #[getter]
    fn names<'py>(slf: &Bound<'py, Self>) -> PyResult<Vec<Object<'py>>> {
        let operand = Operand::ast(slf);
        let names = operand.cast::<ast::NameRef>().into_iter().chain(operand.descendants());
        list(slf.as_super(), names)
    }

    /// The `Variable`, `Function` or `Label` that a name means here. `None` for other operands,
    /// special registers and undeclared names. A target list or call prototype is a plain `Node`.
    #[getter]
    fn declaration<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        let node = slf.as_super().get();
        let symbol = node.symbol(slf.py(), Operand::ast(slf).cast::<ast::NameRef>());
        symbol.map(|symbol| Node::declaration_of(slf.py(), &node.document, symbol)).transpose()
    }

    /// The register that a name in an instruction stands for; `None` for other operands.
    #[getter]
    fn register(slf: &Bound<'_, Self>) -> PyResult<Option<Register>> {
        let Some(name) = Operand::ast(slf).cast() else { return Ok(None) };
        flow::register_named(slf.py(), &slf.as_super().get().document, &name)
    }

    /// The `%rd1` of the address `[%rd1+4]`, or the `g` of `g[1]`; `None` for other operands.
    #[getter]
    fn base<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Object<'py>>> {
        let base = Operand::ast(slf).address().and_then(|address| address.base());
        optional(slf.as_super(), base)
    }

    /// The 4 of the address `[%rd1+4]`, 0 for `[%rd1]`, and the bytes before the element `g[1]`;
    /// `None` for other operands.
    #[getter]
    fn offset(slf: &Bound<'_, Self>) -> Option<i64> {
        Operand::ast(slf).address()?.offset()
    }
}
