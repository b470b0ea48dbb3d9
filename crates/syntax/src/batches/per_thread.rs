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

    /// The index of the calling thread.
    pub fn own_index(&self) -> usize {
        rayon::current_thread_index().unwrap_or(0) % self.0.len()
    }

    /// The value of the calling thread.
    pub fn own(&self) -> MutexGuard<'_, T> {
        self.of(self.own_index())
    }

    /// The value of the thread with this index.
    pub fn of(&self, index: usize) -> MutexGuard<'_, T> {
        self.0[index].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each value in turn, that of the calling thread first.
    pub fn all(&self) -> impl Iterator<Item = MutexGuard<'_, T>> {
        let own = self.own_index();
        (own..self.0.len()).chain(0..own).map(|index| self.of(index))
    }
}
