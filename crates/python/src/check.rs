//! `ptxkit.check` and `ptxkit.lint`, and the version and target arguments that they share with `retarget`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;

use ptxkit::inline::HostFile;
use ptxkit::isa::{ParsePlatformError, Target, Version};
use ptxkit::{CheckOptions, codes};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::document::Ptx;
use crate::format::settings;
use crate::inline::read_host;
use crate::records::{self, Object};

/// Returns what ptxas would reject, syntax errors included, and a few warnings, in order.
///
/// `ignore` has the codes of findings to leave out. `version` and `target` check as if the header
/// said so. With `config`, the path of a file or folder, the `ptxkit.toml` nearest to it holds too.
///
/// A `fragment`, such as inline assembly, needs no header, function or declarations. `registers`
/// gives its registers types, as in `{"%r1": ".u32"}`, and implies `fragment`.
///
/// With a `host` ("cpp", "python", "rust" or "llvm"), the text is a source whose inline PTX is checked.
#[pyfunction]
#[pyo3(signature = (
    ptx, *, ignore=None, version=None, target=None, config=None, fragment=false, registers=None,
    host=None
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn check<'py>(
    py: Python<'py>,
    ptx: Ptx,
    ignore: Option<&Object<'py>>,
    version: Option<&str>,
    target: Option<&str>,
    config: Option<PathBuf>,
    fragment: bool,
    registers: Option<BTreeMap<String, String>>,
    host: Option<&str>,
) -> PyResult<Vec<Object<'py>>> {
    let mut options = CheckOptions::default();
    options.ignore = settings(config)?.check.ignore;
    options.ignore.extend(known_codes("ignore", ignore, codes::ALL.to_vec())?);
    (options.version, options.target) = platform(version, target)?;
    options.fragment = (fragment || registers.is_some()).then(Default::default);
    for (name, ty) in registers.into_iter().flatten() {
        let register = ptxkit_cli::read_register(&name, &ty)
            .map_err(|error| PyValueError::new_err(format!("registers: {error}")))?;
        options.fragment.get_or_insert_default().registers.push(register);
    }
    let (parse, host) = (&ptx.document.parse, host.map(read_host).transpose()?);
    let findings = py.detach(|| match host {
        Some(host) => HostFile::new(parse.text(), host).check(&options),
        None => ptxkit::check(parse, &options),
    });
    records::diagnostics(py, &ptx.document, &findings)
}

/// Returns what `check` does, and the bugs that ptxas assembles without a word, in order.
///
/// `select` has the codes of the lints to run in place of the default ones; "default" and "all"
/// stand for those groups. `deny_warnings` makes every warning an error. The rest is as for `check`.
#[pyfunction]
#[pyo3(signature = (
    ptx, *, select=None, ignore=None, deny_warnings=false, version=None, target=None, config=None,
    host=None
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn lint<'py>(
    py: Python<'py>,
    ptx: Ptx,
    select: Option<&Object<'py>>,
    ignore: Option<&Object<'py>>,
    deny_warnings: bool,
    version: Option<&str>,
    target: Option<&str>,
    config: Option<PathBuf>,
    host: Option<&str>,
) -> PyResult<Vec<Object<'py>>> {
    let mut options = settings(config)?.lint_options();
    if select.is_some() {
        options.select = known_codes("select", select, codes::selectors().collect())?;
        options.check.ignore.retain(|code| !options.select.contains(code));
    }
    options.check.ignore.extend(known_codes("ignore", ignore, codes::ALL.to_vec())?);
    (options.check.version, options.check.target) = platform(version, target)?;
    options.deny_warnings |= deny_warnings;
    let (parse, host) = (&ptx.document.parse, host.map(read_host).transpose()?);
    let findings = py.detach(|| match host {
        Some(host) => HostFile::new(parse.text(), host).lint(&options),
        None => ptxkit::lint(parse, &options),
    });
    records::diagnostics(py, &ptx.document, &findings)
}

fn known_codes(argument: &str, list: Option<&Object<'_>>, all: Vec<&str>) -> PyResult<Vec<String>> {
    let Some(list) = list else { return Ok(Vec::new()) };
    if list.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!(
            "{argument}: expected a list of codes, not one str"
        )));
    }
    let known = |code: String| match all.contains(&code.as_str()) {
        true => Ok(code),
        false => Err(PyValueError::new_err(format!(
            "{argument}: {code:?} is no code; they are {}",
            all.join(", ")
        ))),
    };
    list.try_iter()?.map(|code| known(code?.extract()?)).collect()
}

pub(crate) fn platform(
    version: Option<&str>,
    target: Option<&str>,
) -> PyResult<(Option<Version>, Option<Target>)> {
    fn read<T: FromStr<Err = ParsePlatformError>>(text: &str) -> PyResult<T> {
        text.parse().map_err(|error| PyValueError::new_err(format!("{error}, not {text:?}")))
    }
    Ok((version.map(read).transpose()?, target.map(read).transpose()?))
}
