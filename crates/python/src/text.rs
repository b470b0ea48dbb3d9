//! Takes text from a `str` or `bytes`, and gives results and offsets in the same terms.

use std::borrow::Cow;

use ptxkit::syntax::Unit;
use ptxkit::{Encoding, Parse, Source, TextSize};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::records;

/// What a text was passed as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Str,
    /// A `str` with lone surrogates, as `errors="surrogateescape"` makes. Rust's text cannot hold
    /// them, so each has one private-use character as its stand-in, and offsets stay right.
    StrWithSurrogates,
    Bytes(Encoding),
}

const FIRST_SURROGATE: u32 = 0xD800;
/// There are as many characters from here on as there are surrogates.
const FIRST_STAND_IN: u32 = 0x10_F800;

pub(crate) fn read(object: &Bound<'_, PyAny>) -> PyResult<(Source, Form)> {
    let undecodable = |error| records::decode_error(object.py(), error);
    if let Ok(text) = object.cast::<PyString>() {
        let (text, form) = match text.to_str() {
            Ok(text) => (Cow::Borrowed(text), Form::Str),
            Err(_) => (with_stand_ins(text)?.into(), Form::StrWithSurrogates),
        };
        ptxkit_syntax::check_len(text.len() as u64).map_err(undecodable)?;
        return Ok((text.into_owned().into(), form));
    }
    let Ok(bytes) = object.cast::<PyBytes>() else {
        let advice = match object.hasattr("__fspath__")? {
            true => "; read the file first, with `read_bytes()`",
            false => "",
        };
        let found = object.get_type().name()?;
        let message = format!("expected PTX as str, bytes or Module, not {found}{advice}");
        return Err(PyTypeError::new_err(message));
    };
    let bytes = bytes.as_bytes();
    ptxkit_syntax::check_len(bytes.len() as u64).map_err(undecodable)?;
    let source = Source::decode(bytes).map_err(undecodable)?;
    let form = Form::Bytes(source.encoding());
    Ok((source, form))
}

fn with_stand_ins(text: &Bound<'_, PyString>) -> PyResult<String> {
    let encode = text.py().get_type::<PyString>().getattr("encode")?;
    let units = encode.call1((text, "utf-32-le", "surrogatepass"))?.cast_into::<PyBytes>()?;
    let units = units.as_bytes().as_chunks().0.iter().map(|&unit| u32::from_le_bytes(unit));
    let stand_in = |unit: u32| match char::from_u32(unit) {
        Some(c) => (unit < FIRST_STAND_IN).then_some(c),
        None => char::from_u32(unit - FIRST_SURROGATE + FIRST_STAND_IN),
    };
    units.map(stand_in).collect::<Option<_>>().ok_or_else(|| {
        PyValueError::new_err(
            "a str cannot hold both lone surrogates and characters from U+10F800 on; pass bytes",
        )
    })
}

impl Form {
    /// A piece of text that is to become part of a text of this form.
    pub(crate) fn piece<'a>(self, text: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, str>> {
        match self {
            Form::StrWithSurrogates => with_stand_ins(text).map(Cow::Owned),
            _ => text.to_str().map(Cow::Borrowed),
        }
    }

    /// A part of a text of this form, as a `str`.
    pub(crate) fn str<'py>(self, py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
        if self != Form::StrWithSurrogates || text.is_ascii() {
            return Ok(PyString::new(py, text));
        }
        let restore = |c: u32| c.checked_sub(FIRST_STAND_IN).map_or(c, |nth| nth + FIRST_SURROGATE);
        let units: Vec<u8> = text.chars().flat_map(|c| restore(c.into()).to_le_bytes()).collect();
        let units = PyBytes::new(py, &units);
        PyString::from_encoded_object(&units, Some(c"utf-32-le"), Some(c"surrogatepass"))
    }

    /// `text` in this form.
    pub(crate) fn object<'py>(self, py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
        let Form::Bytes(encoding) = self else { return Ok(self.str(py, text)?.into_any()) };
        match encoding.encode(text) {
            Ok(bytes) => Ok(PyBytes::new(py, &bytes).into_any()),
            Err(error) => {
                Err(records::refusal(py, ptxkit::Refusal::ENCODING, &error.to_string(), Vec::new()))
            }
        }
    }

    /// The form for a text that is made from two; `None` for `str` with `bytes`.
    pub(crate) fn joined(self, other: Form) -> Option<Form> {
        match (self, other) {
            (Form::Bytes(_), Form::Bytes(_)) | (Form::Str, Form::Str) => Some(self),
            (Form::Bytes(_), _) | (_, Form::Bytes(_)) => None,
            _ => Some(Form::StrWithSurrogates),
        }
    }

    /// The index in the object that was passed.
    pub(crate) fn index(self, parse: &Parse, offset: TextSize) -> u64 {
        match self {
            Form::Bytes(encoding) => encoding.file_offset(parse.line_index(), offset),
            _ => parse.line_index().count(offset, Unit::Char).into(),
        }
    }
}
