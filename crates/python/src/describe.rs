//! The ISA as plain data.

use ptxkit::isa::{self, Platform};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::check::platform;
use crate::records::{self, Object};

/// Returns what the spec says of a mnemonic, which may be unfinished: its forms with their
/// operands, the modifiers that can come next, and its effects. With `target`, and perhaps
/// `version`, it leaves out what those lack.
#[pyfunction]
#[pyo3(signature = (mnemonic, *, target=None, version=None))]
pub(crate) fn describe<'py>(
    py: Python<'py>,
    mnemonic: &str,
    target: Option<&str>,
    version: Option<&str>,
) -> PyResult<Object<'py>> {
    let platform = match platform(version, target)? {
        (Some(_), None) => return Err(PyValueError::new_err("version: it needs a target too")),
        (_, Some(target)) if isa::TargetInfo::of(target).is_none() => {
            return Err(PyValueError::new_err(format!("`{target}` is no known target")));
        }
        (version, target) => version.or(isa::versions().last().copied()).zip(target),
    };
    let platform = platform.map(|(version, target)| Platform::new(version, target));
    let described = isa::describe(mnemonic, platform);
    records::plain(py, &described.map_err(|problem| PyValueError::new_err(problem.message))?)
}
