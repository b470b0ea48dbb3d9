//! Proves that a rename changes no meaning, by resolving the names of its result.

use ptxkit_ast::Parse;
use ptxkit_sema::{Names, Symbol, SymbolKind};
use ptxkit_syntax::{Quoted, TextEdit, TextEdits, TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::Renames;
use super::selection::{Selected, member};
use crate::Refusal;
use crate::module::{place, split_digits};

pub(super) fn require_none(
    parse: &Parse,
    names: &Names,
    renames: &Renames<'_>,
    edits: &TextEdits,
) -> Result<(), Refusal> {
    require_no_collision(names, renames)?;
    if edits.is_empty() {
        return Ok(());
    }
    let result = Parse::new(edits.apply(parse.text()).into());
    let after = Names::new(&result);
    let mut new_uses = after.references().iter().peekable();
    let shifts = Shifts::new(edits);
    for old in names.references() {
        let end = shifts.end(old.range);
        if let Some(extra) = new_uses.next_if(|new| new.range.end() < end) {
            return Err(captured_special(&result, &shifts, extra.range));
        }
        let symbol = names.symbol(old.symbol);
        let new = new_uses.next_if(|new| new.range.end() == end).map(|it| after.symbol(it.symbol));
        let is_same = new.is_some_and(|new| {
            let moved = Selected { symbol, member: old.member };
            match old.member.is_some() && renames.contains_key(&moved) {
                true => new.scope().end() == shifts.end(symbol.scope()),
                false => place(new).end() == shifts.end(place(symbol)),
            }
        });
        if !is_same {
            return Err(capture(parse.text(), old.range, old.range));
        }
    }
    new_uses.next().map_or(Ok(()), |extra| Err(captured_special(&result, &shifts, extra.range)))
}

fn capture(text: &str, name: TextRange, place: TextRange) -> Refusal {
    let message = format!("the new name would change what {} means", Quoted(&text[name]));
    Refusal::new("name-capture", message).at(place, "this would name something else")
}

/// A use that named no symbol, such as a special register, would come to name one.
fn captured_special(result: &Parse, shifts: &Shifts, name: TextRange) -> Refusal {
    capture(result.text(), name, TextRange::at(shifts.back(name.start()), name.len()))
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
    for other in names.symbols().filter(|it| !renames.contains_key(&Selected::whole(*it))) {
        let (stem, digits) = split_digits(other.name());
        for &(selected, new) in by_stem.get(&(scope(other), stem)).into_iter().flatten() {
            let collides = match (selected.is_range(), member(other, new)) {
                (true, _) if other.range_len().is_some() => other.name() == new,
                (true, _) => digits.parse().is_ok_and(|it| Some(it) < selected.symbol.range_len()),
                // A member may move to a number that is free.
                (false, Some(number)) if other == selected.symbol => {
                    other.references().any(|it| it.member == Some(number))
                }
                (false, number) => {
                    number.is_some() || other.range_len().is_none() && other.name() == new
                }
            };
            if collides {
                let message = format!("the name {} is taken", Quoted(new));
                return Err(Refusal::new("name-collision", message)
                    .at(place(other), format!("by this {}", other.kind())));
            }
        }
    }
    Ok(())
}

/// The end of each edit, in the old text and in the new.
struct Shifts(Vec<(TextSize, TextSize)>);

impl Shifts {
    fn new(edits: &[TextEdit]) -> Shifts {
        let (mut old, mut new) = (TextSize::new(0), TextSize::new(0));
        let ends = edits.iter().map(|edit| {
            new += edit.range.start() - old + TextSize::of(&edit.text);
            old = edit.range.end();
            (old, new)
        });
        Shifts(ends.collect())
    }

    /// Where `range` ends in the new text.
    fn end(&self, range: TextRange) -> TextSize {
        let end = range.end();
        let before = self.0.partition_point(|it| it.0 <= end);
        self.0[..before].last().map_or(end, |it| it.1 + (end - it.0))
    }

    /// Where an offset outside the edits was in the old text.
    fn back(&self, offset: TextSize) -> TextSize {
        let before = self.0.partition_point(|it| it.1 <= offset);
        self.0[..before].last().map_or(offset, |it| it.0 + (offset - it.1))
    }
}
