//! Checks a text in rounds, so that only the trees of one round are in memory.
//!
//! In a round, all threads parse, one takes the new items into the summaries, and all check and
//! free them.

use std::cmp::Reverse;

use ptxkit_syntax::{Batches, Item, TextSize};

use super::analysis::{Analysis, Declared};

/// A tree is ten times its text. Shorter rounds leave threads waiting for each other's long functions.
const ROUND_LEN_A_THREAD: usize = if cfg!(fuzzing) { 50 } else { 256 << 10 };
/// How much text a thread checks at a time.
const TASK_LEN: TextSize = TextSize::new(32 << 10);

impl Analysis {
    pub(super) fn read_items(mut self, text: &str, items: impl Iterator<Item = Item>) -> Analysis {
        self.round(text, items);
        self.finish(text)
    }

    pub(super) fn read_batches(self, batches: Batches<'_>) -> Analysis {
        let len = ROUND_LEN_A_THREAD * self.options.threads().count();
        self.in_rounds(batches, len)
    }

    fn in_rounds(mut self, mut batches: Batches<'_>, len: usize) -> Analysis {
        while let Some(pieces) = batches.next(len, |piece| piece.items) {
            self.round(batches.text(), pieces.into_iter().flatten());
        }
        self.finish(batches.text())
    }

    fn round(&mut self, text: &str, items: impl Iterator<Item = Item>) {
        let mut tasks: Vec<Vec<Declared>> = Vec::new();
        for declared in items.filter_map(|item| self.declare(text, item)) {
            match tasks.last_mut().filter(|task| len(task) < TASK_LEN) {
                Some(task) => task.push(declared),
                None => tasks.push(vec![declared]),
            }
        }
        // The longest first, so that no thread begins it when the rest is done.
        tasks.sort_by_key(|task| Reverse(len(task)));
        let check = |task: Vec<Declared>| {
            Vec::from_iter(task.into_iter().filter_map(|each| self.check(text, &each)))
        };
        let checked = self.options.threads().map(tasks, check);
        self.record(text, checked.into_iter().flatten().collect());
    }
}

fn len(task: &[Declared]) -> TextSize {
    let ends = task.first().zip(task.last());
    ends.map_or(0.into(), |(first, last)| last.item.range().end() - first.item.range().start())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{CheckOptions, check};

    #[test]
    fn any_rounds_on_any_threads_give_the_findings_of_one_thread() {
        let padding = "x".repeat(2000);
        let function =
            |n| format!(".func f{n}() {{ /*{padding}*/ call f{}; call f{}; }}\n", n / 2, n + 1);
        let lines =
            |n| format!("L{}:\n.b8 1\n.b8 {n} // {padding}\n.b8 2,3\n.b16 L{n}\n.b8\n", n % 90);
        let functions: String = (0..100).map(function).collect();
        let section: String = (200..300).map(lines).collect();
        let text = format!(".version 9.0\n.target sm_90\n{functions}.section .s {{\n{section}}}\n");

        let mut options = CheckOptions::default();
        let expected = check(&ptxkit_ast::parse(&text), &options);
        // Calls of later functions, labels defined again, large bytes, and two faults in each group.
        assert_eq!(expected.len(), 100 + 10 + 44 + 2 * 100);
        options.parallel = true;
        for (threads, round_len) in [(1, 1), (2, 100_000), (5, 70_000), (5, usize::MAX)] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let analysis = pool.install(|| {
                Analysis::new(&options).in_rounds(Batches::new(&text, options.threads()), round_len)
            });
            assert_eq!(
                analysis.diagnostics(&text),
                expected,
                "{threads} threads, rounds of {round_len}"
            );
        }
    }
}
