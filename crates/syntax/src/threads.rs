//! The one way in which the crates ask for threads. No result depends on the choice.

use rayon::prelude::*;

/// Which threads may do a piece of work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Threads {
    /// The calling one. No pool is started.
    One,
    /// Those of the current rayon pool.
    Pool,
}

impl Threads {
    /// The pool for a text that is long enough to pay for it.
    pub fn for_len(text_len: usize) -> Threads {
        if text_len > 1 << 20 { Threads::Pool } else { Threads::One }
    }

    /// How many there are.
    pub fn count(self) -> usize {
        match self {
            Threads::One => 1,
            Threads::Pool => rayon::current_num_threads(),
        }
    }

    /// The results of `work`, in the order of `parts`. A thread that is free takes the next part.
    pub fn map<P: Send, R: Send>(
        self,
        parts: impl IntoIterator<Item = P>,
        work: impl Fn(P) -> R + Sync + Send,
    ) -> Vec<R> {
        let parts = Vec::from_iter(parts);
        if self == Threads::One || parts.len() < 2 {
            return parts.into_iter().map(work).collect();
        }
        let numbered = parts.into_iter().enumerate().par_bridge();
        let mut results: Vec<_> = numbered.map(|(index, part)| (index, work(part))).collect();
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
