//! State that stays with one thread from task to task.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Threads;

/// A value for each thread.
///
/// While a thread holds its value it must not call rayon, which may give it a task that wants the same.
#[derive(Debug)]
pub struct PerThread<T>(Vec<Mutex<T>>);

impl<T: Default> PerThread<T> {
    /// A default value for each of `threads`.
    pub fn new(threads: Threads) -> Self {
        PerThread((0..threads.count()).map(|_| Mutex::default()).collect())
    }

    /// The value of the calling thread.
    pub fn own(&self) -> MutexGuard<'_, T> {
        let index = rayon::current_thread_index().unwrap_or(0) % self.0.len();
        self.0[index].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
