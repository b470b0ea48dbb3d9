//! `ptxkit.make` and its kin, which write new code from parts.

use ptxkit::ast::{self, Linkage};
use ptxkit::isa::{Builder, Operand, Platform, ScalarType, StateSpace};
use ptxkit::{Refusal, make as makers};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyMapping, PyString};

use crate::check::platform;
use crate::document::Document;
use crate::flow::Register;
use crate::records::{self, Object};
use crate::text::Form;
use crate::tree::Node;

/// A `str`, a node or a register, as its text.
pub(crate) fn text<'py>(value: &Object<'py>) -> PyResult<Bound<'py, PyString>> {
    if value.is_instance_of::<PyString>()
        || value.is_instance_of::<Node>()
        || value.is_instance_of::<Register>()
    {
        return value.str();
    }
    Err(PyTypeError::new_err(format!(
        "expected a str, a Node or a Register, not {}",
        value.get_type().name()?
    )))
}

fn operand(value: &Object<'_>) -> PyResult<Operand> {
    if value.is_instance_of::<PyFloat>() {
        Ok(value.extract::<f64>()?.into())
    } else if value.is_instance_of::<PyInt>() {
        Ok(value.extract::<i128>()?.to_string().into())
    } else {
        Ok(text(value)?.to_str()?.into())
    }
}

/// What a call passes. Its width is the callee's, so a `float` cannot be written for it.
pub(crate) fn argument(value: &Object<'_>) -> PyResult<Operand> {
    if value.is_instance_of::<PyFloat>() {
        return Err(PyTypeError::new_err("a float argument needs a width; use `make_float`"));
    }
    operand(value)
}

fn each<T>(
    values: Option<&Object<'_>>,
    read: impl Fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if values.is_some_and(|values| values.is_instance_of::<PyString>()) {
        return Err(PyTypeError::new_err("expected a list, not one str"));
    }
    values.map_or(Ok(Vec::new()), |values| values.try_iter()?.map(|value| read(&value?)).collect())
}

fn texts(values: Option<&Object<'_>>) -> PyResult<Vec<String>> {
    each(values, |value| text(value)?.extract())
}

fn refused(py: Python<'_>, message: &str) -> PyErr {
    records::refusal(py, Refusal::BAD_TEXT, message, Vec::new())
}

fn items<'py>(mapping: Option<&Bound<'py, PyMapping>>) -> PyResult<Vec<(String, Object<'py>)>> {
    mapping.map_or(Ok(Vec::new()), |mapping| mapping.items()?.extract())
}

/// Returns a new instruction, such as `make("neg", {"type": ".s32"}, {"d": "%r1", "a": 5})`.
///
/// The keys are those of `named_modifiers` and `named_operands`. A flag is `True` or its word, and
/// an operand is text, a node, a register or a number; `None` leaves either out. Raises `Refusal`,
/// in the checker's words, if the instruction is wrong.
#[pyfunction]
#[pyo3(signature = (name, modifiers=None, operands=None, *, guard=None))]
pub(crate) fn make<'py>(
    py: Python<'py>,
    name: &str,
    modifiers: Option<&Bound<'py, PyMapping>>,
    operands: Option<&Bound<'py, PyMapping>>,
    guard: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let mut builder = Builder::new(name);
    for (name, word) in items(modifiers)? {
        let word = match word.cast::<PyBool>() {
            Ok(flag) => flag.is_true().then(|| name.clone()),
            Err(_) => word.extract::<Option<String>>()?,
        };
        builder = builder.modifier(&name, word.as_deref());
    }
    for (name, value) in items(operands)?.iter().filter(|(_, value)| !value.is_none()) {
        builder = builder.operand(name, operand(value)?);
    }
    if let Some(guard) = guard {
        builder = builder.guard(text(guard)?.to_str()?);
    }
    let made = builder.finish().map_err(|problem| refused(py, &problem.message))?;
    let document = Document::of_parse(ptxkit::parse(&made), Form::Str);
    Node::around::<ast::Instruction>(py, &document, made.node().range())
}

/// Returns `[base+offset]`.
#[pyfunction]
#[pyo3(signature = (base, offset=0))]
pub(crate) fn make_address(base: &Object<'_>, offset: i64) -> PyResult<String> {
    Ok(makers::address(operand(base)?, offset).to_string())
}

/// Returns `{a, b}`. A `float` among the elements is a double; use `make_float` for others.
#[pyfunction]
pub(crate) fn make_vector(elements: &Object<'_>) -> PyResult<String> {
    Ok(makers::vector(each(Some(elements), operand)?).to_string())
}

/// Returns the exact literal of the nearest float with 32 or 64 `bits`, such as "0f3F800000".
#[pyfunction]
#[pyo3(signature = (value, bits=32))]
pub(crate) fn make_float(value: f64, bits: u32) -> PyResult<String> {
    match bits {
        32 => Ok(makers::f32(value as f32).to_string()),
        64 => Ok(makers::f64(value).to_string()),
        _ => Err(PyValueError::new_err(format!("bits: expected 32 or 64, not {bits}"))),
    }
}

fn word<T>(argument: &str, text: &str, parse: impl Fn(&str) -> Option<T>) -> PyResult<T> {
    let dotted = format!(".{}", text.trim_start_matches('.'));
    parse(&dotted).ok_or_else(|| PyValueError::new_err(format!("{argument}: {text:?} is unknown")))
}

fn read_linkage(text: &str) -> PyResult<Linkage> {
    word("linkage", text, |word| match word {
        ".extern" => Some(Linkage::Extern),
        ".visible" => Some(Linkage::Visible),
        ".weak" => Some(Linkage::Weak),
        ".common" => Some(Linkage::Common),
        _ => None,
    })
}

/// Returns the declaration of a register, a variable or a parameter, in a `space` such as ".reg".
///
/// `count` makes a range as in `%r<8>`, `length` an array, and `lanes` a vector.
#[pyfunction]
#[pyo3(signature = (space, r#type, name, *, count=None, length=None, lanes=None, align=None, linkage=None, initializer=None))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn make_variable(
    py: Python<'_>,
    space: &str,
    r#type: &str,
    name: &str,
    count: Option<u32>,
    length: Option<u64>,
    lanes: Option<u32>,
    align: Option<u32>,
    linkage: Option<&str>,
    initializer: Option<&Object<'_>>,
) -> PyResult<String> {
    let ty = word("type", r#type, ScalarType::parse)?;
    let mut parts = match space {
        "reg" | ".reg" => makers::register(ty, name),
        _ => makers::variable(word("space", space, StateSpace::parse)?, ty, name),
    };
    parts = count.into_iter().fold(parts, makers::Declaration::count);
    parts = length.into_iter().fold(parts, makers::Declaration::array);
    parts = lanes.into_iter().fold(parts, makers::Declaration::lanes);
    parts = align.into_iter().fold(parts, makers::Declaration::align);
    parts = linkage
        .map(read_linkage)
        .transpose()?
        .into_iter()
        .fold(parts, makers::Declaration::linkage);
    parts = initializer
        .map(operand)
        .transpose()?
        .into_iter()
        .fold(parts, makers::Declaration::initializer);
    parts.finish().map(|made| made.to_string()).map_err(|error| refused(py, &error.message))
}

/// Returns a private function, or a visible `kernel`, with these statements as its body.
#[pyfunction]
#[pyo3(signature = (name, body, *, kernel=false, parameters=None, results=None, directives=None, linkage=None))]
pub(crate) fn make_function(
    name: &str,
    body: &Object<'_>,
    kernel: bool,
    parameters: Option<&Object<'_>>,
    results: Option<&Object<'_>>,
    directives: Option<&Object<'_>>,
    linkage: Option<&str>,
) -> PyResult<String> {
    let mut parts = if kernel { makers::kernel(name) } else { makers::function(name) };
    parts = texts(parameters)?.iter().fold(parts, |parts, it| parts.parameter(it));
    parts = texts(results)?.iter().fold(parts, |parts, it| parts.result(it));
    parts = texts(directives)?.iter().fold(parts, |parts, it| parts.directive(it));
    parts = texts(Some(body))?.iter().fold(parts, |parts, it| parts.statement(it));
    parts =
        linkage.map(read_linkage).transpose()?.into_iter().fold(parts, makers::Function::linkage);
    parts.finish().map(|made| made.to_string()).map_err(|error| refused(body.py(), &error.message))
}

/// Returns a module with 64-bit addresses and these declarations and functions.
#[pyfunction]
#[pyo3(signature = (items, *, version, target))]
pub(crate) fn make_module(items: &Object<'_>, version: &str, target: &str) -> PyResult<String> {
    let (version, target) = platform(Some(version), Some(target))?;
    let platform = version.zip(target).map(|(version, target)| Platform::new(version, target));
    let made = makers::module(
        platform.expect("both were given"),
        texts(Some(items))?.iter().map(String::as_str),
    );
    made.map(|made| made.to_string()).map_err(|error| refused(items.py(), &error.message))
}
