//! Proves that a rename changes no meaning, by resolving the names of its result.

use ptxkit_ast::internal::split_number;
use ptxkit_sema::{Names, Symbol, SymbolKind};
use ptxkit_syntax::{Quoted, TextEdits, TextRange};
use rustc_hash::FxHashMap;

use super::Renames;
use super::selection::{Selected, without_count};
use crate::Refusal;
use crate::edit::reparse;
use crate::symbols::{member, place, split_digits};

pub(super) fn require_none(
    names: &Names,
    renames: &Renames<'_>,
    new: &str,
    edits: &TextEdits,
) -> Result<(), Refusal> {
    require_no_collision(names, renames)?;
    let parse = names.parse();
    if edits.is_empty() || is_fresh(parse.text(), renames, new) {
        return Ok(());
    }
    let (result, map) = (reparse(parse, edits.apply(parse.text())), edits.offset_map());
    let after = Names::new(&result);
    let mut new_uses = after.references().iter().peekable();
    // A use that named no symbol, such as a special register, would come to name one.
    let captured_special = |name| capture(result.text(), name, map.inverse().range(name));
    for old in names.references() {
        let end = map.offset(old.range.end());
        if let Some(extra) = new_uses.next_if(|new| new.range.end() < end) {
            return Err(captured_special(extra.range));
        }
        let symbol = names.symbol(old.symbol);
        let new =
            new_uses.next_if(|new| new.range.end() == end).map(|new| after.symbol(new.symbol));
        let is_same = new.is_some_and(|new| {
            let moved = Selected { symbol, member: old.member };
            match old.member.is_some() && renames.contains_key(&moved) {
                true => new.scope().end() == map.offset(symbol.scope().end()),
                false => place(new).end() == map.offset(place(symbol).end()),
            }
        });
        if !is_same {
            return Err(capture(parse.text(), old.range, old.range));
        }
    }
    new_uses.next().map_or(Ok(()), |extra| Err(captured_special(extra.range)))
}

/// Whether no name of `text` begins as `new` does. Then nothing can hide the new names or be hidden
/// by them, and the result need not be parsed.
fn is_fresh(text: &str, renames: &Renames<'_>, new: &str) -> bool {
    // Before its declaration, a label would lose to a name that ptxas provides.
    if renames.keys().any(|old| old.symbol.kind() == SymbolKind::Label) {
        return false;
    }
    let stem = split_digits(without_count(new)).0;
    let is_inside_name = |at: usize| {
        !stem.starts_with('%') && text[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
    };
    memchr::memmem::find_iter(text.as_bytes(), stem).all(is_inside_name)
}

fn capture(text: &str, name: TextRange, place: TextRange) -> Refusal {
    let message = format!("the new name would change what {} means", Quoted(&text[name]));
    Refusal::new(Refusal::NAME_CAPTURE, message).at(place, "this would name something else")
}

/// Two names of one scope must differ, whether or not they are used.
fn require_no_collision<'a>(names: &'a Names, renames: &Renames<'a>) -> Result<(), Refusal> {
    let scope = |symbol: Symbol<'_>| {
        (symbol.scope().end(), symbol.owner().is_some(), symbol.kind() == SymbolKind::SectionLabel)
    };
    let mut by_stem: FxHashMap<_, Vec<(Selected<'a>, &str)>> = FxHashMap::default();
    for (selected, new) in renames {
        let stem = split_digits(new).0;
        by_stem.entry((scope(selected.symbol), stem)).or_default().push((*selected, new));
    }
    for other in names.symbols().filter(|other| !renames.contains_key(&Selected::whole(*other))) {
        let stem = split_digits(other.name()).0;
        for &(selected, new) in by_stem.get(&(scope(other), stem)).into_iter().flatten() {
            let collides = match (selected.is_range(), member(other, new)) {
                (true, _) if other.range_len().is_some() => other.name() == new,
                (true, _) => split_number(other.name())
                    .is_some_and(|(_, number)| Some(number) < selected.symbol.range_len()),
                // A register may move to a number that is free. Other code may use a variable.
                (false, Some(number)) if other == selected.symbol => {
                    other.is_top_level()
                        || other.references().any(|used| used.member == Some(number))
                }
                (false, number) => {
                    number.is_some() || other.range_len().is_none() && other.name() == new
                }
            };
            if collides {
                let message = format!("the name {} is taken", Quoted(new));
                return Err(Refusal::new(Refusal::NAME_COLLISION, message)
                    .at(place(other), format!("by this {}", other.kind())));
            }
        }
    }
    Ok(())
}
