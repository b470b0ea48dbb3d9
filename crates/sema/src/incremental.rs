//! Checks a text again after an edit, for editors.

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Item, NodeOrToken, TextRange, TextSize};

use crate::analysis::Analysis;
use crate::green::{for_each_statement, has_error, head};
use crate::{CheckOptions, check};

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
    options: CheckOptions,
    items: Vec<Item>,
    analysis: Analysis,
}

impl Checker {
    /// The findings in `parse`.
    pub fn check(&mut self, parse: &Parse, options: &CheckOptions) -> Vec<Diagnostic> {
        let (text, items): (_, Vec<Item>) = (parse.text(), parse.raw().items().collect());
        if items.is_empty() {
            return check(parse, options);
        }
        let last = self.last.take().filter(|last| last.options == *options);
        let analysis = last
            .and_then(|last| last.follow(text, &items))
            .unwrap_or_else(|| Analysis::new(options, false).run(text, items.iter().cloned()));
        self.last
            .insert(State { options: options.clone(), items, analysis })
            .analysis
            .diagnostics(text)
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
        let offset = |it: TextSize| if it >= old_end { it - old_end + new_end } else { it };
        // What is inside the old body is dropped below, and must only stay a range until then.
        let map = |it: TextRange| {
            TextRange::new(offset(it.start()).min(offset(it.end())), offset(it.end()))
        };
        for warning in &mut self.analysis.wrapping {
            *warning = warning.clone().map_ranges(map);
        }
        let index =
            self.analysis.modules.iter().position(|it| it.range.contains_range(old.range()))?;
        for module in &mut self.analysis.modules[index..] {
            module.range = map(module.range);
            module.summary.move_places(map);
            for (start, outcome) in &mut module.outcomes {
                *start = offset(*start);
                outcome.move_places(map);
            }
        }
        self.analysis.walk_again(text, index, new);
        Some(self.analysis)
    }
}

fn is_same(old: &Item, new: &Item) -> bool {
    let relative = |item: &Item, error: &Diagnostic| {
        error.clone().map_ranges(|it| it.checked_sub(item.range().start()).unwrap_or_default())
    };
    let has_same_errors = old
        .errors()
        .iter()
        .map(|it| relative(old, it))
        .eq(new.errors().iter().map(|it| relative(new, it)));
    has_same_errors
        && match (old.green(), new.green()) {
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
        old.data().children().rev().skip(1).eq(new.data().children().rev().skip(1))
    })
}

/// A function with a sound head, and a body in which nothing concerns the module.
fn plain_function(item: &Item) -> Option<Node<'_>> {
    let function = item.green().into_node().filter(|it| it.kind() == FUNCTION)?;
    let mut is_plain = function.child(BLOCK).is_some() && !has_error(item.errors(), head(function));
    for_each_statement(function, &mut |statement| {
        is_plain &= !matches!(statement.kind(), FUNCTION | ALIAS_DIRECTIVE | TARGET_DIRECTIVE);
    });
    is_plain.then_some(function)
}
