//! Proves that the names which no edit touches mean what they meant.

use ptxkit_ast::Parse;
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_sema::{Names, Symbol, Usage};
use ptxkit_syntax::{Quoted, TextEdit};
use rustc_hash::FxHashMap;

use super::Author;
use crate::Refusal;
use crate::shifts::Shifts;

/// Refuses `edits`, which make `after` of `before`, if they hide a declaration from one of its uses
/// or uncover another. A name that they leave undeclared is for `verify` to find.
pub(super) fn require_same_meanings(
    before: &Parse,
    edits: &[TextEdit],
    after: &Parse,
    author: Author,
) -> Result<(), Refusal> {
    let (old, new, shifts) = (Names::new(before), Names::new(after), Shifts::new(edits));
    let cause = "a name would come to mean another declaration";
    let mut refusal = Refusal::new(Refusal::NAME_CAPTURE, cause);
    let mut verdicts = FxHashMap::default();
    for reference in new.references() {
        // A list's `L<2>` has several meanings, and debug data has no scope.
        if matches!(reference.usage, Usage::TargetRange | Usage::Debug) {
            continue;
        }
        let Some(range) = shifts.kept(reference.range) else { continue };
        let name = &before.text()[range];
        let is_same = match old.reference_at(range.start()).filter(|was| was.range == range) {
            Some(was) => *verdicts.entry((was.symbol, reference.symbol)).or_insert_with(|| {
                is_successor(old.symbol(was.symbol), new.symbol(reference.symbol), &old, &shifts)
            }),
            // A pass may declare what a fragment leaves open, but a replacement knows nothing of it.
            None => author == Author::Pass && SpecialRegister::parse(name).is_none(),
        };
        if !is_same {
            refusal = refusal.at(range, format!("{} would mean something else", Quoted(name)));
        }
    }
    if refusal.places.is_empty() { Ok(()) } else { Err(refusal) }
}

/// Whether `now` keeps a declaration of `was`, or is declared anew in its stead.
fn is_successor(was: Symbol<'_>, now: Symbol<'_>, old: &Names, shifts: &Shifts) -> bool {
    let mut kept = now.declarations().iter().filter_map(|new| shifts.kept(new.name)).peekable();
    match kept.peek() {
        Some(_) => kept.any(|name| old.symbol_at(name.start()) == Some(was)),
        None => was.declarations().iter().all(|old| shifts.edit_of(old.name).is_some()),
    }
}
