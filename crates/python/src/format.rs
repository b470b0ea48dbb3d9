//! `ptxkit.format`, and the settings that it shares with `check`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use ptxkit::config::Config;
use ptxkit::fmt::{self, Options, UnknownValue};
use ptxkit::{Refusal, codes};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::document::{Document, Ptx};
use crate::records::{self, Object};
use crate::text;
use crate::tree::Module;

/// Returns the PTX formatted, as the type that it came in. Only whitespace changes.
///
/// With `config`, the path of a file or folder, the `ptxkit.toml` nearest to it gives the defaults.
/// Without it they are 4, "space", 100, 24, "auto" and False. Raises `ParseError` on a syntax error.
#[pyfunction]
#[pyo3(signature = (
    ptx, *, indent_width=None, indent_style=None, line_width=None, operand_column=None,
    line_ending=None, align_comments=None, config=None
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn format<'py>(
    ptx: &Object<'py>,
    indent_width: Option<i64>,
    indent_style: Option<&str>,
    line_width: Option<i64>,
    operand_column: Option<i64>,
    line_ending: Option<&str>,
    align_comments: Option<bool>,
    config: Option<PathBuf>,
) -> PyResult<Object<'py>> {
    let mut options = settings(config)?.fmt;
    set_number(&mut options.indent_width, "indent_width", indent_width, Options::INDENT_WIDTHS)?;
    set_number(&mut options.line_width, "line_width", line_width, Options::LINE_WIDTHS)?;
    let columns = Options::OPERAND_COLUMNS;
    set_number(&mut options.operand_column, "operand_column", operand_column, columns)?;
    set_word(&mut options.indent_style, "indent_style", indent_style)?;
    set_word(&mut options.line_ending, "line_ending", line_ending)?;
    options.align_comments = align_comments.unwrap_or(options.align_comments);

    // The formatter parses as it goes, so a tree is built only to place an error.
    let py = ptx.py();
    let (source, form) = match ptx.cast::<Module>() {
        Ok(module) => {
            let document = &module.as_super().get().document;
            (document.parse.source().clone(), document.form)
        }
        Err(_) => text::read(ptx)?,
    };
    match py.detach(|| fmt::format(source.text(), &options)) {
        Ok(text) => form.object(py, &text),
        Err(error) => Err(not_formatted(py, &ptx.extract::<Ptx>()?.document, &error)?),
    }
}

fn not_formatted(py: Python<'_>, document: &Document, error: &fmt::Error) -> PyResult<PyErr> {
    let errors = error.diagnostics();
    let places = errors.iter().map(|at| records::place(py, document, at.range, &at.message, 0));
    let reason = match errors[0].code {
        _ if !document.parse.errors().is_empty() => Refusal::SYNTAX_ERROR,
        codes::LIMIT => Refusal::TOO_LARGE,
        _ => Refusal::INTERNAL,
    };
    Ok(records::refusal(py, reason, "cannot format the input", places.collect::<PyResult<_>>()?))
}

/// Those of the `ptxkit.toml` that governs `path`, or else the defaults.
pub(crate) fn settings(path: Option<PathBuf>) -> PyResult<Config> {
    let found = path.map_or_else(|| Ok(Config::default()), |path| Config::find(&path));
    found.map_err(|error| PyValueError::new_err(error.to_string()))
}

fn set_number<T: TryFrom<i64>>(
    option: &mut T,
    name: &str,
    value: Option<i64>,
    valid: RangeInclusive<i64>,
) -> PyResult<()> {
    let Some(value) = value else { return Ok(()) };
    *option = T::try_from(value).ok().filter(|_| valid.contains(&value)).ok_or_else(|| {
        let (least, most) = valid.into_inner();
        PyValueError::new_err(format!("{name}: expected {least} to {most}, not {value}"))
    })?;
    Ok(())
}

fn set_word<T: FromStr<Err = UnknownValue>>(
    option: &mut T,
    name: &str,
    value: Option<&str>,
) -> PyResult<()> {
    let Some(word) = value else { return Ok(()) };
    *option = word
        .parse()
        .map_err(|error| PyValueError::new_err(format!("{name}: {error}, not {word:?}")))?;
    Ok(())
}
