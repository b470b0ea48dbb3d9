//! Proves that the names which no edit touches mean what they meant, and that new code sees the new
//! declarations.

use ptxkit_ast::Parse;
use ptxkit_ast::isa::SpecialRegister;
use ptxkit_sema::{Names, Reference, Symbol, Usage};
use ptxkit_syntax::{Lexer, OffsetMap, Quoted, TextEdits};
use rustc_hash::FxHashMap;

use super::Author;
use crate::Refusal;
use crate::symbols::{has_name, place, split_digits, visible_range};

/// Refuses `edits`, which make `after` of `before`, if they hide a declaration from one of its uses
/// or uncover another. A name that they leave undeclared is for `verify` to find.
pub(super) fn require_same_meanings(
    before: &Parse,
    edits: &TextEdits,
    after: &Parse,
    author: Author,
) -> Result<(), Refusal> {
    let (old, new, forth) = (Names::new(before), Names::new(after), edits.offset_map());
    let back = forth.inverse();
    // Whether `now` keeps a declaration of `was`, or is declared anew in its stead.
    let is_successor = |was: Symbol<'_>, now: Symbol<'_>| {
        let mut kept = now.declarations().iter().filter_map(|new| back.kept(new.name)).peekable();
        match kept.peek() {
            Some(_) => kept.any(|name| old.symbol_at(name.start()) == Some(was)),
            None => was.declarations().iter().all(|old| forth.shift_in(old.name).is_some()),
        }
    };
    let cause = "a name would come to mean another declaration";
    let mut refusal = Refusal::new(Refusal::NAME_CAPTURE, cause);
    let mut verdicts = FxHashMap::default();
    let added = if author == Author::Pass { added(before, &new, &back) } else { Added::default() };
    for reference in new.references() {
        // A list's `L<2>` has several meanings, and debug data has no scope.
        if matches!(reference.usage, Usage::TargetRange | Usage::Debug) {
            continue;
        }
        let Some(range) = back.kept(reference.range) else {
            require_unhidden(reference, &new, &added, &back)?;
            continue;
        };
        let name = &before.text()[range];
        let is_same = match old.reference_at(range.start()).filter(|was| was.range == range) {
            Some(was) => *verdicts.entry((was.symbol, reference.symbol)).or_insert_with(|| {
                is_successor(old.symbol(was.symbol), new.symbol(reference.symbol))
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

/// The symbols that the edits bring, by name.
type Added<'n> = FxHashMap<&'n str, Vec<Symbol<'n>>>;

fn added<'n>(before: &Parse, new: &'n Names, back: &OffsetMap) -> Added<'n> {
    let mut added = Added::default();
    for symbol in new.symbols() {
        if symbol.declarations().iter().all(|new| back.kept(new.name).is_none()) {
            // A declaration that is only written anew was hidden in the same places before.
            let replaced = &before.text()[back.range(place(symbol))];
            if Lexer::new(replaced).all(|token| replaced[token.range] != *symbol.name()) {
                added.entry(symbol.name()).or_default().push(symbol);
            }
        }
    }
    added
}

/// Refuses a name in new text that an older declaration takes away from an added one.
fn require_unhidden(
    reference: &Reference,
    new: &Names,
    added: &Added<'_>,
    back: &OffsetMap,
) -> Result<(), Refusal> {
    let (name, meant) = (&new.parse().text()[reference.range], new.symbol(reference.symbol));
    let Some(older) = back.kept(place(meant)) else { return Ok(()) };
    let is_hidden = |symbol: &Symbol<'_>| {
        has_name(*symbol, name) && visible_range(*symbol).contains_range(reference.range)
    };
    let namesakes = [name, split_digits(name).0].into_iter().filter_map(|key| added.get(key));
    if meant.is_top_level() || !namesakes.flatten().any(is_hidden) {
        return Ok(());
    }
    let cause = format!("the inserted {} would not mean the one that is added", Quoted(name));
    Err(Refusal::new(Refusal::NAME_CAPTURE, cause)
        .at(back.range(reference.range), "it was meant to go here")
        .at(older, "this hides it"))
}
