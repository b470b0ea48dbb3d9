//! Drives the summary and the walks over a file: module by module, a batch of items at a time.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{
    Diagnostic, Headers, Item, NodeOrToken, PerThread, TextEdit, TextRange, TextSize, in_runs,
};
use rayon::prelude::*;

use crate::module::Summary;
use crate::walk::{Outcome, Tools, walk};
use crate::{CheckOptions, codes, conclusion, pasted};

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
    headers: Headers,
    tools: PerThread<Tools>,
}

/// An item that is worth a walk.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Job {
    /// Its index among the items that were declared with it.
    pub(crate) item: usize,
    pub(crate) module: usize,
    is_in_place: bool,
}

/// What the walk of an item has found.
pub(crate) struct Walked {
    start: TextSize,
    module: usize,
    outcome: Outcome,
}

impl Analysis {
    pub(crate) fn new(options: &CheckOptions, wants_needs: bool) -> Analysis {
        let tools = if options.parallel { PerThread::new() } else { PerThread::single() };
        let (modules, wrapping, headers) = Default::default();
        let mut analysis =
            Analysis { options: options.clone(), wants_needs, modules, wrapping, headers, tools };
        analysis.begin_module(0.into());
        analysis
    }

    /// Reads a whole text from its items, of which it holds about a megabyte's at a time.
    pub(crate) fn run(mut self, text: &str, items: impl Iterator<Item = Item>) -> Analysis {
        for items in in_runs(items, 1 << 20) {
            let jobs = self.declare(text, &items);
            let walk = |&job: &Job| self.walk(text, &items, job);
            let walked = match self.options.parallel {
                true => jobs.par_iter().with_max_len(1).filter_map(walk).collect(),
                false => jobs.iter().filter_map(walk).collect(),
            };
            self.record(text, walked);
        }
        self.close();
        self
    }

    fn begin_module(&mut self, start: TextSize) {
        let (summary, range) =
            (Summary::new(&self.options, self.wants_needs), TextRange::empty(start));
        self.modules.push(Module { summary, outcomes: Vec::new(), range, has_statements: false });
    }

    fn begin_appended_module(&mut self, version: TextRange) {
        self.begin_module(version.start());
        let message = "another module begins here, and ptxas takes one at a time; \
                       `ptxkit merge` joins them, and `ptxkit split` writes them apart";
        if let Some(module) = self.modules.last_mut() {
            module.summary.findings.error(codes::HEADER, version, message);
        }
    }

    /// Takes in what the walks of consecutive items have found.
    pub(crate) fn record(&mut self, text: &str, mut walked: Vec<Walked>) {
        walked.sort_unstable_by_key(|it| it.start);
        for Walked { start, module, mut outcome } in walked {
            let module = &mut self.modules[module];
            for label in std::mem::take(&mut outcome.section_labels) {
                module.summary.add_section_label(text, label);
            }
            if let Some(needs) = outcome.findings.needs.take() {
                module.summary.findings.need(&needs);
            }
            if !outcome.is_empty() {
                module.outcomes.push((start, outcome));
            }
        }
    }

    /// The first pass: takes the items into the summaries, and says which are worth a walk.
    pub(crate) fn declare(&mut self, text: &str, items: &[Item]) -> Vec<Job> {
        let mut jobs = Vec::new();
        for (item_index, item) in items.iter().enumerate() {
            if self.headers.begins_module(text, item) {
                self.begin_appended_module(item.range());
            }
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
                    let is_in_place = module.summary.declare(text, item, statement);
                    jobs.push(Job { item: item_index, module: index, is_in_place });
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

    /// The second pass, for one of `items`. Most have nothing to report.
    pub(crate) fn walk(&self, text: &str, items: &[Item], job: Job) -> Option<Walked> {
        let (item, module) = (&items[job.item], job.module);
        let summary = &self.modules[module].summary;
        let outcome = walk(text, summary, (item, job.is_in_place), &mut self.tools.own(), None);
        (!outcome.is_empty()).then(|| Walked { start: item.range().start(), module, outcome })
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
        let job = Job { item: 0, module: index, is_in_place: true };
        let walked = self.walk(text, std::slice::from_ref(item), job);
        let (outcomes, start) = (&mut self.modules[index].outcomes, item.range().start());
        let old = outcomes.partition_point(|it| it.0 < start)
            ..outcomes.partition_point(|it| it.0 <= start);
        outcomes.splice(old, walked.map(|it| (start, it.outcome)));
    }

    /// All findings, in the order of the text.
    pub(crate) fn diagnostics(&self, text: &str) -> Vec<Diagnostic> {
        let mut all = self.wrapping.clone();
        self.modules.iter().for_each(|module| conclusion::conclude(module, &mut all));
        let header = &self.modules[0].summary.header;
        if (header.version.is_none() || header.target.is_none())
            && let Some(cause) = pasted::recognise(text)
        {
            // All else is an echo of it.
            all = vec![cause];
        }
        all.retain(|it| !self.options.ignore.iter().any(|code| code == it.code));
        all.sort_by_key(|it| (it.range.start(), it.range.end()));
        all
    }
}
