//! Spreads the items of a text over the threads.
//!
//! A text that is still to be parsed goes in rounds. In one, each thread checks and frees the pieces
//! that it parsed in the last, and then parses new ones; between two, one thread takes the new pieces
//! into the summaries. A tree so stays with one core, which saves a seventh of the time.
//!
//! Statements that look alike share a node there. The checks go by the text for what a name means,
//! but quote the tree, so a function with a finding is parsed and checked again without that.

use std::cmp::Reverse;
use std::iter::from_fn;

use ptxkit_syntax::{Batches, Item, PerThread, SyntaxKind, TextSize};

use super::all_shortcuts;
use super::analysis::{Analysis, Checked, Declared};

/// A tree is two to ten times its text. Shorter rounds leave a thread waiting for one long function.
const ROUND_LEN_A_THREAD: usize = if cfg!(fuzzing) { 50 } else { 1 << 20 };

impl Analysis {
    pub(super) fn read_items(mut self, text: &str, items: impl Iterator<Item = Item>) -> Analysis {
        let mut declared: Vec<_> = items.filter_map(|item| self.declare(text, item)).collect();
        // The longest first, so that no thread begins it when the rest is done.
        declared.sort_by_key(|each| Reverse(u32::from(each.item.range().len()) >> 15));
        let checked = self.options.threads().map(&declared, |each| self.check(text, each));
        self.record(text, checked.into_iter().flatten().collect());
        self.finish(text)
    }

    pub(super) fn read_batches(self, batches: Batches<'_>) -> Analysis {
        let round_len = ROUND_LEN_A_THREAD * self.options.threads().count();
        self.in_rounds(batches, round_len)
    }

    fn in_rounds(mut self, batches: Batches<'_>, round_len: usize) -> Analysis {
        let (text, threads) = (batches.text(), self.options.threads());
        let mut batches = batches.with(all_shortcuts(&self.options));
        let exact = Batches::new(text, threads);
        let waiting = PerThread::<Vec<Vec<Declared>>>::new(threads);
        let checked = PerThread::<Vec<Checked>>::new(threads);
        loop {
            let check = |piece: Vec<Declared>| {
                checked
                    .own()
                    .extend(piece.into_iter().filter_map(|each| self.check_exactly(each, &exact)));
            };
            let check_own = || from_fn(|| waiting.own().pop()).for_each(check);
            let batch = batches
                .next_after(check_own, round_len, |piece| (waiting.own_index(), piece.items));
            // This is all of the last round, and otherwise the share of threads that were busy elsewhere.
            let left: usize = waiting.all().map(|pieces| pieces.len()).sum();
            let take_any = || waiting.all().find_map(|mut pieces| pieces.pop());
            threads.map(0..left.min(threads.count()), |_| from_fn(take_any).for_each(check));
            self.record(
                text,
                checked.all().flat_map(|mut own| std::mem::take(&mut *own)).collect(),
            );
            let Some(batch) = batch else { return self.finish(text) };
            for (thread, items) in batch {
                let piece = items.into_iter().filter_map(|item| self.declare(text, item)).collect();
                waiting.of(thread).push(piece);
            }
            // The longest is taken first here too.
            waiting.all().for_each(|mut pieces| pieces.sort_by_key(|piece| len(piece)));
        }
    }

    fn check_exactly(&self, declared: Declared, exact: &Batches<'_>) -> Option<Checked> {
        let (text, item) = (exact.text(), &declared.item);
        let checked = self.check(text, &declared)?;
        let may_misquote = item.kind() == SyntaxKind::FUNCTION && item.errors().is_empty();
        if !may_misquote || !checked.report.has_findings() {
            return Some(checked);
        }
        // Both may hold a copy of a huge name.
        let Declared { item, module, is_in_place } = declared;
        let range = item.range();
        drop((item, checked));
        let item = exact.parse(range.into()).items.pop()?;
        self.check(text, &Declared { item, module, is_in_place })
    }
}

fn len(piece: &[Declared]) -> TextSize {
    piece.iter().map(|each| each.item.range().len()).sum()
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
