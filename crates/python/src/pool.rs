//! Keeps the library off rayon's global pool, which it uses for large texts. That pool would hang a
//! child of `fork`, which inherits none of its threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::ThreadPool;

/// Runs `work` on a pool of one thread, without the GIL.
pub(crate) fn in_own_pool<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    with_pool(py, |pool| pool.install(work))
}

/// The same for `work` that ends soon after `stop` is set, which happens when a signal's handler
/// raises an exception, as that of Ctrl-C does.
pub(crate) fn until_interrupted<T: Send>(
    py: Python<'_>,
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    const PATIENCE: Duration = Duration::from_millis(50);
    let mut result = None;
    with_pool(py, |pool| {
        pool.in_place_scope(|scope| {
            // Nothing is sent: the channel closes when the work ends, also by a panic.
            let (is_running, has_ended) = mpsc::channel::<()>();
            let result = &mut result;
            scope.spawn(move |_| {
                let _is_running = is_running;
                *result = Some(work());
            });
            while has_ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let signals = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
                signals.inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
            }
            PyResult::Ok(())
        })
    })??;
    Ok(result.expect("a scope waits for its work"))
}

fn with_pool<T: Send>(py: Python<'_>, run: impl FnOnce(&ThreadPool) -> T + Send) -> PyResult<T> {
    let pool = || rayon::ThreadPoolBuilder::new().num_threads(1);
    let result = py.detach(|| pool().build_scoped(|thread| thread.run(), run));
    result.map_err(|error| PyOSError::new_err(format!("cannot start a thread: {error}")))
}
