//! Spreads a job's work over the current rayon pool, if its input is large. A small one starts no
//! threads. The results are the same either way.

use rayon::prelude::*;

pub(crate) fn are_worthwhile(text_len: usize) -> bool {
    text_len > 1 << 20
}

/// The results of `work`, in the order of `parts`, which stand for `text_len` bytes.
pub(crate) fn map<'p, P: Sync, R: Send>(
    text_len: usize,
    parts: &'p [P],
    work: impl Fn(&'p P) -> R + Sync + Send,
) -> Vec<R> {
    match are_worthwhile(text_len) {
        true => parts.par_iter().map(work).collect(),
        false => parts.iter().map(work).collect(),
    }
}
