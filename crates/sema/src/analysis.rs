//! Drives the summary and the walks over a file: module by module, a batch of items at a time.

use std::sync::Mutex;

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Diagnostic, Item, NodeOrToken, TextEdit, TextRange, TextSize};
use rayon::prelude::*;

use crate::module::Summary;
use crate::walk::{Outcome, Tools, walk};
use crate::{CheckOptions, codes, conclusion};

/// A module, as far as it has been read.
#[derive(Debug, Clone)]
pub(crate) struct Module {
    pub(crate) summary: Summary,
    /// What was found in its items, each with the item's start. Most have nothing and are left out.
    pub(crate) outcomes: Vec<(TextSize, Outcome)>,
    pub(crate) range: TextRange,
    has_statements: bool,
}

#[derive(Debug)]
pub(crate) struct Analysis {
    options: CheckOptions,
    wants_needs: bool,
    pub(crate) modules: Vec<Module>,
    /// What is about the file and no module.
    pub(crate) wrapping: Vec<Diagnostic>,
    /// One for each thread of the pool; a single one means no threads.
    tools: Vec<Mutex<Tools>>,
}

/// An item, the index of its module, and whether it is in its place.
pub(crate) type Job<'a> = (&'a Item, usize, bool);

impl Analysis {
    pub(crate) fn new(options: &CheckOptions, wants_needs: bool) -> Analysis {
        let threads = if options.parallel { rayon::current_num_threads() } else { 1 };
        let tools = (0..threads).map(|_| Mutex::default()).collect();
        let (modules, wrapping) = Default::default();
        let mut analysis =
            Analysis { options: options.clone(), wants_needs, modules, wrapping, tools };
        analysis.begin_module(0.into());
        analysis
    }

    /// Reads a whole text from its batches of items.
    pub(crate) fn run(mut self, text: &str, batches: impl Iterator<Item = Vec<Item>>) -> Analysis {
        batches.for_each(|batch| self.feed(text, &batch));
        self.close();
        self
    }

    /// Parses the next batch while it checks the last, so that no thread waits for the summary.
    pub(crate) fn run_pipelined(mut self, text: &str) -> Analysis {
        // Small batches stay in the processor's cache, and reuse the same memory.
        let len = (256 << 10) * rayon::current_num_threads();
        let mut batches = ptxkit_syntax::batches(text);
        let mut next = || batches.next_mapped(len, |items| items);
        let mut ready = next();
        while let Some(pieces) = ready {
            let check = || self.feed(text, &pieces.into_iter().flatten().collect::<Vec<_>>());
            (ready, ()) = rayon::join(&mut next, check);
        }
        self.close();
        self
    }

    fn begin_module(&mut self, start: TextSize) {
        let (summary, range) =
            (Summary::new(&self.options, self.wants_needs), TextRange::empty(start));
        self.modules.push(Module { summary, outcomes: Vec::new(), range, has_statements: false });
    }

    pub(crate) fn feed(&mut self, text: &str, items: &[Item]) {
        let jobs = self.declare(text, items);
        let outcomes = self.walk_all(text, &jobs);
        for (index, mut outcome) in outcomes {
            let (item, module, _) = jobs[index];
            let module = &mut self.modules[module];
            for label in std::mem::take(&mut outcome.section_labels) {
                module.summary.add_section_label(text, label);
            }
            if let Some(needs) = outcome.findings.needs.take() {
                module.summary.findings.need(&needs);
            }
            if !outcome.is_empty() {
                module.outcomes.push((item.range().start(), outcome));
            }
        }
    }

    /// The first pass: takes the items into the summaries, and says which are worth a walk.
    pub(crate) fn declare<'a>(&mut self, text: &str, items: &'a [Item]) -> Vec<Job<'a>> {
        let mut jobs = Vec::new();
        for item in items {
            if item.kind().is_wrapping() {
                self.take_wrapping(item);
                continue;
            }
            let index = self.modules.len() - 1;
            let module = &mut self.modules[index];
            module.range = module.range.cover(item.range());
            match item.green() {
                NodeOrToken::Node(statement) => {
                    module.has_statements = true;
                    jobs.push((item, index, module.summary.declare(text, item, statement)));
                }
                NodeOrToken::Token(token) if token.kind() == WHITESPACE => {}
                NodeOrToken::Token(_) if item.errors().is_empty() => {
                    crate::rules::characters(text, item, &mut module.summary.findings);
                }
                NodeOrToken::Token(_) => self.wrapping.extend_from_slice(item.errors()),
            }
        }
        jobs
    }

    fn take_wrapping(&mut self, item: &Item) {
        let (range, kind) = (item.range(), item.kind());
        let message = match kind {
            BOM => "ptxas refuses a file that begins with a byte order mark",
            BANNER => "ptxas refuses a cuobjdump listing; `ptxkit split` writes its modules",
            _ => "ptxas refuses a file that ends in NUL",
        };
        if self.wrapping.iter().all(|it| it.message != message) {
            let warning = Diagnostic::warning(codes::WRAPPING, range, message);
            self.wrapping.push(if kind == TRAILING_NUL {
                warning.with_fix(TextEdit::delete(range))
            } else {
                warning
            });
        }
        if kind == BANNER && self.modules.last().is_some_and(|it| it.has_statements) {
            self.begin_module(range.end());
        }
    }

    /// The second pass. The outcomes that have anything in them, by the index of their job.
    fn walk_all(&self, text: &str, jobs: &[Job<'_>]) -> Vec<(usize, Outcome)> {
        let run = |thread: usize, index: usize| {
            let (item, module, is_in_place) = jobs[index];
            let mut tools =
                self.tools[thread % self.tools.len()].lock().unwrap_or_else(|it| it.into_inner());
            let outcome =
                walk(text, &self.modules[module].summary, (item, is_in_place), &mut tools, None);
            (!outcome.is_empty()).then_some((index, outcome))
        };
        if self.tools.len() == 1 || jobs.len() == 1 {
            return (0..jobs.len()).filter_map(|index| run(0, index)).collect();
        }
        // The longest first, so that no thread begins a huge item when the rest is done.
        let mut order: Vec<usize> = (0..jobs.len()).collect();
        order.sort_by_key(|&index| jobs[index].0.range().len() < TextSize::new(64 << 10));
        let on_this_thread = |index| run(rayon::current_thread_index().unwrap_or(0), index);
        let mut outcomes: Vec<_> =
            order.into_iter().par_bridge().filter_map(on_this_thread).collect();
        outcomes.sort_unstable_by_key(|it| it.0);
        outcomes
    }

    /// After the last item.
    pub(crate) fn close(&mut self) {
        if self.modules.len() > 1 {
            self.modules.pop_if(|it| !it.has_statements);
        }
        let is_too_large = self.wrapping.iter().any(Diagnostic::is_error);
        for Module { summary, range, .. } in self.modules.iter_mut().filter(|_| !is_too_large) {
            summary.header.close(range.start(), &mut summary.findings);
        }
    }

    /// Walks an item of the module at `index` again, in place of the one that started there.
    pub(crate) fn walk_again(&mut self, text: &str, index: usize, item: &Item) {
        let outcome = self.walk_all(text, &[(item, index, true)]).pop();
        let (outcomes, start) = (&mut self.modules[index].outcomes, item.range().start());
        let old = outcomes.partition_point(|it| it.0 < start)
            ..outcomes.partition_point(|it| it.0 <= start);
        outcomes.splice(old, outcome.map(|(_, outcome)| (start, outcome)));
    }

    /// All findings, in the order of the text.
    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut all = self.wrapping.clone();
        self.modules.iter().for_each(|module| conclusion::conclude(module, &mut all));
        all.retain(|it| !self.options.ignore.iter().any(|code| code == it.code));
        all.sort_by_key(|it| (it.range.start(), it.range.end()));
        all
    }
}
