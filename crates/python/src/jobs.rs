//! The refactorings that give a new text.

use ptxkit::inline::HostFile;
use ptxkit::refactor::{self, Change, Pattern, RenameOptions, RetargetOptions, StripOptions};
use ptxkit::{Parse, Refusal};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::check::platform;
use crate::document::{Document, Ptx};
use crate::inline::read_host;
use crate::pool::{in_own_pool, until_interrupted};
use crate::records::{self, Object};
use crate::text::Form;

/// Runs a job, and gives the new text in the form of the old.
pub(crate) fn run<'py>(
    py: Python<'py>,
    document: &Document,
    force: bool,
    job: impl FnOnce(&Parse) -> Result<Change, Refusal> + Send,
) -> PyResult<Object<'py>> {
    let result = in_own_pool(py, || apply(&document.parse, job(&document.parse)?, force))?;
    deliver(py, result, &[document], document.form)
}

/// The new text and the notes.
fn apply(parse: &Parse, change: Change, force: bool) -> Result<(String, Vec<String>), Refusal> {
    let text = match force {
        true => change.edits.apply(parse.text()),
        false => refactor::verify(parse, &change.edits)?,
    };
    Ok((text, change.notes))
}

fn deliver<'py>(
    py: Python<'py>,
    result: Result<(String, Vec<String>), Refusal>,
    inputs: &[&Document],
    form: Form,
) -> PyResult<Object<'py>> {
    let (text, notes) = result.map_err(|refusal| records::refused(py, &refusal, inputs))?;
    records::warn(py, &notes)?;
    form.object(py, &text)
}

pub(crate) fn read_pattern(py: Python<'_>, text: &str) -> PyResult<Pattern> {
    Pattern::new(text).map_err(|why| records::refusal(py, why.reason, &why.message, Vec::new()))
}

/// Returns the PTX with a new `.version` or `.target`; the target keeps its options.
///
/// `minimum` takes the oldest that the code allows, for whichever of the two is not given. Raises
/// `Refusal` with the places that the new header does not allow, unless `force` is true.
#[pyfunction]
#[pyo3(signature = (ptx, *, version=None, target=None, minimum=false, force=false))]
pub(crate) fn retarget<'py>(
    py: Python<'py>,
    ptx: Ptx,
    version: Option<&str>,
    target: Option<&str>,
    minimum: bool,
    force: bool,
) -> PyResult<Object<'py>> {
    let mut options = RetargetOptions::default();
    (options.version, options.target) = platform(version, target)?;
    (options.minimum, options.allow_unknown) = (minimum, force);
    run(py, &ptx.document, force, |parse| refactor::retarget(parse, &options))
}

/// Returns the PTX without its debug data, its comments, its dead code, or what is private and unused.
#[pyfunction]
#[pyo3(signature = (ptx, *, debug=false, comments=false, unused=false, dead_code=false, force=false))]
pub(crate) fn strip(
    py: Python<'_>,
    ptx: Ptx,
    debug: bool,
    comments: bool,
    unused: bool,
    dead_code: bool,
    force: bool,
) -> PyResult<Object<'_>> {
    let mut options = StripOptions::default();
    (options.debug, options.comments, options.unused) = (debug, comments, unused);
    options.dead_code = dead_code;
    run(py, &ptx.document, force, |parse| refactor::strip(parse, &options))
}

/// Returns the PTX with a symbol, a range of registers such as "%r", or one member renamed.
///
/// `function` says whose `old` is meant. Raises `Refusal` if `new` collides with another name.
#[pyfunction]
#[pyo3(signature = (ptx, old, new, *, function=None, force=false))]
pub(crate) fn rename<'py>(
    py: Python<'py>,
    ptx: Ptx,
    old: &str,
    new: &str,
    function: Option<String>,
    force: bool,
) -> PyResult<Object<'py>> {
    let mut options = RenameOptions::default();
    options.function = function;
    run(py, &ptx.document, force, |parse| refactor::rename(parse, old, new, &options))
}

/// Returns the PTX with registers and compiler labels numbered densely, in order of first use.
#[pyfunction]
#[pyo3(signature = (ptx, *, force=false))]
pub(crate) fn renumber(py: Python<'_>, ptx: Ptx, force: bool) -> PyResult<Object<'_>> {
    run(py, &ptx.document, force, refactor::renumber)
}

/// Returns a module with these kernels and all that they reach. A name may be demangled.
#[pyfunction]
#[pyo3(signature = (ptx, *names, force=false))]
pub(crate) fn extract(
    py: Python<'_>,
    ptx: Ptx,
    names: Vec<String>,
    force: bool,
) -> PyResult<Object<'_>> {
    if names.is_empty() {
        return Err(PyTypeError::new_err("extract() needs the name of at least one kernel"));
    }
    run(py, &ptx.document, force, |parse| refactor::extract(parse, &names))
}

/// Returns the PTX with every instruction that matches `pattern` replaced.
///
/// For example `rewrite(ptx, "ld.global.f32 ?d, ?a;", "ld.global.nc.f32 ?d, ?a;")`. Guards, labels
/// and comments stay. `find` describes patterns. With a `host`, as for `check`, it rewrites inline PTX.
#[pyfunction]
#[pyo3(signature = (ptx, pattern, replacement, *, force=false, host=None))]
pub(crate) fn rewrite<'py>(
    ptx: Ptx,
    pattern: &str,
    replacement: &Bound<'py, PyString>,
    force: bool,
    host: Option<&str>,
) -> PyResult<Object<'py>> {
    let (py, document) = (replacement.py(), &*ptx.document);
    let (pattern, replacement) = (read_pattern(py, pattern)?, document.form.piece(replacement)?);
    let (parse, host) = (&document.parse, host.map(read_host).transpose()?);
    let job = || {
        let Some(file) = host.map(|host| HostFile::new(parse.text(), host)) else {
            return apply(parse, refactor::rewrite(parse, &pattern, &replacement)?, force);
        };
        let Change { edits, notes, .. } = file.rewrite(&pattern, &replacement)?;
        Ok((if force { edits.apply(parse.text()) } else { file.verify(&edits)? }, notes))
    };
    deliver(py, until_interrupted(py, pattern.stop_flag(), job)?, &[document], document.form)
}

/// Returns one module with all that the inputs have. They are all `str` or all `bytes`.
///
/// Private names that clash are renamed. Raises `Refusal` for differing visible definitions.
#[pyfunction]
#[pyo3(signature = (*inputs, force=false))]
pub(crate) fn merge(py: Python<'_>, inputs: Vec<Ptx>, force: bool) -> PyResult<Object<'_>> {
    let inputs: Vec<&Document> = inputs.iter().map(|ptx| &*ptx.document).collect();
    let form = inputs.iter().map(|input| Some(input.form)).reduce(|all, next| all?.joined(next?));
    let Some(form) = form.flatten() else {
        return Err(PyTypeError::new_err("merge() needs one or more inputs, all str or all bytes"));
    };
    let parses: Vec<&Parse> = inputs.iter().map(|input| &input.parse).collect();
    let result = in_own_pool(py, || {
        let Change { edits, notes, .. } = refactor::merge(&parses)?;
        let text = edits.apply(parses[0].text());
        if !force {
            refactor::verify_text(&parses, &text)?;
        }
        Ok((text, notes))
    })?;
    deliver(py, result, &inputs, form)
}

/// Returns the modules of a `cuobjdump -ptx` listing, each as ptxas accepts it.
#[pyfunction]
pub(crate) fn split(py: Python<'_>, ptx: Ptx) -> PyResult<Vec<Object<'_>>> {
    let listing = &*ptx.document;
    let parts = py.detach(|| refactor::split(&listing.parse));
    let parts = parts.map_err(|refusal| records::refused(py, &refusal, &[listing]))?;
    let object = |part: &refactor::Part| match listing.form {
        Form::Bytes(_) => Ok(PyBytes::new(py, &part.to_bytes(&listing.parse)).into_any()),
        _ => listing.str(py, part.range).map(Bound::into_any),
    };
    parts.iter().map(object).collect()
}
