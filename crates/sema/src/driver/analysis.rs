//! The state of a check: the summary of each module, and the reports of its items.

use ptxkit_syntax::SyntaxKind::{BANNER, BOM, TRAILING_NUL, WHITESPACE};
use ptxkit_syntax::{Diagnostic, Item, NodeOrToken, PerThread, TextEdit, TextSize};

use super::{CheckOptions, fragment};
use crate::check::{Report, Scratch, Summary, characters, finding, recognise_pasted, whole_module};
use crate::codes;
use crate::resolve::Modules;

/// A module, as far as it has been read.
#[derive(Debug, Clone)]
pub(super) struct Module {
    pub(super) summary: Summary,
    /// In the order of the text. Most items have nothing to report, and are left out.
    pub(super) reports: Vec<Checked>,
}

#[derive(Debug)]
pub(super) struct Analysis {
    pub(super) options: CheckOptions,
    wants_needs: bool,
    pub(super) layout: Modules,
    pub(super) modules: Vec<Module>,
    /// What is about the file and no module.
    pub(super) wrapping: Vec<Diagnostic>,
    /// The items of a fragment that are checked last, as one body.
    body: Vec<Item>,
    scratch: PerThread<Scratch>,
}

/// An item that the summary of its module has seen.
pub(super) struct Declared {
    pub(super) item: Item,
    pub(super) module: usize,
    pub(super) is_in_place: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Checked {
    pub(super) start: TextSize,
    module: usize,
    pub(super) report: Report,
}

impl Analysis {
    pub(super) fn new(options: &CheckOptions) -> Analysis {
        Analysis::with_needs(options, false)
    }

    /// With `wants_needs`, each summary also learns which headers allow the module's code.
    pub(super) fn with_needs(options: &CheckOptions, wants_needs: bool) -> Analysis {
        let (layout, scratch) = (Modules::new(), PerThread::new(options.threads()));
        let modules =
            vec![Module { summary: Summary::new(options, wants_needs), reports: Vec::new() }];
        let (options, wrapping, body) = (options.clone(), Vec::new(), Vec::new());
        Analysis { options, wants_needs, layout, modules, wrapping, body, scratch }
    }

    /// The first pass, which takes each item in order. Gives it back if it has more to check.
    pub(super) fn declare(&mut self, text: &str, item: Item) -> Option<Declared> {
        if self.layout.take(text, &item) {
            let mut summary = Summary::new(&self.options, self.wants_needs);
            if item.kind() != BANNER {
                let message = "another module begins here, and ptxas takes one at a time; \
                               `ptxkit merge` joins them, and `ptxkit split` writes them apart";
                summary.findings.report(codes::HEADER, item.range(), message);
            }
            self.modules.push(Module { summary, reports: Vec::new() });
        }
        let module = self.modules.len() - 1;
        let summary = &mut self.modules[module].summary;
        match item.element() {
            _ if item.kind() == WHITESPACE => {}
            _ if item.kind().is_wrapping() => self.take_wrapping(&item),
            _ if self.options.fragment.is_some()
                && fragment::is_of_body(&item, !self.body.is_empty()) =>
            {
                self.body.push(item)
            }
            NodeOrToken::Node(statement) => {
                let is_in_place = summary.declare(text, item.errors(), statement);
                return Some(Declared { item, module, is_in_place });
            }
            NodeOrToken::Token(_) if item.errors().is_empty() => {
                characters(text, &item, &mut summary.findings)
            }
            NodeOrToken::Token(_) => self.wrapping.extend_from_slice(item.errors()),
        }
        None
    }

    fn take_wrapping(&mut self, item: &Item) {
        let (range, kind) = (item.range(), item.kind());
        let message = match kind {
            BOM => "ptxas refuses a file that begins with a byte order mark",
            BANNER => "ptxas refuses a cuobjdump listing; `ptxkit split` writes its modules",
            _ => "ptxas refuses a file that ends in NUL",
        };
        if self.wrapping.iter().all(|earlier| earlier.message != message) {
            let warning = finding(codes::WRAPPING, range, message);
            self.wrapping.push(if kind == TRAILING_NUL {
                warning.with_fix(TextEdit::delete(range))
            } else {
                warning
            });
        }
    }

    /// The second pass, which takes the items in any order and on any thread.
    pub(super) fn check(
        &self,
        text: &str,
        Declared { item, module, is_in_place }: &Declared,
    ) -> Option<Checked> {
        let report =
            self.scratch.own().check_item(text, &self.modules[*module].summary, item, *is_in_place);
        (!report.is_empty()).then(|| Checked {
            start: item.range().start(),
            module: *module,
            report,
        })
    }

    /// Takes in what was found in the next items.
    pub(super) fn record(&mut self, text: &str, mut all: Vec<Checked>) {
        all.sort_unstable_by_key(|checked| checked.start);
        for mut checked in all {
            let (module, report) = (&mut self.modules[checked.module], &mut checked.report);
            for label in std::mem::take(&mut report.section_labels) {
                module.summary.add_section_label(text, label);
            }
            if let Some(needs) = report.findings.needs.take() {
                module.summary.findings.need(&needs);
            }
            module.reports.extend((!report.is_empty()).then_some(checked));
        }
    }

    /// After the last item.
    pub(super) fn finish(mut self, text: &str) -> Analysis {
        self.layout.finish();
        self.modules.truncate(self.layout.ranges.len());
        let is_too_large = self.wrapping.iter().any(Diagnostic::is_error);
        for (Module { summary, .. }, range) in
            self.modules.iter_mut().zip(&self.layout.ranges).filter(|_| !is_too_large)
        {
            summary.header.close(range.start(), &mut summary.findings);
        }
        if let Some(start) = self.body.first().map(|item| item.range().start()) {
            let module = self.modules.len() - 1;
            let report =
                self.scratch.own().check_body(text, &self.modules[module].summary, &self.body);
            self.record(text, vec![Checked { start, module, report }]);
        }
        self
    }

    /// All findings, in the order of the text.
    pub(super) fn diagnostics(&self, text: &str) -> Vec<Diagnostic> {
        let mut all = self.wrapping.clone();
        for Module { summary, reports } in &self.modules {
            let first = all.len();
            whole_module(summary, reports.iter().map(|checked| &checked.report), &mut all);
            all[first..].iter_mut().for_each(|finding| summary.header.offer_target(text, finding));
        }
        let header = &self.modules[0].summary.header;
        if (header.version.is_none() || header.target.is_none())
            && let Some(cause) = recognise_pasted(text)
        {
            // All else is an echo of it.
            all = vec![cause];
        }
        all.retain(|Diagnostic { code, .. }| {
            let is_excused = self.options.fragment.is_some() && fragment::EXCUSED.contains(code);
            let is_on = codes::lookup(code).is_none_or(|entry| entry.is_on_by_default);
            is_on && !is_excused && !self.options.ignore.iter().any(|ignored| ignored == code)
        });
        all.sort_by_key(|diagnostic| (diagnostic.range.start(), diagnostic.range.end()));
        all
    }
}
