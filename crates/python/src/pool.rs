//! Keeps the library off rayon's global pool, which it uses for large texts. That pool would hang a
//! child of `fork`, which inherits none of its threads.

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

/// Runs `work` on a pool of one thread, without the GIL.
pub(crate) fn in_own_pool<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let pool = || rayon::ThreadPoolBuilder::new().num_threads(1);
    let result =
        py.detach(|| pool().build_scoped(|thread| thread.run(), |pool| pool.install(work)));
    result.map_err(|error| PyOSError::new_err(format!("cannot start a thread: {error}")))
}

/// The same for `work` on `text`, which is nearly always too short to be worth starting a thread.
pub(crate) fn in_own_pool_if_long<T: Send>(
    py: Python<'_>,
    text: &str,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    // Far below the size at which the library spreads its work.
    const LONG: usize = 1 << 16;
    if text.len() < LONG { Ok(work()) } else { in_own_pool(py, work) }
}
