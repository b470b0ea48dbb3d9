//! Checks a text on all cores while it is being parsed.
//!
//! It goes in rounds. In one, each thread walks and frees the pieces that it parsed in the last, and
//! then parses new ones; between two, one thread takes the new pieces into the summary. A tree so
//! stays with one core, which would otherwise spend its time fetching nodes from another's cache.

use std::iter::from_fn;

use ptxkit_syntax::{Batches, Item, PerThread, TextSize};
use rayon::prelude::*;

use crate::analysis::{Analysis, Job, Walked};

/// Threads wait for each other at the end of a round, so it should hold many large functions.
const MIN_ROUND_LEN: usize = if cfg!(fuzzing) { 100 } else { 8 << 20 };
const ROUND_LEN_A_THREAD: usize = 2 << 20;

/// A piece that the summary has seen.
struct Work {
    items: Vec<Item>,
    jobs: Vec<Job>,
}

impl Work {
    fn len(&self) -> TextSize {
        let ends = self.items.first().zip(self.items.last());
        ends.map_or(0.into(), |(first, last)| last.range().end() - first.range().start())
    }
}

pub(crate) fn run(analysis: Analysis, text: &str) -> Analysis {
    // A tree is ten times its text, so however many threads there are, the trees of a round take
    // little more memory than a large source.
    let round_len = (ROUND_LEN_A_THREAD * rayon::current_num_threads()).min(text.len() / 8);
    in_rounds(analysis, text, round_len.max(MIN_ROUND_LEN))
}

fn in_rounds(mut analysis: Analysis, text: &str, round_len: usize) -> Analysis {
    let mut batches = Batches::new(text);
    let waiting = PerThread::<Vec<Work>>::new();
    let walked = PerThread::<Vec<Walked>>::new();
    loop {
        let walk = |Work { items, jobs }: &Work| {
            walked.own().extend(jobs.iter().filter_map(|&job| analysis.walk(text, items, job)));
        };
        let walk_own = || from_fn(|| waiting.own().pop()).for_each(|work| walk(&work));
        let batch = batches.next_after(walk_own, round_len, |it| (waiting.own_index(), it.items));

        // This is all of the last round, and otherwise the share of threads that were busy elsewhere.
        let left: usize = waiting.all().map(|it| it.len()).sum();
        let take_any = || waiting.all().find_map(|mut it| it.pop());
        let tasks = (0..left.min(rayon::current_num_threads())).into_par_iter().with_max_len(1);
        let spent: Vec<Work> = tasks.flat_map_iter(|_| from_fn(take_any).inspect(walk)).collect();

        analysis.record(text, walked.all().flat_map(|mut it| std::mem::take(&mut *it)).collect());
        let Some(batch) = batch else {
            // Freeing is a seventh of the work, and the caller need not wait for it.
            rayon::spawn(move || drop(spent));
            analysis.close();
            return analysis;
        };
        for (thread, items) in batch {
            let jobs = analysis.declare(text, &items);
            waiting.of(thread).push(Work { items, jobs });
        }
        // The longest is taken first, so that no thread begins it when the rest is done.
        waiting.all().for_each(|mut own| own.sort_by_key(Work::len));
    }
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
            let analysis =
                pool.install(|| in_rounds(Analysis::new(&options, false), &text, round_len));
            assert_eq!(
                analysis.diagnostics(&text),
                expected,
                "{threads} threads, rounds of {round_len}"
            );
        }
    }
}
