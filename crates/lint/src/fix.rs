//! Applies the safe fixes of findings.

use std::collections::BTreeMap;

use ptxkit_syntax::{Diagnostic, TextEdit, TextEdits};

/// Fixes that undo each other would otherwise go on for ever.
const MAX_ROUNDS: usize = 32;

/// The result of [`fix`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixed {
    /// The text with the fixes.
    pub text: String,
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
    let mut fixed = Fixed { text: text.to_owned(), count: 0, remaining: find(text) };
    for _ in 0..MAX_ROUNDS {
        let (count @ 1.., edits) = safe_edits(&fixed.remaining) else { break };
        let text = TextEdits::new(edits).expect("no two of them touch").apply(&fixed.text);
        fixed = Fixed { remaining: find(&text), text, count: fixed.count + count };
    }
    fixed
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
