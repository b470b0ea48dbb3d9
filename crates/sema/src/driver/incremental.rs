//! Checks a text again after an edit: for editors, and to verify a job.

use ptxkit_ast::Parse;
use ptxkit_ast::view::{Function, Statement};
use ptxkit_syntax::{Batches, Diagnostic, Item, NodeOrToken, TextEdits, TextRange, TextSize};

use super::analysis::{Analysis, Checked, Declared};
use super::{CheckOptions, check};
use crate::resolve::is_for_module;

/// Checks one state of a text after another.
///
/// It always gives what [`check`] gives. When nothing but the body of one function has changed
/// since the last call, it checks that function alone.
#[derive(Debug, Default)]
pub struct Checker {
    last: Option<State>,
}

#[derive(Debug)]
struct State {
    items: Vec<Item>,

    analysis: Analysis,
}

impl Checker {
    /// The findings in `parse`.
    pub fn check(&mut self, parse: &Parse, options: &CheckOptions) -> Vec<Diagnostic> {
        let (text, items): (_, Vec<Item>) = (parse.text(), parse.items().collect());
        if items.is_empty() || options.fragment.is_some() {
            return check(parse, options);
        }
        let last = self.last.take().filter(|last| last.analysis.options == *options);
        let analysis = last.and_then(|last| last.follow(text, &items));
        let analysis = analysis
            .unwrap_or_else(|| Analysis::new(options).read_items(text, items.iter().cloned()));
        self.last.insert(State { items, analysis }).analysis.diagnostics(text)
    }
}

impl State {
    /// The analysis of `items`, if they differ from the last in one body at most.
    fn follow(mut self, text: &str, items: &[Item]) -> Option<Analysis> {
        if items.len() != self.items.len() {
            return None;
        }
        let mut changed = self.items.iter().zip(items).filter(|(old, new)| !is_same(old, new));
        let Some((old, new)) = changed.next() else { return Some(self.analysis) };
        if changed.next().is_some() || !differ_only_in_body(old, new) {
            return None;
        }
        let (old_end, new_end) = (old.range().end(), new.range().end());
        let offset = |old: TextSize| if old >= old_end { old - old_end + new_end } else { old };
        // What is inside the old body is dropped below, and must only stay a range until then.
        let map = |old: TextRange| {
            TextRange::new(offset(old.start()).min(offset(old.end())), offset(old.end()))
        };
        let Analysis { wrapping, layout, modules, .. } = &mut self.analysis;
        wrapping.iter_mut().for_each(|warning| *warning = warning.clone().map_ranges(map));
        let index = layout.ranges.iter().position(|module| module.contains_range(old.range()))?;
        for (module, range) in modules.iter_mut().zip(&mut layout.ranges).skip(index) {
            *range = map(*range);
            module.summary.move_places(map);
            for checked in &mut module.reports {
                checked.start = offset(checked.start);
                checked.report.move_places(map);
            }
        }
        let again = self
            .analysis
            .check(text, &Declared { item: new.clone(), module: index, is_in_place: true });
        let (reports, start) = (&mut self.analysis.modules[index].reports, new.range().start());
        let first = reports.partition_point(|checked| checked.start < start);
        reports.splice(first..reports.partition_point(|checked| checked.start <= start), again);
        Some(self.analysis)
    }
}

/// Whether the edits lie in functions, and in so few that it pays to check those twice and no others.
pub(super) fn is_local(old: &Parse, edits: &TextEdits) -> bool {
    let (map, mut len) = (edits.offset_map(), 0);
    let mut touched =
        old.view().statements().filter(|statement| map.shift_in(statement.range()).is_some());
    touched.all(|statement| {
        len += usize::from(statement.range().len());
        matches!(statement, Statement::Function(_)) && len < old.text().len() / 2
    })
}

/// Whether the new text differs from `old` only in bodies that have no finding, and that tell the
/// rest of the module just what they told it before.
pub(super) fn is_harmless(old: &Parse, mut new: Batches<'_>, options: &CheckOptions) -> bool {
    let (text, [mut before, mut after]) = (new.text(), [(); 2].map(|()| Analysis::new(options)));
    let mut new = new.next(usize::MAX, |piece| piece.items).into_iter().flatten().flatten();
    let mut changed = Vec::new();
    for old_item in old.items() {
        let Some(new_item) = new.next() else { return false };
        let is_changed = !is_same(&old_item, &new_item);
        if is_changed && !differ_only_in_body(&old_item, &new_item) {
            return false;
        }
        let both = before.declare(old.text(), old_item).zip(after.declare(text, new_item));
        changed.extend(both.filter(|_| is_changed));
    }
    let has_no_effect = |(old_item, new_item): (Declared, Declared)| {
        let report =
            |checked: Option<Checked>| checked.map(|checked| checked.report).unwrap_or_default();
        report(after.check(text, &new_item))
            .only_repeats(report(before.check(old.text(), &old_item)))
    };
    new.next().is_none()
        && options.threads().map(changed, has_no_effect).into_iter().all(|is_so| is_so)
}

fn is_same(old: &Item, new: &Item) -> bool {
    let relative = |item: &Item, error: &Diagnostic| {
        error
            .clone()
            .map_ranges(|range| range.checked_sub(item.range().start()).unwrap_or_default())
    };
    let has_same_errors = old
        .errors()
        .iter()
        .map(|error| relative(old, error))
        .eq(new.errors().iter().map(|error| relative(new, error)));
    has_same_errors
        && match (old.element(), new.element()) {
            (NodeOrToken::Node(old), NodeOrToken::Node(new)) => {
                std::ptr::eq(old.data(), new.data()) || old.data() == new.data()
            }
            (NodeOrToken::Token(old), NodeOrToken::Token(new)) => {
                old.kind() == new.kind() && old.text() == new.text()
            }
            _ => false,
        }
}

/// Whether the summary sees no difference between the two.
fn differ_only_in_body(old: &Item, new: &Item) -> bool {
    let both = plain_function(old).zip(plain_function(new));
    both.is_some_and(|(old, new)| {
        old.syntax().data().children().rev().skip(1).eq(new
            .syntax()
            .data()
            .children()
            .rev()
            .skip(1))
    })
}

/// A function with a sound head, and a body in which nothing concerns the module.
fn plain_function(item: &Item) -> Option<Function<'_>> {
    let function: Function<'_> = Statement::from_item(item)?.cast()?;
    let is_sound = item.errors().iter().all(|error| error.range.start() > function.head().end());
    (is_sound && !function.body()?.descendants().any(is_for_module)).then_some(function)
}
