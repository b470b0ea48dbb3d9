//! The items that a set of edits leaves as they are, and that so need no second parse.

use text_size::{TextRange, TextSize};

use crate::{Item, OffsetMap, Parse};

/// Statements at their new places, each after the trivia that precedes it.
#[derive(Default)]
pub(super) struct Unchanged(Vec<Item>);

impl Unchanged {
    pub(super) fn new(old: &Parse, map: &OffsetMap) -> Unchanged {
        let (mut kept, mut run) = (Vec::new(), Vec::new());
        for item in old.items() {
            if item.kind().is_trivia() {
                run.push(item);
                continue;
            }
            let range = run.first().unwrap_or(&item).range().cover(item.range());
            // After its `}` or `;`, the parser has no more to ask about a sound statement.
            let is_closed = item.errors.is_empty() && old.text()[range].ends_with(['}', ';']);
            run.push(item);
            if let Some(new) = map.kept(range).filter(|_| is_closed) {
                let moved = |item: &Item| item.moved_to(item.start - range.start() + new.start());
                kept.extend(run.iter().map(moved));
            }
            run.clear();
        }
        Unchanged(kept)
    }

    /// The statement that the parser would give next at `offset`, with the trivia before it.
    pub(super) fn at(&self, offset: TextSize) -> Option<&[Item]> {
        let rest = &self.0[self.0.binary_search_by_key(&offset, |item| item.start).ok()?..];
        Some(&rest[..=rest.iter().position(|item| !item.kind().is_trivia())?])
    }

    /// The range of the statement that holds `offset`.
    pub(super) fn round(&self, offset: TextSize) -> Option<TextRange> {
        let item = self.0.get(self.0.partition_point(|item| item.range().end() <= offset))?;
        Some(item.range()).filter(|range| range.contains(offset) && !item.kind().is_trivia())
    }
}
