//! Applies the safe fixes of findings.

use std::collections::BTreeMap;

use ptxkit_syntax::{Diagnostic, TextEdit, TextEdits, TextRange, TextSize};

/// Fixes that undo each other would otherwise go on for ever.
const MAX_ROUNDS: usize = 32;

/// The result of [`fix`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixed {
    /// The text with the fixes.
    pub text: String,
    /// What turns the original into that text.
    pub edits: TextEdits,
    /// How many were applied.
    pub count: usize,
    /// The findings of that text.
    pub remaining: Vec<Diagnostic>,
}

/// Applies the safe fixes of what `find` reports, and asks it again, until none is left.
///
/// ```
/// let text = ".version 8.0 .target sm_80 .entry k() { .reg .u32 a; and.u32 a, 1, 2 }";
/// let fixed = ptxkit::fix(text, |text| ptxkit::check_text(text, &Default::default()));
/// assert!(fixed.text.ends_with("and.b32 a, 1, 2; }") && fixed.remaining.is_empty());
/// ```
pub fn fix(text: &str, mut find: impl FnMut(&str) -> Vec<Diagnostic>) -> Fixed {
    let (mut remaining, mut text, mut count, mut changes) =
        (find(text), text.to_owned(), 0, Vec::new());
    for _ in 0..MAX_ROUNDS {
        let (more @ 1.., edits) = safe_edits(&remaining) else { break };
        changes = follow(&changes, &edits);
        text = TextEdits::new(edits).expect("no two of them touch").apply(&text);
        (remaining, count) = (find(&text), count + more);
    }
    let edits = changes.iter().map(|change| TextEdit::replace(change.old, &text[change.new]));
    Fixed {
        edits: TextEdits::new(edits.collect()).expect("no two of them touch"),
        text,
        count,
        remaining,
    }
}

/// A stretch of the original, and what stands in its place now.
struct Change {
    old: TextRange,
    new: TextRange,
}

/// The changes to the original once `edits` have been applied too.
fn follow(changes: &[Change], edits: &[TextEdit]) -> Vec<Change> {
    // Each stretch of the current text, with its length in the original and in the next text.
    let earlier = changes.iter().map(|it| (it.new, it.old.len(), it.new.len()));
    let mut all: Vec<_> = earlier
        .chain(edits.iter().map(|it| (it.range, it.range.len(), TextSize::of(&it.text))))
        .collect();
    all.sort_by_key(|(range, ..)| range.start());
    let (mut joined, mut end) = (Vec::<Change>::new(), TextSize::new(0));
    for (range, old_len, new_len) in all {
        if joined.is_empty() || range.start() > end {
            let [old, new] =
                joined.last().map(|it| [it.old.end(), it.new.end()]).unwrap_or_default();
            let [old, new] = [old, new].map(|at| TextRange::empty(at + (range.start() - end)));
            joined.push(Change { old, new });
            end = range.start();
        }
        let Some(last) = joined.last_mut() else { continue };
        let further = range.end().max(end) - end;
        last.old =
            TextRange::at(last.old.start(), last.old.len() + further + old_len - range.len());
        last.new =
            TextRange::at(last.new.start(), last.new.len() + further + new_len - range.len());
        end += further;
    }
    joined
}

/// A fix that touches an earlier one waits for the next round.
fn safe_edits(findings: &[Diagnostic]) -> (usize, Vec<TextEdit>) {
    let (mut count, mut taken) = (0, BTreeMap::<_, &TextEdit>::new());
    for fix in findings.iter().filter_map(|finding| finding.fix.as_ref()).filter(|fix| fix.is_safe)
    {
        let touches = |edit: &TextEdit| {
            let nearest = taken.range(..=edit.range.end()).next_back();
            nearest.is_some_and(|(_, other)| other.range.end() >= edit.range.start())
        };
        if !fix.edits().any(touches) {
            taken.extend(fix.edits().map(|edit| (edit.range.start(), edit)));
            count += 1;
        }
    }
    (count, taken.into_values().cloned().collect())
}
